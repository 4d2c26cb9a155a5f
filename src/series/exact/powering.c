/* Jumping ahead in a recurrence (Fiduccia, 1985).
 *
 * Let f be Q reversed, and r = x^k mod f. Once the recurrence holds, term k + i is the dot product
 * of r with the terms from i on. For a few exact terms the last squaring, which would cost as much
 * as all before it, is avoided: jump half way, and apply the same r to the terms found there. */
#include "series/exact/terms.h"

#include <flint/fmpz_vec.h>
#include <flint/nmod_poly.h>

#include "base/word.h"
#include "series/exact/products.h"

typedef struct {
    slong order;
    slong offset; /* the recurrence links every stretch of terms from here on */
    slong known;
    fmpz *terms;       /* the first `known` */
    fmpz_poly_t power; /* x^k mod f */
} jump;

/* `extra` more terms are known than one landing needs. */
static void jump_init(jump *leap, const ms_rational *series, slong extra) {
    leap->order = (slong)ms_rational_order(series);
    leap->offset = (slong)ms_rational_head(series) - leap->order;
    leap->known = 2 * (slong)ms_rational_head(series) + 1 + extra;
    leap->terms = _fmpz_vec_init(leap->known);
    fmpz_poly_init(leap->power);
    if (series->numerator->length > 0)
        _fmpz_poly_div_series(leap->terms, series->numerator->coeffs, series->numerator->length,
                              series->denominator->coeffs, series->denominator->length,
                              leap->known);
}

static void jump_clear(jump *leap) {
    _fmpz_vec_clear(leap->terms, leap->known);
    fmpz_poly_clear(leap->power);
}

/* Progress goes through the phase that the caller has set. */
static ms_status raise_exactly(ms_context *context, jump *leap, const ms_rational *series,
                               uint64_t k) {
    const double start = context->phase_start, share = context->phase_end - start;
    fmpz_poly_t f;
    fmpz_poly_init(f);
    fmpz_poly_reverse(f, series->denominator, leap->order + 1);
    fmpz_poly_set_ui(leap->power, leap->order > 0);
    ms_status status = MS_OK;
    for (unsigned bit = ms_bit_length(k); status == MS_OK && bit-- > 0;) {
        ms_progress_phase(context, start + (double)(k >> bit >> 1) / (double)k * share,
                          start + (double)(k >> bit) / (double)k * share);
        status = ms_square_polynomial(context, leap->power);
        fmpz_poly_shift_left(leap->power, leap->power, (slong)(k >> bit & 1));
        fmpz_poly_rem_basecase(leap->power, leap->power, f);
        status = status == MS_OK ? ms_progress(context, 1) : status;
    }
    ms_progress_phase(context, start, start + share);
    fmpz_poly_clear(f);
    return status;
}

static void raise_modulo(jump *leap, const ms_rational *series, fmpz_t k, uint64_t modulus) {
    if (leap->order == 0 || modulus == 1)
        return;
    nmod_poly_t f, inverse, power;
    nmod_poly_init(f, modulus);
    nmod_poly_init(inverse, modulus);
    nmod_poly_init(power, modulus);
    fmpz_poly_get_nmod_poly(power, series->denominator);
    nmod_poly_reverse(f, power, leap->order + 1);
    nmod_poly_inv_series(inverse, power, leap->order + 1);
    nmod_poly_powmod_x_fmpz_preinv(power, k, f, inverse);
    fmpz_poly_set_nmod_poly_unsigned(leap->power, power);
    nmod_poly_clear(f);
    nmod_poly_clear(inverse);
    nmod_poly_clear(power);
}

/* Term offset + k + i. */
static void land(fmpz_t term, const jump *leap, slong i) {
    fmpz_zero(term);
    for (slong j = 0; j < leap->power->length; j++)
        fmpz_addmul(term, leap->power->coeffs + j, leap->terms + leap->offset + i + j);
}

ms_status ms_rational_window(ms_context *context, const ms_rational *series, const mpz_t first,
                             uint64_t modulus, fmpz *terms, size_t count) {
    jump leap;
    jump_init(&leap, series, 0);
    ms_status status = MS_OK;
    if (mpz_cmp_si(first, leap.known - (slong)count) <= 0) {
        _fmpz_vec_set(terms, leap.terms + mpz_get_ui(first), (slong)count);
    } else {
        fmpz_t k;
        fmpz_init(k);
        fmpz_set_mpz(k, first);
        fmpz_sub_ui(k, k, (ulong)leap.offset);
        if (modulus)
            raise_modulo(&leap, series, k, modulus);
        else
            status = raise_exactly(context, &leap, series, fmpz_get_ui(k));
        for (size_t i = 0; status == MS_OK && i < count; i++)
            land(terms + i, &leap, (slong)i);
        fmpz_clear(k);
    }
    for (size_t i = 0; modulus && i < count; i++)
        fmpz_mod_ui(terms + i, terms + i, modulus);
    jump_clear(&leap);
    return status;
}

static ms_status land_twice(ms_context *context, const jump *leap, slong shift, mpz_t term) {
    const slong count = leap->power->length;
    fmpz *halfway = _fmpz_vec_init(count + 1), *sum = halfway + count;
    for (slong i = 0; i < count; i++)
        land(halfway + i, leap, shift + i);
    const ms_status status = ms_multiply_each(context, halfway, leap->power->coeffs, (size_t)count);
    _fmpz_vec_sum(sum, halfway, count);
    fmpz_get_mpz(term, sum);
    _fmpz_vec_clear(halfway, count + 1);
    return status;
}

static ms_status find_terms(ms_context *context, jump *leap, const ms_rational *series,
                            const ms_stretch *asked, mpz_t term) {
    const double raised = 0.6;
    const bool are_known = asked->first + asked->count <= (uint64_t)leap->known;
    const uint64_t distance = asked->first - (uint64_t)leap->offset;
    ms_stretch_phase(context, asked, asked->first, 0, raised);
    if (!are_known)
        MS_TRY(raise_exactly(context, leap, series, distance / 2));
    for (uint64_t i = 0; i < asked->count; i++) {
        const uint64_t n = asked->first + i;
        ms_stretch_phase(context, asked, n, raised, 1);
        if (are_known)
            fmpz_get_mpz(term, leap->terms + n);
        else
            MS_TRY(land_twice(context, leap, (slong)(distance % 2 + i), term));
        MS_TRY(ms_stretch_hand_over(context, asked, n, term));
    }
    return MS_OK;
}

ms_status ms_terms_by_powering(ms_context *context, const ms_rational *series,
                               const ms_stretch *asked) {
    jump leap;
    jump_init(&leap, series, (slong)asked->count - 1);
    mpz_t term;
    mpz_init(term);
    const ms_status status = find_terms(context, &leap, series, asked, term);
    mpz_clear(term);
    jump_clear(&leap);
    return status;
}
