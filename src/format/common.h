/* What the writers of records share. */
#ifndef MS_FORMAT_COMMON_H
#define MS_FORMAT_COMMON_H

#include "base/buffer.h"
#include "base/text.h"

/* The formats that a writer has, as bits. */
enum {
    MS_TEXT_OR_JSON = 1 << MS_FORMAT_TEXT | 1 << MS_FORMAT_JSON,
    MS_ANY_FORMAT = MS_TEXT_OR_JSON | 1 << MS_FORMAT_CSV | 1 << MS_FORMAT_BARE
};

static inline ms_status ms_check_format(ms_context *context, ms_format format, unsigned formats) {
    if ((unsigned)format > MS_FORMAT_BARE || !(formats >> format & 1))
        return MS_ERROR(context, MS_INVALID, "misuse.format");
    return MS_OK;
}

/* With its quotes. A byte that is not UTF-8 becomes U+FFFD. */
static inline void ms_add_json_string(ms_buffer *text, const char *string) {
    ms_buffer_add_char(text, '"');
    size_t width = 0;
    for (ms_text rest = ms_text_of(string); rest.length > 0; rest = ms_text_from(rest, width)) {
        const int32_t code = ms_first_code_point(rest, &width);
        if (code == '"' || code == '\\')
            ms_buffer_add_char(text, '\\');
        if (code < ' ')
            ms_buffer_printf(text, "\\u%04x", code == MS_NOT_UTF8 ? 0xFFFDU : (unsigned)code);
        else
            ms_buffer_add(text, rest.bytes, width);
    }
    ms_buffer_add_char(text, '"');
}

#endif
