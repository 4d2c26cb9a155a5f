#include "base/random.h"

static uint64_t rotate_left(uint64_t word, int bits) {
    return word << bits | word >> (64 - bits);
}

ms_random ms_random_stream(uint64_t seed, uint64_t stream) {
    const uint64_t step = 0x9E3779B97F4A7C15;
    ms_random random;
    for (uint64_t i = 0; i < 4; i++)
        random.state[i] = ms_random_mix(seed + (4 * stream + i + 1) * step);
    return random;
}

uint64_t ms_random_next(ms_random *random) {
    const uint64_t a = random->state[0], b = random->state[1];
    const uint64_t c = random->state[2] ^ a, d = random->state[3] ^ b;
    *random = (ms_random){{a ^ d, b ^ c, c ^ b << 17, rotate_left(d, 45)}};
    return rotate_left(b * 5, 7) * 9;
}
