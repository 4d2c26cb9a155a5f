/* What solve adds to its answers: pictures in an image folder, and a note on standard error. */
#ifndef APP_COMMANDS_SOLVE_H
#define APP_COMMANDS_SOLVE_H

#include "commands/pictures.h"
#include "commands/solvers.h"

/* Packs a picture of the puzzle and of each answer into the job's text. The index is the puzzle's,
 * from 0. */
ms_status pack_solution(const ms_job *job, const picture_request *request, ms_solver *solver,
                        const ms_solution *solution, uint64_t index);

/* Makes the request's folder for one puzzle, and paints on threads. */
ms_status save_solution(ms_context *context, const picture_request *request, solver_pool *solvers,
                        const ms_solution *solution);

/* Says which rules were used and, if there is no answer, what would give one. */
ms_status note_outcome(ms_context *context, ms_solver *solver, const ms_solution *solution);

#endif
