/* Any modulus: a third word counts the overflows. */
#include "series/modular/kernels/portable.h"

enum { BLOCK = 2, LEAF = 72, MODULUS_BITS = 64 };

typedef struct {
    ms_u128 low;
    uint64_t overflows;
} total;

KERNEL void add_product(total *sum, factor a, factor b) {
    const ms_u128 product = (ms_u128)a * b;
    sum->low += product;
    sum->overflows += sum->low < product;
}

KERNEL lanes reduce(total sum, const divisor *by) {
    const uint64_t high = remainder_of((ms_u128)sum.overflows << 64 | sum.low >> 64, by);
    return remainder_of((ms_u128)high << 64 | (uint64_t)sum.low, by);
}

#include "series/modular/kernels/loops.h"

const ms_arithmetic ms_portable_64 = ARITHMETIC;
