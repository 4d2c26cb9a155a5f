/* What generators and worksheets ask of a history, the set of equations to avoid. */
#ifndef MS_PUZZLE_GENERATE_HISTORY_H
#define MS_PUZZLE_GENERATE_HISTORY_H

#include "base/context.h"

/* Adds the puzzle and all its answers. */
ms_status ms_history_add_solution(ms_context *context, ms_history *history,
                                  const ms_solution *solution);

/* Adds all that another has. */
ms_status ms_history_add_history(ms_context *context, ms_history *history, const ms_history *other);

/* How many different equations it has; 0 for NULL. */
size_t ms_history_size(const ms_history *history);

/* Whether it has the puzzle, or any of its answers. The history may be NULL. */
bool ms_history_meets(const ms_history *history, const ms_solution *solution);

#endif
