/* Tables of puzzles, read into the library's objects. */
#ifndef TABLES_PUZZLES_H
#define TABLES_PUZZLES_H

#include "tables/table.h"

/* Adds every puzzle and answer of a TABLE_OF_SOLUTIONS. */
ms_status fill_history(ms_context *context, table *rows, ms_history *history);

/* Adds every puzzle of a TABLE_OF_PUZZLES, under its task, to an empty worksheet. */
ms_status fill_worksheet(ms_context *context, table *rows, ms_worksheet *worksheet);

/* For a command that takes one equation from each row. Without a header, any others in the row must
 * be its answers, as the programs list them. */
ms_status refuse_further_puzzles(ms_context *context, table *rows, const table_row *row);

#endif
