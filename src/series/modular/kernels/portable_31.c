/* Below 2^31, with no 128-bit products. Every x86-64 and arm64 processor has vectors of two words,
 * and elsewhere the compiler takes them apart. */
#define PAIRED
#define TARGET
enum { LANES = 2, BLOCK = 4, LEAF = 72, TOP_SHIFT = 0, MODULUS_BITS = 31 };

#include "series/modular/kernels/vector.h"

#if defined __SSE2__
#include <emmintrin.h>
#elif defined __ARM_NEON
#include <arm_neon.h>
#endif

/* GCC would not see that the upper halves are zero. */
KERNEL lanes multiply_halves(lanes a, lanes b) {
#if defined __SSE2__
    return (lanes)_mm_mul_epu32((__m128i)a, (__m128i)b);
#elif defined __ARM_NEON
    return (lanes)vmull_u32(vmovn_u64((uint64x2_t)a), vmovn_u64((uint64x2_t)b));
#else
    return a * b;
#endif
}

#include "series/modular/kernels/halves.h"
#include "series/modular/kernels/loops.h"

const ms_arithmetic ms_portable_31 = ARITHMETIC;
