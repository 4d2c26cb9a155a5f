/* The fields of a line that a spreadsheet saved. */
#ifndef APP_IO_FIELDS_H
#define APP_IO_FIELDS_H

#include "base/text.h"

typedef struct {
    ms_text text;   /* trimmed and unquoted */
    char separator; /* the one that ended it; 0 at the line's end */
    bool quote_is_open;
} line_field;

/* Takes a field and the separator after it, which may be a tab. Only a quote at the field's start
 * protects separators. */
line_field take_field(ms_text *rest, const char *separators);

#endif
