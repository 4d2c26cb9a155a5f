/* Consecutive terms of a series, as sums of terms of cheaper ones. */
#ifndef MS_SERIES_EXACT_SPLIT_H
#define MS_SERIES_EXACT_SPLIT_H

#include "series/exact/rational.h"

/* It adds its term n >> shift to each n that has these lowest bits. Its terms may be negative, and
 * it has no size bound. */
typedef struct {
    ms_rational series;
    unsigned shift;
    uint64_t low_bits;
} ms_part;

enum { MS_MOST_PARTS = 3 };

/* The sum of the parts is the term times the scale. */
typedef struct {
    ms_part parts[MS_MOST_PARTS];
    size_t count;
    mpz_t scale;
} ms_split;

/* For n from first to last. Call ms_split_clear whether or not this succeeds. */
ms_status ms_split_init(ms_context *context, ms_split *split, const ms_rational *series,
                        uint64_t first, uint64_t last);
void ms_split_clear(ms_split *split);

#endif
