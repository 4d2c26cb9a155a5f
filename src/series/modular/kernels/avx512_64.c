/* From 2^51 up, in five instructions for the usual seven. Four give a sum modulo 2^104. The fifth
 * multiplies the residues' leading 52 bits, which gives the sum over 2^76, short by under 3 for
 * each product. The bits that both cover make up the difference. */
enum { BLOCK = 4, LEAF = 72, TOP_SHIFT = 96, ROUGH_SHIFT = 76, MODULUS_BITS = 64 };

#include "series/modular/kernels/avx512.h"

typedef struct {
    lanes low, high, leading;
} factor;
typedef struct {
    lanes low, high, rough;
} total;

KERNEL factor make_factor(lanes residues) {
    return (factor){residues, residues >> LIMB, residues >> (64 - LIMB)};
}

KERNEL void add_product(total *sum, factor a, factor b) {
    sum->low = add_low_product(sum->low, a.low, b.low);
    sum->high = add_high_product(sum->high, a.low, b.low);
    sum->high = add_low_product(sum->high, a.low, b.high);
    sum->high = add_low_product(sum->high, a.high, b.low);
    sum->rough = add_high_product(sum->rough, a.leading, b.leading);
}

KERNEL lanes reduce(total sum, const divisor *by) {
    const lanes high = sum.high + (sum.low >> LIMB);
    const lanes shortfall =
        low_bits((high >> (ROUGH_SHIFT - LIMB)) - sum.rough, 2 * LIMB - ROUGH_SHIFT);
    const lanes top = (sum.rough + shortfall) >> (TOP_SHIFT - ROUGH_SHIFT);
    const reals low =
        to_reals(low_bits(high, TOP_SHIFT - LIMB)) * 0x1p52 + to_reals(low_bits(sum.low, LIMB));
    return wide_remainder(fold(sum.low + (sum.high << LIMB), low, top, by), by);
}

#include "series/modular/kernels/loops.h"

const ms_arithmetic ms_avx512_64 = ARITHMETIC;
