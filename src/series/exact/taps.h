/* The inner loop of an exact range: sums of small multiples of rows of 32-bit limbs. */
#ifndef MS_SERIES_EXACT_TAPS_H
#define MS_SERIES_EXACT_TAPS_H

#include "matchstick.h"

enum { MS_TAP_BATCH = 64, MS_TAP_BLOCK = 32 };

typedef struct {
    const int32_t *sources[MS_TAP_BATCH];
    int32_t multipliers[MS_TAP_BATCH];
    size_t count;
} ms_tap_batch;

/* Where limb i's sum is kept. Vectors multiply every other limb, so in each eight the even ones
 * come first. */
static inline size_t ms_sum_place(size_t i) {
    return (i & ~(size_t)7) + i % 2 * 4 + i % 8 / 2;
}

/* The width is a multiple of eight. Sums past it, up to a multiple of MS_TAP_BLOCK, may change. */
void ms_add_taps(ms_kernel kernel, int64_t *sums, const ms_tap_batch *batch, size_t width);

#endif
