/* Cutting all of a recipe's puzzles into consecutive parts of equal size. */
#ifndef MS_PUZZLE_GENERATE_SHARD_H
#define MS_PUZZLE_GENERATE_SHARD_H

#include "base/parallel.h"

/* A place among the puzzles: in this piece, after this many of its own. */
typedef struct {
    uint64_t piece, puzzles;
} ms_cut;

/* Counts a piece's puzzles. It runs on any thread. */
typedef ms_status ms_piece_counter(void *user, uint64_t piece, const ms_job *job, uint64_t *count);

/* Finds where the recipe's shard starts and ends. */
ms_status ms_find_shard(ms_context *context, const ms_recipe *asked, uint64_t pieces,
                        ms_piece_counter *count, void *user, ms_cut cuts[2]);

#endif
