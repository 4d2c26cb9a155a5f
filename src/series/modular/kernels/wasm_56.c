/* From 2^31 to 2^56, in WebAssembly, which has no 128-bit product. */
enum { BLOCK = 3, LEAF = 72, TOP_SHIFT = 76, MODULUS_BITS = 56 };

#include "series/modular/kernels/pairs.h"
#include "series/modular/kernels/two_limbs.h"

#include "series/modular/kernels/loops.h"

const ms_arithmetic ms_wasm_56 = ARITHMETIC;
