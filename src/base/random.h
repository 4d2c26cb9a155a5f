/* The seeded generator: xoshiro256** (Blackman and Vigna), its state filled by SplitMix64.
 * Seeds are stored by users, so the stream must never change. */
#ifndef MS_BASE_RANDOM_H
#define MS_BASE_RANDOM_H

#include "base/word.h"

typedef struct {
    uint64_t state[4];
} ms_random;

/* SplitMix64's scrambling of one word. */
static inline uint64_t ms_random_mix(uint64_t word) {
    word = (word ^ word >> 30) * 0xBF58476D1CE4E5B9;
    word = (word ^ word >> 27) * 0x94D049BB133111EB;
    return word ^ word >> 31;
}

/* One of a seed's many generators: number i takes SplitMix64's outputs 4i to 4i + 3. */
static inline ms_random ms_random_stream(uint64_t seed, uint64_t stream) {
    const uint64_t step = 0x9E3779B97F4A7C15;
    ms_random random;
    for (uint64_t i = 0; i < 4; i++)
        random.state[i] = ms_random_mix(seed + (4 * stream + i + 1) * step);
    return random;
}

static inline uint64_t ms_rotate_left(uint64_t word, int bits) {
    return word << bits | word >> (64 - bits);
}

static inline uint64_t ms_random_next(ms_random *random) {
    const uint64_t a = random->state[0], b = random->state[1];
    const uint64_t c = random->state[2] ^ a, d = random->state[3] ^ b;
    *random = (ms_random){{a ^ d, b ^ c, c ^ b << 17, ms_rotate_left(d, 45)}};
    return ms_rotate_left(b * 5, 7) * 9;
}

/* Exactly uniform. It keeps as many bits as the largest value has, and tries again if they are too
 * large. */
static inline uint64_t ms_random_up_to(ms_random *random, uint64_t largest) {
    uint64_t drawn = 0;
    while (largest > 0 &&
           (drawn = ms_random_next(random) >> (64 - ms_bit_length(largest))) > largest)
        continue;
    return drawn;
}

/* The same below any positive bound. */
ms_u128 ms_random_below(ms_random *random, ms_u128 bound);

#endif
