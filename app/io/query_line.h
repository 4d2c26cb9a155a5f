/* One line of a query file, as people type it or spreadsheets save it. */
#ifndef APP_IO_QUERY_LINE_H
#define APP_IO_QUERY_LINE_H

#include "base/text.h"

/* n is empty for a header or an empty row, and m where the line has none. */
typedef struct {
    ms_text n, m;
} query_fields;

/* What a header has said of the rows. {0} is none. */
typedef struct {
    bool lacks_m;
    bool is_punctuated; /* by a comma or semicolon */
} query_header;

ms_status split_query_line(ms_context *context, query_header *header, ms_text line,
                           query_fields *fields);

#endif
