/* Judging one answer. It aligns the answer with the puzzle, so it needs no search. */
#include "notation/equation.h"
#include "puzzle/alignment.h"
#include "puzzle/solver.h"

static ms_status judge_reach(ms_context *context, ms_solver *solver, const ms_problem *problem,
                             ms_verdict *verdict) {
    unsigned matches = 0;
    MS_TRY(
        ms_align(context, problem, solver->other_answer.bytes, &solver->alignment, &matches, NULL));
    bool is_beaten = matches < solver->book.least || matches == MS_OUT_OF_REACH;
    if (!is_beaten && solver->book.stops_at_fewest && matches > 1)
        MS_TRY(ms_find_other_answer(context, solver, problem, matches - 1, "", &is_beaten));
    *verdict = is_beaten ? MS_VERDICT_UNREACHABLE : MS_VERDICT_CORRECT;
    return MS_OK;
}

ms_status ms_grade(ms_context *context, ms_solver *solver, const char *puzzle, const char *answer,
                   ms_verdict *verdict) {
    MS_TRY(ms_read_puzzle(context, puzzle, &solver->other_puzzle));
    const ms_problem problem = ms_problem_of(&solver->book, solver->other_puzzle.bytes);
    const ms_status read = ms_read_equation(context, ms_text_of(answer), 10, &solver->other_answer);
    *verdict = read == MS_OK ? MS_VERDICT_FALSE : MS_VERDICT_UNREADABLE;
    if (read != MS_OK)
        return read == MS_INVALID ? MS_OK : read;
    if (!ms_is_sound_answer(&problem, solver->other_answer.bytes))
        return MS_OK;
    return judge_reach(context, solver, &problem, verdict);
}

ms_status ms_explain(ms_context *context, ms_solver *solver, const char *puzzle, const char *answer,
                     ms_moves *moves) {
    moves->cell_count = 0;
    MS_TRY(ms_read_puzzle(context, puzzle, &solver->other_puzzle));
    MS_TRY(ms_read_equation(context, ms_text_of(answer), 10, &solver->other_answer));
    const ms_problem problem = ms_problem_of(&solver->book, solver->other_puzzle.bytes);
    unsigned matches = 0;
    MS_TRY(ms_align(context, &problem, solver->other_answer.bytes, &solver->alignment, &matches,
                    moves));
    return matches == MS_OUT_OF_REACH ? MS_FAIL(context, MS_NO, "the answer is out of reach")
                                      : MS_OK;
}
