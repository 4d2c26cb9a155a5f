/* All the rows lie end to end in one array. */
#include "picture/rows.h"

void ms_rows_free(ms_rows *rows) {
    MS_RELEASE(&rows->cells);
    MS_RELEASE(&rows->ends);
}

static ms_status end_row(ms_context *context, ms_rows *rows) {
    MS_PUSH(&rows->ends, rows->cells.count);
    if (rows->cells.failed || rows->ends.failed)
        return MS_FAIL_NO_MEMORY(context);
    rows->longest = MS_MAX(rows->longest, ms_row_at(rows, rows->ends.count - 1).count);
    return MS_OK;
}

ms_status ms_add_equation_row(ms_context *context, ms_rows *rows, const char *equation,
                              unsigned base, const ms_glyphs *glyphs, bool upside_down) {
    base = base ? base : 10;
    MS_TRY(ms_glyphs_check(context, glyphs, base));
    ms_board board = {0};
    ms_status status = ms_read_board(context, equation, base, glyphs, &board);
    if (status == MS_OK && board.cells.count > MS_MAX_DRAWN_SYMBOLS)
        status = MS_ERROR(context, MS_REASON_TOO_LONG, "drawing.too-long");
    if (status == MS_OK && upside_down)
        status = ms_turn_board(context, &board);
    if (status == MS_OK) {
        ms_add_unmoved_cells(&rows->cells, &board);
        status = end_row(context, rows);
    }
    ms_board_free(&board);
    return status;
}

ms_status ms_add_given_row(ms_context *context, ms_rows *rows, ms_row row) {
    if (row.count == 0 || row.count > MS_MAX_DRAWN_SYMBOLS)
        return MS_ERROR(context, row.count ? MS_REASON_TOO_LONG : MS_REASON_EMPTY, "misuse.row");
    for (size_t i = 0; i < row.count; i++) {
        const ms_cell cell = row.cells[i];
        if (((cell.before | cell.after) & ~ms_cell_slots(cell)) != 0 ||
            cell.number >= MS_MAX_DRAWN_SYMBOLS)
            return MS_ERROR(context, MS_INVALID, "misuse.row");
        MS_PUSH(&rows->cells, cell);
    }
    return end_row(context, rows);
}

ms_status ms_add_answer_row(ms_context *context, ms_rows *rows, ms_solver *solver,
                            const char *puzzle, const char *answer) {
    ms_row row;
    MS_TRY(ms_explain_row(context, solver, puzzle, answer, &row));
    for (size_t i = 0; i < row.count; i++)
        MS_PUSH(&rows->cells, row.cells[i]);
    return end_row(context, rows);
}
