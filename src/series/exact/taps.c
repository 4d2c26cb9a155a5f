/* A block of sums stays in registers while every tap of a batch is added to it. There is a
 * portable loop, and one for AVX2. */
#include "series/exact/taps.h"

#include <string.h>

#include "base/word.h"
#include "platform/cpu.h"

static void add_taps_portable(int64_t *sums, const ms_tap_batch *batch, size_t width) {
    for (size_t start = 0; start < width; start += 8) {
        int64_t block[8];
        memcpy(block, sums + start, sizeof block);
        for (size_t tap = 0; tap < batch->count; tap++) {
            MS_UNROLL
            for (size_t i = 0; i < 8; i++)
                block[ms_sum_place(i)] +=
                    (int64_t)batch->multipliers[tap] * batch->sources[tap][start + i];
        }
        memcpy(sums + start, block, sizeof block);
    }
}

#ifdef __x86_64__
#include <immintrin.h>

/* This loop waits on the cache, so wider vectors would gain nothing. */
MS_TARGET_AVX2 static void add_taps_avx2(int64_t *sums, const ms_tap_batch *batch, size_t width) {
    enum { VECTORS = MS_TAP_BLOCK / 4 };
    for (size_t start = 0; start < width; start += MS_TAP_BLOCK) {
        __m256i *const saved = (__m256i *)(sums + start), block[VECTORS];
        MS_UNROLL
        for (size_t i = 0; i < VECTORS; i++)
            block[i] = _mm256_loadu_si256(saved + i);
        for (size_t tap = 0; tap < batch->count; tap++) {
            const __m256i multiplier = _mm256_set1_epi32(batch->multipliers[tap]);
            const __m256i *source = (const __m256i *)(batch->sources[tap] + start);
            MS_UNROLL
            for (size_t i = 0; i < VECTORS; i += 2) {
                const __m256i limbs = _mm256_loadu_si256(source + i / 2);
                block[i] += _mm256_mul_epi32(multiplier, limbs);
                block[i + 1] += _mm256_mul_epi32(multiplier, _mm256_srli_epi64(limbs, 32));
            }
        }
        MS_UNROLL
        for (size_t i = 0; i < VECTORS; i++)
            _mm256_storeu_si256(saved + i, block[i]);
    }
}
#endif

void ms_add_taps(ms_kernel kernel, int64_t *sums, const ms_tap_batch *batch, size_t width) {
#ifdef __x86_64__
    if (kernel >= MS_KERNEL_AVX2) {
        add_taps_avx2(sums, batch, width);
        return;
    }
#endif
    (void)kernel;
    add_taps_portable(sums, batch, width);
}
