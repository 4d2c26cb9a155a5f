/* A puzzle with its answers as bytes, to be kept or passed between threads: the puzzle's text, then
 * each answer's matches in a byte and its text, and then a zero. Texts are terminated, and a false
 * puzzle's answers take at least one match. */
#ifndef MS_PUZZLE_GENERATE_PACKED_H
#define MS_PUZZLE_GENERATE_PACKED_H

#include "puzzle/solver.h"

void ms_pack_solution(ms_buffer *bytes, const ms_solution *solution);

/* Sets all but the split. The solution points into the bytes and the list. */
ms_status ms_unpack_solution(ms_context *context, const char *packed, ms_answer_list *answers,
                             ms_solution *solution);

/* The text of the answer after a puzzle's or an answer's; NULL if there are no more. */
static inline const char *ms_next_packed_answer(const char *text) {
    const char *matches = strchr(text, '\0') + 1;
    return *matches ? matches + 1 : NULL;
}

size_t ms_packed_size(const char *packed);

#endif
