/* The cheapest way from a puzzle to a given text. */
#ifndef MS_PUZZLE_ALIGNMENT_H
#define MS_PUZZLE_ALIGNMENT_H

#include "base/buffer.h"
#include "puzzle/problem.h"

#define MS_OUT_OF_REACH (MS_MAX_MOVES + 1U)

/* Sets *matches to the fewest with which the action reaches the plain text, or MS_OUT_OF_REACH if
 * that is more than the rules allow; and unless it is NULL, *moves to one way of doing so. */
ms_status ms_align(ms_context *context, const ms_problem *problem, const char *text,
                   ms_buffer *scratch, unsigned *matches, ms_moves *moves);

#endif
