#include "base/random.h"

static uint64_t rotate_left(uint64_t word, int bits) {
    return word << bits | word >> (64 - bits);
}

ms_random ms_random_stream(uint64_t seed, uint64_t stream) {
    const uint64_t step = 0x9E3779B97F4A7C15;
    seed += 4 * stream * step;
    ms_random random;
    for (int i = 0; i < 4; i++) {
        seed += step;
        uint64_t mixed = (seed ^ seed >> 30) * 0xBF58476D1CE4E5B9;
        mixed = (mixed ^ mixed >> 27) * 0x94D049BB133111EB;
        random.state[i] = mixed ^ mixed >> 31;
    }
    return random;
}

uint64_t ms_random_next(ms_random *random) {
    const uint64_t a = random->state[0], b = random->state[1];
    const uint64_t c = random->state[2] ^ a, d = random->state[3] ^ b;
    *random = (ms_random){{a ^ d, b ^ c, c ^ b << 17, rotate_left(d, 45)}};
    return rotate_left(b * 5, 7) * 9;
}

uint64_t ms_random_below(ms_random *random, uint64_t bound) {
    const uint64_t mask = UINT64_MAX >> __builtin_clzll((bound - 1) | 1);
    uint64_t value;
    do
        value = ms_random_next(random) & mask;
    while (value >= bound);
    return value;
}
