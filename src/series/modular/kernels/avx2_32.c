/* Below 2^32. Pairing the products gains little here, and loses on short polynomials. */
enum { BLOCK = 4, LEAF = 72, TOP_SHIFT = 0, MODULUS_BITS = 32 };

#include "series/modular/kernels/avx2.h"
#include "series/modular/kernels/halves.h"
#include "series/modular/kernels/loops.h"

const ms_arithmetic ms_avx2_32 = ARITHMETIC;
