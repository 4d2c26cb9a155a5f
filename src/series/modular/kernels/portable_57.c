/* Below 2^57, 128 products sum to less than m * 2^64: two words and one division. */
#include "series/modular/kernels/portable.h"

#define PAIRED
enum { BLOCK = 4, LEAF = 72, MODULUS_BITS = 57 };

typedef ms_u128 total;

KERNEL void add_product(total *sum, factor a, factor b) {
    *sum += (ms_u128)a * b;
}

KERNEL total subtract_total(total a, total b) {
    return a - b;
}

KERNEL lanes reduce(total sum, const divisor *by) {
    return remainder_of(sum, by);
}

#include "series/modular/kernels/loops.h"

const ms_arithmetic ms_portable_57 = ARITHMETIC;
