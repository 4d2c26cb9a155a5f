/* From 2^56 up: three limbs of 22 bits in doubles, whose products and sums are exact. The including
 * file supplies vector.h with a TOP_SHIFT of 88, and multiply_add(). */
#ifndef MS_SERIES_MODULAR_KERNELS_THREE_LIMBS_H
#define MS_SERIES_MODULAR_KERNELS_THREE_LIMBS_H

enum { LIMB = 22 };

typedef struct {
    reals limbs[3];
} factor;
typedef struct {
    reals columns[5];
} total;

KERNEL factor make_factor(lanes residues) {
    return (factor){{to_reals(low_bits(residues, LIMB)), to_reals(low_bits(residues >> LIMB, LIMB)),
                     to_reals(residues >> 2 * LIMB)}};
}

KERNEL void add_product(total *sum, factor a, factor b) {
    MS_UNROLL
    for (int i = 0; i < 3; i++) {
        MS_UNROLL
        for (int j = 0; j < 3; j++)
            sum->columns[i + j] = multiply_add(a.limbs[j], b.limbs[i], sum->columns[i + j]);
    }
}

KERNEL lanes reduce(total sum, const divisor *by) {
    const lanes third = to_nearest_words(sum.columns[3]);
    const lanes wrapped = to_nearest_words(sum.columns[0]) +
                          (to_nearest_words(sum.columns[1]) << LIMB) +
                          (to_nearest_words(sum.columns[2]) << 2 * LIMB);
    /* The first column is under m / 32, so the quotient can do without it. */
    const reals low = sum.columns[1] * 0x1p22 + sum.columns[2] * 0x1p44 +
                      to_reals(low_bits(third, LIMB)) * 0x1p66;
    const lanes top = to_nearest_words(sum.columns[4]) + (third >> LIMB);
    return wide_remainder(fold(wrapped, low, top, by), by);
}

#endif
