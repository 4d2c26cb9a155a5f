/* Uniform draws of more than a word. */
#include "base/random.h"

ms_u128 ms_random_below(ms_random *random, ms_u128 bound) {
    const ms_u128 largest = bound - 1;
    const unsigned high_bits = ms_bit_length((uint64_t)(largest >> 64));
    if (high_bits == 0)
        return ms_random_up_to(random, (uint64_t)largest);
    ms_u128 drawn = 0;
    do {
        drawn = (ms_u128)ms_random_next(random) << 64;
        drawn = (drawn | ms_random_next(random)) >> (64 - high_bits);
    } while (drawn > largest);
    return drawn;
}
