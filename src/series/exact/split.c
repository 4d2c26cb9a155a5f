/* A residue costs the square of the order. Q often has a large factor G in even powers of x, which
 * is the gcd of Q(x) and Q(-x) and so needs no factoring. By partial fractions P/Q = A/H + B/G, and
 * in B/G only the powers with n's parity matter, which halves its order. Order 60 becomes 40
 * and 10.
 *
 * The first halvings of a lone n are the same for every modulus, so they are made once, exactly,
 * while the coefficients are short. */
#include "series/exact/split.h"

#include <stdlib.h>

#include <flint/fmpq_poly.h>

/* Outside these, the algebra costs more than it saves. */
enum { HIGHEST_ORDER = 100, LEAST_BITS_PER_ORDER = 3000 };

static void mirror(fmpz_poly_t mirrored, const fmpz_poly_t polynomial) {
    fmpz_poly_set(mirrored, polynomial);
    for (slong i = 1; i < mirrored->length; i += 2)
        fmpz_neg(mirrored->coeffs + i, mirrored->coeffs + i);
}

static void find_even_factor(fmpz_poly_t even, const fmpz_poly_t q) {
    mirror(even, q);
    fmpz_poly_gcd(even, even, q);
    if (fmpz_sgn(even->coeffs) < 0)
        fmpz_poly_neg(even, even);
}

static void keep_every_other(fmpz_poly_t polynomial, slong first) {
    slong length = 0;
    for (slong i = first; i < polynomial->length; i += 2)
        fmpz_swap(polynomial->coeffs + length++, polynomial->coeffs + i);
    fmpz_poly_truncate(polynomial, length);
}

/* Given both denominators. False if they share a factor. */
static bool find_numerators(ms_split *split, const fmpz_poly_t numerator) {
    ms_rational *rest = &split->parts[0].series, *even = &split->parts[1].series;
    enum { P, G, H, COMMON, A, UNUSED, POLYNOMIALS };
    fmpq_poly_t f[POLYNOMIALS];
    for (int i = 0; i < POLYNOMIALS; i++)
        fmpq_poly_init(f[i]);
    fmpq_poly_set_fmpz_poly(f[P], numerator);
    fmpq_poly_set_fmpz_poly(f[G], even->denominator);
    fmpq_poly_set_fmpz_poly(f[H], rest->denominator);
    fmpq_poly_xgcd(f[COMMON], f[A], f[UNUSED], f[G], f[H]);
    const bool are_coprime = fmpq_poly_is_one(f[COMMON]);
    if (are_coprime) {
        fmpq_poly_mul(f[A], f[A], f[P]);
        fmpq_poly_rem(f[A], f[A], f[H]);
        fmpq_poly_get_numerator(rest->numerator, f[A]);
        fmpz_get_mpz(split->scale, fmpq_poly_denref(f[A]));
        /* B = (P - A G) / H, which has whole coefficients since H(0) = 1. */
        fmpz_poly_struct *b = even->numerator;
        fmpz_poly_mul(b, rest->numerator, even->denominator);
        fmpz_poly_neg(b, b);
        fmpz_poly_scalar_addmul_fmpz(b, numerator, fmpq_poly_denref(f[A]));
        fmpz_poly_div(b, b, rest->denominator);
    }
    for (int i = 0; i < POLYNOMIALS; i++)
        fmpq_poly_clear(f[i]);
    return are_coprime;
}

/* Sets the first two parts to A/H and B/G. False if that would not pay. */
static bool find_fractions(ms_split *split, const ms_rational *series) {
    ms_rational *rest = &split->parts[0].series, *even = &split->parts[1].series;
    find_even_factor(even->denominator, series->denominator);
    fmpz_poly_div(rest->denominator, series->denominator, even->denominator);
    /* Long coefficients would take longer to reduce than the lower order saves. */
    return (size_t)even->denominator->length * 8 > ms_rational_order(series) + 8 &&
           find_numerators(split, series->numerator) && mpz_size(split->scale) <= 2;
}

/* For a part whose denominator is even. */
static void keep_half(ms_part *part, uint64_t n) {
    const uint64_t bit = n >> part->shift & 1;
    keep_every_other(part->series.numerator, (slong)bit);
    keep_every_other(part->series.denominator, 0);
    part->low_bits |= bit << part->shift++;
}

/* Each halving doubles the length of Q's coefficients. */
static void halve_within_words(ms_part *part, uint64_t n) {
    ms_rational *series = &part->series;
    fmpz_poly_t mirrored;
    fmpz_poly_init(mirrored);
    while (n >> part->shift > 1 && labs(fmpz_poly_max_bits(series->denominator)) < 32) {
        mirror(mirrored, series->denominator);
        fmpz_poly_mul(series->numerator, series->numerator, mirrored);
        fmpz_poly_mul(series->denominator, series->denominator, mirrored);
        keep_half(part, n);
    }
    fmpz_poly_clear(mirrored);
}

ms_status ms_split_init(ms_context *context, ms_split *split, const ms_rational *series,
                        uint64_t first, uint64_t last) {
    *split = (ms_split){.count = 1};
    ms_part *const parts = split->parts;
    for (size_t i = 0; i < MS_MOST_PARTS; i++)
        ms_rational_init(&parts[i].series);
    mpz_init(split->scale);
    const size_t order = ms_rational_order(series);
    if (order > HIGHEST_ORDER ||
        ms_bound_bits(series->bound, last) < (double)(LEAST_BITS_PER_ORDER * order) ||
        !find_fractions(split, series)) {
        parts->series.words = series->words;
        mpz_set_ui(split->scale, 1);
        return MS_OK;
    }
    split->count = first < last ? 3 : 2;
    fmpz_poly_set(parts[2].series.numerator, parts[1].series.numerator);
    fmpz_poly_set(parts[2].series.denominator, parts[1].series.denominator);
    keep_half(&parts[1], first);
    keep_half(&parts[2], first + 1);
    for (size_t i = 0; i < split->count; i++) {
        if (first == last)
            halve_within_words(&parts[i], first);
        MS_TRY(ms_rational_finish(context, &parts[i].series));
    }
    return MS_OK;
}

void ms_split_clear(ms_split *split) {
    for (size_t i = 0; i < MS_MOST_PARTS; i++)
        ms_rational_clear(&split->parts[i].series);
    mpz_clear(split->scale);
}
