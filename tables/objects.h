/* Rows that are JSON objects, one to a line. */
#ifndef APP_TABLE_OBJECTS_H
#define APP_TABLE_OBJECTS_H

#include "tables/table.h"

/* Sets the row's key and partner from the values that have their names. */
ms_status read_object(ms_context *context, table *rows, ms_text line, table_row *row);

#endif
