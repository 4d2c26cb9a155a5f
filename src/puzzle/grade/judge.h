/* Judging the solver's reply under a problem's rules. These set a grading's objection and what goes
 * with it; the verdict and the reason follow from those. */
#ifndef MS_PUZZLE_GRADE_JUDGE_H
#define MS_PUZZLE_GRADE_JUDGE_H

#include "puzzle/solver.h"

/* Whether a text is well written, true and within reach. It is not compared with other answers. If
 * it is within reach, grading->matches is the fewest that reach it. */
ms_status ms_judge_text(ms_context *context, ms_solver *solver, const ms_problem *problem,
                        const char *plain, ms_grading *grading);

/* The same for what a list of moves leaves, which is put in solver->other_answer. */
ms_status ms_judge_moves(ms_context *context, ms_solver *solver, const ms_problem *problem,
                         ms_grading *grading);

ms_verdict ms_verdict_of(ms_objection objection);

/* Writes grading->reason. */
ms_status ms_give_reason(ms_context *context, ms_solver *solver, bool is_roman,
                         ms_grading *grading);

#endif
