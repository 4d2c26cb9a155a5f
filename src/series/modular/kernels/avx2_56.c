/* From 2^32 to 2^56. */
enum { BLOCK = 3, LEAF = 72, TOP_SHIFT = 76, MODULUS_BITS = 56 };

#include "series/modular/kernels/avx2.h"
#include "series/modular/kernels/two_limbs.h"

#include "series/modular/kernels/loops.h"

const ms_arithmetic ms_avx2_56 = ARITHMETIC;
