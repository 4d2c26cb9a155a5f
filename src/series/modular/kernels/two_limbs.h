/* From 2^31 to 2^56: two limbs of 28 bits, and Karatsuba's three products for their four. The
 * including file supplies vector.h with a TOP_SHIFT of 76, and multiply_halves(). */
#ifndef MS_SERIES_MODULAR_KERNELS_TWO_LIMBS_H
#define MS_SERIES_MODULAR_KERNELS_TWO_LIMBS_H

enum { LIMB = 28 };

typedef struct {
    lanes low, high, both;
} factor;
typedef factor total;

KERNEL factor make_factor(lanes residues) {
    const lanes low = low_bits(residues, LIMB), high = residues >> LIMB;
    return (factor){low, high, low + high};
}

KERNEL void add_product(total *sum, factor a, factor b) {
    sum->low += multiply_halves(a.low, b.low);
    sum->high += multiply_halves(a.high, b.high);
    sum->both += multiply_halves(a.both, b.both);
}

KERNEL lanes reduce(total sum, const divisor *by) {
    /* 256 products of two limbs fall short of 2^64 by 2^37, and the carry is below 2^35. */
    const lanes middle = sum.both - sum.low - sum.high + (sum.low >> LIMB);
    const lanes high = sum.high + (middle >> LIMB);
    /* The lowest limb is under m / 8, so the quotient can do without it. */
    const lanes upper = low_bits(high, TOP_SHIFT - 2 * LIMB) << LIMB | low_bits(middle, LIMB);
    return narrow_remainder(fold(upper << LIMB | low_bits(sum.low, LIMB), to_reals(upper) * 0x1p28,
                                 high >> (TOP_SHIFT - 2 * LIMB), by),
                            by);
}

#endif
