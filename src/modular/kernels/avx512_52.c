/* Below 2^52 a residue is one limb, and a product two instructions. */
enum { BLOCK = 4, LEAF = 72, TOP_SHIFT = 64 };

#include "modular/kernels/avx512.h"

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

KERNEL lanes reduce(total sum, const divisor *by) {
    const lanes low = sum.low + (sum.high << LIMB);
    const lanes top = (sum.high + (sum.low >> LIMB)) >> (TOP_SHIFT - LIMB);
    return narrow_remainder(fold(low, __builtin_convertvector(low, reals), top, by), by);
}

#include "modular/kernels/loops.h"

const ms_arithmetic ms_avx512_52 = {52, LANES, far_terms, extend};
