/* Tables of puzzles, read into the library's objects. */
#ifndef TABLES_PUZZLES_H
#define TABLES_PUZZLES_H

#include "tables/table.h"

/* Takes a row of a TABLE_OF_SOLUTIONS, and adds its puzzle and answers to an ms_history. */
row_fn add_to_history;

/* Takes each row of a TABLE_OF_PUZZLES in turn, and adds it to an ms_worksheet that began empty. */
row_fn add_to_worksheet;

/* For a command that takes one equation from each row. Without a header, any others in the row must
 * be its answers, as the programs list them. */
ms_status refuse_further_puzzles(ms_context *context, table *rows, const table_row *row);

#endif
