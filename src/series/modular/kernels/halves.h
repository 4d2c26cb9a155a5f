/* Below 2^32 a product is one word. Their sum wraps, and the sum of their upper halves tells how
 * often. Below 2^31 the sum of two residues is a factor too, so the including file may define
 * PAIRED. It supplies vector.h and multiply_halves(). */
#ifndef MS_SERIES_MODULAR_KERNELS_HALVES_H
#define MS_SERIES_MODULAR_KERNELS_HALVES_H

typedef lanes factor;
typedef struct {
    lanes wrapped, upper;
} total;

KERNEL factor make_factor(lanes residues) {
    return residues;
}

KERNEL void add_product(total *sum, factor a, factor b) {
    const lanes product = multiply_halves(a, b);
    sum->wrapped += product;
    sum->upper += product >> 32;
}

#ifdef PAIRED
KERNEL total subtract_total(total a, total b) {
    return (total){a.wrapped - b.wrapped, a.upper - b.upper};
}
#endif

/* For values of either sign, below 2^51 in size. */
KERNEL reals signed_to_reals(lanes words) {
    return (reals)(words + (ROUNDER_BITS | UINT64_C(1) << 51)) - 1.5 * ROUNDER;
}

KERNEL lanes reduce(total sum, const divisor *by) {
    const reals value =
        signed_to_reals(sum.upper) * 0x1p32 + signed_to_reals(sum.wrapped - (sum.upper << 32));
    return narrow_remainder((dividend){sum.wrapped, value * by->inverse}, by);
}

#endif
