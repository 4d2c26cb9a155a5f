#include "io/query_line.h"

static bool is_separator(char plain) {
    return plain == ',' || plain == ';';
}

static bool at_line_end(ms_text rest) {
    return rest.length == 0 || ms_text_peek(rest) == '#';
}

/* Takes a field and the separator after it. Blanks alone separate too. */
static ms_status take_field(ms_context *context, ms_text *rest, ms_text *field) {
    if (rest->bytes[0] == '"') {
        if (!ms_text_split(ms_text_from(*rest, 1), '"', 1, field, rest))
            return MS_FAIL(context, MS_INVALID, "a quote is not closed; close or remove it");
        *field = ms_text_trim(*field);
        if (!at_line_end(*rest) && ms_text_peek(*rest) != ' ' && !is_separator(ms_text_peek(*rest)))
            return MS_FAIL_CHARACTER(context, *rest, "a separator must follow a quoted field");
    } else {
        *field = *rest;
        while (!at_line_end(*rest) && ms_text_peek(*rest) != ' ' &&
               !is_separator(ms_text_peek(*rest)))
            ms_text_take(rest);
        field->length -= rest->length;
    }
    *rest = ms_text_trim(*rest);
    if (is_separator(ms_text_peek(*rest)))
        ms_text_take(rest);
    *rest = ms_text_trim(*rest);
    return MS_OK;
}

static bool is_header(query_fields fields) {
    if (ms_text_spells(fields.n, ms_text_of("sep="))) /* Excel's note of the separator */
        return fields.m.length == 0;
    return ms_text_spells(fields.n, ms_text_of("n")) &&
           (fields.m.length == 0 || ms_text_spells(fields.m, ms_text_of("m")) ||
            ms_text_spells(fields.m, ms_text_of("mod")));
}

ms_status split_query_line(ms_context *context, ms_text line, query_fields *fields) {
    *fields = (query_fields){0};
    line = ms_text_trim(line);
    for (size_t column = 0; !at_line_end(line); column++) {
        ms_text field = {0};
        MS_TRY(take_field(context, &line, &field));
        if (column == 0 && ms_text_peek(field) == '#') /* a comment that a spreadsheet quoted */
            return MS_OK;
        if (column >= 2 && field.length > 0)
            return MS_FAIL(context, MS_INVALID,
                           "'%s' is a third field; a line is 'n' or 'n m', with no spaces or "
                           "commas inside a number",
                           MS_SHOW(field));
        if (column < 2)
            *(column == 0 ? &fields->n : &fields->m) = field;
    }
    if (fields->n.length == 0 && fields->m.length > 0)
        return MS_FAIL(context, MS_INVALID, "the first field is empty; put n there");
    if (is_header(*fields))
        *fields = (query_fields){0};
    return MS_OK;
}
