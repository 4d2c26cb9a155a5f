/* Rows that are JSON objects, one to a line. */
#ifndef TABLES_OBJECTS_H
#define TABLES_OBJECTS_H

#include "tables/record.h"

/* Gives an object's keys and values as a header and a row would have them. With `lists_answers`, an
 * array becomes the texts of its items, one a line. */
ms_status read_object(ms_context *context, ms_text line, bool lists_answers, field_list *names,
                      field_list *values);

#endif
