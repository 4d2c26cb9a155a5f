/* A Feistel network permutes all numbers of some even count of bits. Applying it again until the
 * result is in range permutes the range (Black and Rogaway, "Ciphers with arbitrary finite
 * domains", 2002). */
#include "puzzle/generate/shuffle.h"

#include <string.h>

#include "base/random.h"

/* Narrower networks reach too few permutations to be uniform. */
enum { LEAST_HALF_BITS = 4 };

ms_shuffle ms_shuffle_new(ms_u128 size, uint64_t seed) {
    ms_shuffle shuffle = {.size = size, .half_bits = LEAST_HALF_BITS};
    while ((ms_u128)1 << 2 * shuffle.half_bits < size)
        shuffle.half_bits++;
    ms_random random = ms_random_stream(seed, 0);
    for (int round = 0; round < MS_SHUFFLE_ROUNDS; round++)
        shuffle.keys[round] = ms_random_next(&random);
    return shuffle;
}

/* Each round depends on the one before, so several values are interleaved to keep the processor
 * busy. */
enum { LANES = 4 };

static void permute(const ms_shuffle *shuffle, ms_u128 *values, const uint8_t places[LANES]) {
    const uint64_t mask = (UINT64_C(1) << shuffle->half_bits) - 1;
    uint64_t left[LANES], right[LANES];
    for (int i = 0; i < LANES; i++) {
        left[i] = (uint64_t)(values[places[i]] >> shuffle->half_bits);
        right[i] = (uint64_t)values[places[i]] & mask;
    }
    MS_UNROLL
    for (int round = 0; round < MS_SHUFFLE_ROUNDS; round++)
        for (int i = 0; i < LANES; i++) {
            const uint64_t mixed =
                (left[i] ^ ms_random_mix(right[i] + shuffle->keys[round])) & mask;
            left[i] = right[i];
            right[i] = mixed;
        }
    for (int i = 0; i < LANES; i++)
        values[places[i]] = (ms_u128)left[i] << shuffle->half_bits | right[i];
}

void ms_shuffle_run(const ms_shuffle *shuffle, ms_u128 first, size_t count, ms_u128 *values) {
    uint8_t pending[MS_SHUFFLE_RUN + LANES];
    for (size_t i = 0; i < count; i++) {
        values[i] = first + i;
        pending[i] = (uint8_t)i;
    }
    while (count > 0) {
        memset(pending + count, pending[count - 1], LANES); /* spare lanes repeat the last */
        for (size_t i = 0; i < count; i += LANES)
            permute(shuffle, values, pending + i);
        size_t outside = 0;
        for (size_t i = 0; i < count; i++) {
            pending[outside] = pending[i];
            outside += values[pending[i]] >= shuffle->size;
        }
        count = outside;
    }
}
