/* The inside of a generator. Its puzzles come in numbered pieces, which threads can share. */
#ifndef MS_PUZZLE_GENERATE_GENERATOR_H
#define MS_PUZZLE_GENERATE_GENERATOR_H

#include "puzzle/generate/chooser.h"
#include "puzzle/generate/outward.h"
#include "puzzle/generate/shard.h"

struct ms_generator {
    ms_checked_recipe recipe;
    ms_solver_pool pool;

    /* The plan, made when the first puzzle is asked for. Pieces are of the chosen puzzles, of the
     * outward walk, or else of the candidates in order. */
    bool is_planned;
    ms_candidates *candidates;
    ms_chosen_puzzles chosen;
    ms_outward *outward;
    uint64_t pieces, candidates_per_piece;
    ms_cut shard[2]; /* where the puzzles to give start and end */

    uint64_t next_piece, end_piece;
    ms_solution_writer *write;
    ms_buffer packed; /* solutions that are ready for ms_generator_next */
    size_t unpacked;
    ms_answer_list answers;
};

/* Sends all the puzzles of a generator that has given none yet. */
ms_status ms_stream_puzzles(ms_context *context, ms_generator *generator, ms_solution_writer *write,
                            ms_sink sink);

#endif
