/* For a plain number that must be a multiple of M: given the matches left and the residue of the
 * digits so far, the best length of the digits that finish it. */
#ifndef MS_ENUMERATE_TAILS_H
#define MS_ENUMERATE_TAILS_H

#include "count/rules.h"
#include "enumerate/direction.h"

/* An entry is a score: `empty_score` plus or minus the digits, so that more is better in either
 * direction. It is 0 where the number cannot be finished. {0} is an empty table. */
typedef struct {
    const ms_checked_rules *rules;
    ms_direction direction;
    uint32_t modulus;
    uint32_t last; /* there is a row for each number of matches up to this */

    int32_t empty_score; /* of a tail with no digits */
    size_t entry_size;
    unsigned segment_bits;
    uint32_t shared_rows; /* the first rows of a segment, which the next overwrites */
    uint32_t current_segment;
    char *scratch, *rows;
} ms_tails;

/* The first four members must be set. Call ms_tails_clear whether or not this succeeds. */
ms_status ms_tails_fill(ms_context *context, ms_tails *tails);
void ms_tails_clear(ms_tails *tails);

/* Makes valid the rows that one more digit can lead to from this many matches. Time is least if
 * the matches only fall. */
ms_status ms_tails_reach(ms_context *context, ms_tails *tails, uint32_t matches);

static inline void *ms_tails_row(const ms_tails *tails, uint32_t matches) {
    const uint32_t segment = matches >> tails->segment_bits;
    const uint32_t within = matches - (segment << tails->segment_bits);
    const size_t row =
        within < tails->shared_rows ? within : within + (size_t)segment * tails->rules->dearest;
    return tails->rows + row * tails->modulus * tails->entry_size;
}

static inline int32_t ms_tail_score(const ms_tails *tails, uint32_t matches, uint32_t residue) {
    const void *row = ms_tails_row(tails, matches);
    return tails->entry_size == 1   ? ((const uint8_t *)row)[residue]
           : tails->entry_size == 2 ? ((const int16_t *)row)[residue]
                                    : ((const int32_t *)row)[residue];
}

#endif
