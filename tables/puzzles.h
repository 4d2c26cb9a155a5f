/* Tables of puzzles, read into the library's objects. */
#ifndef TABLES_PUZZLES_H
#define TABLES_PUZZLES_H

#include "tables/table.h"

/* Takes a row of a TABLE_OF_SOLUTIONS, and adds its puzzle and answers to an ms_history. */
row_fn add_to_history;

/* Takes each row of a TABLE_OF_PUZZLES in turn, and adds it to an ms_worksheet that began empty. */
row_fn add_to_worksheet;

/* A field that is passed over must not be the row's task or a second puzzle. Without a header, a
 * sheet passes over nothing but answers; on_sheet has them, and is NULL for any other use. */
ms_status check_other_fields(ms_context *context, table *rows, const table_row *row,
                             const ms_solution *on_sheet);

#endif
