/* From 2^56 up. */
enum { BLOCK = 2, LEAF = 40, TOP_SHIFT = 88, MODULUS_BITS = 64 };

#include "series/modular/kernels/avx2.h"
#include "series/modular/kernels/three_limbs.h"

#include "series/modular/kernels/loops.h"

const ms_arithmetic ms_avx2_64 = ARITHMETIC;
