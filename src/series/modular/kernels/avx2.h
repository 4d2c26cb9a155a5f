/* Four lanes, with 32 by 32-bit products. */
#ifndef MS_SERIES_MODULAR_KERNELS_AVX2_H
#define MS_SERIES_MODULAR_KERNELS_AVX2_H

#include <immintrin.h>

#include "platform/cpu.h"

#define TARGET MS_TARGET_AVX2
enum { LANES = 4 };

#include "series/modular/kernels/vector.h"

KERNEL lanes multiply_halves(lanes a, lanes b) {
    return (lanes)_mm256_mul_epu32((__m256i)a, (__m256i)b);
}

KERNEL reals multiply_add(reals a, reals b, reals sum) {
    return _mm256_fmadd_pd(a, b, sum);
}

#endif
