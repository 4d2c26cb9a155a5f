/* Below 2^51 the sum of two residues is one limb, and a product two instructions. */
#define PAIRED
enum { BLOCK = 4, LEAF = 72, TOP_SHIFT = 64, MODULUS_BITS = 51 };

#include "series/modular/kernels/avx512.h"

typedef lanes factor;
typedef struct {
    lanes low, high;
} total;

KERNEL factor make_factor(lanes residues) {
    return residues;
}

KERNEL void add_product(total *sum, factor a, factor b) {
    sum->low = add_low_product(sum->low, a, b);
    sum->high = add_high_product(sum->high, a, b);
}

KERNEL total subtract_total(total a, total b) {
    return (total){a.low - b.low, a.high - b.high};
}

KERNEL lanes reduce(total sum, const divisor *by) {
    const lanes low = sum.low + (sum.high << LIMB);
    const lanes top = (sum.high + (lanes)((signed_lanes)sum.low >> LIMB)) >> (TOP_SHIFT - LIMB);
    return narrow_remainder(fold(low, __builtin_convertvector(low, reals), top, by), by);
}

#include "series/modular/kernels/loops.h"

const ms_arithmetic ms_avx512_51 = ARITHMETIC;
