/* One line of a query file, as people type it or spreadsheets save it. */
#ifndef APP_IO_QUERY_LINE_H
#define APP_IO_QUERY_LINE_H

#include "base/text.h"

/* n is empty for a header or an empty row, and m where the line has none. */
typedef struct {
    ms_text n, m;
} query_fields;

/* Which columns hold what. A header row changes it. */
typedef struct {
    size_t columns, n_at, m_at;
    bool is_from_header;
    const char *separators; /* where a row has one of these, blanks alone do not split it */
} query_layout;

extern const query_layout PLAIN_QUERIES;

ms_status split_query_line(ms_context *context, query_layout *layout, ms_text line,
                           query_fields *fields);

#endif
