/* Eight lanes, with IFMA: add the low or high 52 bits of the product of two words' low 52 bits. */
#ifndef MS_SERIES_MODULAR_KERNELS_AVX512_H
#define MS_SERIES_MODULAR_KERNELS_AVX512_H

#include <immintrin.h>

#include "platform/cpu.h"

#define TARGET MS_TARGET_AVX512
enum { LANES = 8, LIMB = 52 };

#include "series/modular/kernels/vector.h"

KERNEL lanes add_low_product(lanes sum, lanes a, lanes b) {
    return (lanes)_mm512_madd52lo_epu64((__m512i)sum, (__m512i)a, (__m512i)b);
}

KERNEL lanes add_high_product(lanes sum, lanes a, lanes b) {
    return (lanes)_mm512_madd52hi_epu64((__m512i)sum, (__m512i)a, (__m512i)b);
}

#endif
