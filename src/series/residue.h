/* Remainders of words and long numbers. */
#ifndef MS_SERIES_RESIDUE_H
#define MS_SERIES_RESIDUE_H

#include <stddef.h>

#include "base/word.h"

/* (high * 2^64 + low) mod m, for high < m. */
static inline uint64_t ms_remainder(uint64_t high, uint64_t low, uint64_t modulus) {
#ifdef __x86_64__
    /* Compilers call a general 128-bit routine, not knowing that the quotient fits a word. */
    __asm__("divq %2" : "+a"(low), "+d"(high) : "r"(modulus) : "cc");
    return high;
#else
    return (uint64_t)(((ms_u128)high << 64 | low) % modulus);
#endif
}

/* The remainder of a number whose words above these leave `high`. */
static inline uint64_t ms_words_remainder(uint64_t high, const uint64_t *words, size_t count,
                                          uint64_t modulus) {
    while (count > 0)
        high = ms_remainder(high, words[--count], modulus);
    return high;
}

static inline uint64_t ms_negated(uint64_t residue, uint64_t modulus) {
    return residue ? modulus - residue : 0;
}

/* The sum of a[j] * b[-j], modulo m. */
static inline uint64_t ms_dot_backwards(const uint64_t *a, const uint64_t *b, size_t count,
                                        uint64_t modulus) {
    ms_u128 sum = 0;
    uint64_t overflows = 0;
    for (size_t j = 0; j < count; j++)
        overflows += __builtin_add_overflow(sum, (ms_u128)a[j] * *(b - j), &sum);
    const uint64_t words[] = {(uint64_t)sum, (uint64_t)(sum >> 64), overflows};
    return ms_words_remainder(0, words, 3, modulus);
}

/* The least non-negative residue of one coefficient of an ms_series. */
static inline uint64_t ms_coefficient_residue(const int64_t *words, size_t width,
                                              uint64_t modulus) {
    while (width > 1 && words[width - 1] == (words[width - 2] < 0 ? -1 : 0))
        width--;
    const int64_t top = words[width - 1];
    uint64_t size = top < 0 ? -(uint64_t)top : (uint64_t)top;
    if (size >= modulus)
        size %= modulus;
    const uint64_t high = top < 0 && size ? modulus - size : size;
    return ms_words_remainder(high, (const uint64_t *)words, width - 1, modulus);
}

#endif
