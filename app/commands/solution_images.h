/* A puzzle and each of its answers as pictures of their own, in an image folder. */
#ifndef APP_COMMANDS_SOLUTION_IMAGES_H
#define APP_COMMANDS_SOLUTION_IMAGES_H

#include "commands/pictures.h"
#include "commands/solvers.h"

/* Packs them all into the job's text. The index is the puzzle's, from 0. */
ms_status pack_solution(const ms_job *job, const picture_request *request, ms_solver *solver,
                        const ms_solution *solution, uint64_t index);

/* Makes the request's folder for one puzzle, and paints on threads. */
ms_status save_solution(ms_context *context, const picture_request *request, solver_pool *solvers,
                        const ms_solution *solution);

#endif
