/* Showing the way to an answer. It is aligned with the puzzle, so there is no search. */
#include "puzzle/solver.h"

/* The best number may be too long to align, but the search for it knows the way. */
ms_status ms_trace_answer(ms_context *context, ms_solver *solver, const ms_problem *problem,
                          const char *text, ms_row *way, unsigned *matches) {
    ms_best_number *best = &solver->other_number;
    if (problem->rules->goal != MS_GOAL_TRUE) {
        MS_TRY(ms_find_best_number(context, problem, best));
        *way = (ms_row){best->way.items, best->way.count};
        *matches = best->matches;
        if (*text && strcmp(text, best->text.bytes) == 0)
            return MS_OK;
    }
    MS_TRY(ms_align(context, &solver->aligner, problem, text, matches));
    *way = (ms_row){solver->aligner.way.items, solver->aligner.way.count};
    return MS_OK;
}

ms_status ms_explain_row(ms_context *context, ms_solver *solver, const char *puzzle,
                         const char *answer, ms_row *row) {
    ms_problem problem;
    *row = (ms_row){0};
    MS_TRY(ms_pose(context, &solver->rules, puzzle, &solver->other_board, &problem));
    if (!answer) {
        ms_cells *cells = &solver->aligner.way;
        MS_EMPTY(cells);
        ms_add_unmoved_cells(cells, &solver->other_board);
        *row = (ms_row){cells->items, cells->count};
        return cells->failed ? MS_FAIL_NO_MEMORY(context) : MS_OK;
    }
    ms_buffer *plain = &solver->other_answer;
    ms_row way;
    unsigned matches = 0;
    const ms_status read =
        ms_read_equation(context, ms_text_of(answer), problem.reader->base, plain, NULL);
    MS_TRY(ms_drop_base_advice(context, read, answer));
    MS_TRY(ms_trace_answer(context, solver, &problem, plain->bytes, &way, &matches));
    if (matches == MS_OUT_OF_REACH)
        return MS_ERROR(context, MS_REASON_OUT_OF_REACH, "out-of-reach", MS_SHOW_STRING(answer));
    *row = way;
    return MS_OK;
}
