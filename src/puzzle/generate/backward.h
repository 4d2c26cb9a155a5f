/* Random puzzles made backwards: a true equation is drawn, and matches are moved to spoil it.
 *
 * A try either gives nothing or gives a candidate. Each candidate of the recipe's form is equally
 * likely, provided that it has an answer in which every cell still shows one symbol. */
#ifndef MS_PUZZLE_GENERATE_BACKWARD_H
#define MS_PUZZLE_GENERATE_BACKWARD_H

#include "puzzle/generate/recipe.h"

typedef struct ms_backward ms_backward;

/* For a decimal recipe. Unless `sign` is 0, only answers that have it count. NULL if out of memory.
 * Sets *there_are_none if the sizes of the numbers prove that there is no such puzzle at all. */
ms_backward *ms_backward_new(const ms_checked_recipe *recipe, char sign, bool *there_are_none);
void ms_backward_free(ms_backward *plan);

/* False if no try could give anything. */
bool ms_backward_can_try(const ms_backward *plan);

/* Makes the seed's try number `index`. *exists tells whether it gave a candidate, in `text`, which
 * has room for MS_CANDIDATE_SIZE. */
ms_status ms_backward_try(ms_context *context, const ms_backward *plan, ms_solver *solver,
                          uint64_t index, char *text, bool *exists);

#endif
