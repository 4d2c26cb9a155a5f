/* Working out how a table of fields is laid out: its separator, titles and header. */
#ifndef APP_TABLE_LAYOUT_H
#define APP_TABLE_LAYOUT_H

#include "tables/table.h"

/* Whether a field could be a row's key. */
bool looks_like_key(const table_form *form, ms_text field);

/* Reads the next record into rows->fields, and sets *separator to the one that parted it. */
ms_status split_row(ms_context *context, table *rows, input_mark start, int *separator);

/* If the record at the mark is a header, adopts it and passes over it. */
ms_status take_header(ms_context *context, table *rows, input_mark start, bool *found);

/* At the first line that is no comment: passes over a sep= line, titles and a header. */
ms_status take_heading(ms_context *context, table *rows, input_mark start, bool *found);

#endif
