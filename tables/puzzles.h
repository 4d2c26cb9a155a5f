/* Tables of puzzles, read into the library's objects. */
#ifndef TABLES_PUZZLES_H
#define TABLES_PUZZLES_H

#include "tables/table.h"

/* Adds every puzzle and answer of a TABLE_OF_SOLUTIONS. */
ms_status fill_history(ms_context *context, table *rows, ms_history *history);

/* Adds every puzzle of a TABLE_OF_PUZZLES, under its task. */
ms_status fill_worksheet(ms_context *context, table *rows, ms_worksheet *worksheet);

#endif
