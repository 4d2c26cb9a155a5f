/* Below 2^31, with no 128-bit products. */
#define PAIRED
enum { BLOCK = 4, LEAF = 72, TOP_SHIFT = 0, MODULUS_BITS = 31 };

#include "series/modular/kernels/pairs.h"

#include "series/modular/kernels/halves.h"
#include "series/modular/kernels/loops.h"

const ms_arithmetic ms_portable_31 = ARITHMETIC;
