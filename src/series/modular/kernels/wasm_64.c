/* From 2^56 up, in WebAssembly, which has no 128-bit product. */
enum { BLOCK = 2, LEAF = 40, TOP_SHIFT = 88, MODULUS_BITS = 64 };

#include "series/modular/kernels/pairs.h"
#include "series/modular/kernels/three_limbs.h"

#include "series/modular/kernels/loops.h"

const ms_arithmetic ms_wasm_64 = ARITHMETIC;
