/* Choosing a set of puzzles at random. */
#ifndef MS_PUZZLE_GENERATE_CHOOSER_H
#define MS_PUZZLE_GENERATE_CHOOSER_H

#include "puzzle/generate/candidates.h"

enum { MS_PUZZLES_PER_PIECE = 64 };

/* {0} is empty. */
typedef struct {
    ms_buffer texts;         /* packed; a puzzle with many answers is solved again later */
    MS_ARRAY(size_t) pieces; /* the offset in `texts` of each piece */
    size_t count;
} ms_chosen_puzzles;

void ms_chosen_clear(ms_chosen_puzzles *chosen);

/* Chooses as many puzzles as the recipe asks for, split after split, or all that there are. */
ms_status ms_choose_puzzles(ms_context *context, const ms_candidates *candidates,
                            ms_solver_pool *pool, ms_chosen_puzzles *chosen);

#endif
