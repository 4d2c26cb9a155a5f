#include "io/fields.h"

line_field take_field(ms_text *rest, const char *separators) {
    const ms_text start = *rest;
    const bool is_quoted = ms_text_peek(ms_text_skip_blanks(start)) == '"';
    line_field field = {0};
    size_t length = 0;
    while (!field.separator && rest->length > 0) {
        const bool is_tab = rest->bytes[0] == '\t';
        const char taken = ms_text_take(rest), plain = (char)(is_tab ? '\t' : taken);
        field.quote_is_open ^= is_quoted && plain == '"';
        if (plain && !field.quote_is_open && strchr(separators, plain))
            field.separator = plain;
        else
            length = start.length - rest->length;
    }
    field.text = ms_text_unquote((ms_text){start.bytes, length});
    return field;
}
