/* A seeded permutation of 0..size-1 that takes no memory. Seeds depend on it, so it must never
 * change. */
#ifndef MS_PUZZLE_GENERATE_SHUFFLE_H
#define MS_PUZZLE_GENERATE_SHUFFLE_H

#include <stddef.h>

#include "base/word.h"

enum { MS_SHUFFLE_ROUNDS = 12, MS_SHUFFLE_RUN = 128 };

typedef struct {
    ms_u128 size;
    unsigned half_bits;
    uint64_t keys[MS_SHUFFLE_ROUNDS];
} ms_shuffle;

/* The size is below 2^126. */
ms_shuffle ms_shuffle_new(ms_u128 size, uint64_t seed);

/* Sets `count` values, up to MS_SHUFFLE_RUN, to those at the places from `first` on. */
void ms_shuffle_run(const ms_shuffle *shuffle, ms_u128 first, size_t count, ms_u128 *values);

#endif
