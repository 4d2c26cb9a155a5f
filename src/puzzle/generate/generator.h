/* Streaming a generator's puzzles as text. */
#ifndef MS_PUZZLE_GENERATE_GENERATOR_H
#define MS_PUZZLE_GENERATE_GENERATOR_H

#include "puzzle/generate/recipe.h"

/* Sends all the puzzles of a generator that has given none yet. */
ms_status ms_stream_puzzles(ms_context *context, ms_generator *generator, ms_solution_writer *write,
                            ms_sink sink);

#endif
