/* Finds every puzzle of a recipe from the true equations. The recipe must be decimal, and fix no
 * total of matches. */
#ifndef MS_PUZZLE_GENERATE_OUTWARD_H
#define MS_PUZZLE_GENERATE_OUTWARD_H

#include "puzzle/generate/recipe.h"

/* How many equations the walk covers. With a bound on the numbers, that can be far more than there
 * are candidates. */
double ms_outward_reach(const ms_checked_recipe *recipe);

typedef struct ms_outward ms_outward;

/* Plans the walk, and sets its number of pieces. NULL if out of memory. */
ms_outward *ms_outward_new(const ms_checked_recipe *recipe, uint64_t *pieces);
void ms_outward_free(ms_outward *self);

ms_status ms_outward_piece(ms_outward *self, uint64_t piece, ms_piece_output *output);

#endif
