/* A series as FLINT's polynomials, to and from plain words. */
#include "series/exact/rational.h"

#include <stdlib.h>

void ms_rational_init(ms_rational *series) {
    *series = (ms_rational){0};
    fmpz_poly_init(series->numerator);
    fmpz_poly_init(series->denominator);
    fmpz_poly_one(series->denominator);
}

static void set_from_words(fmpz_poly_t polynomial, const int64_t *words, size_t length,
                           size_t width) {
    fmpz_poly_fit_length(polynomial, (slong)length);
    for (size_t i = 0; i < length; i++)
        fmpz_set_signed_ui_array(polynomial->coeffs + i, (const ulong *)words + i * width,
                                 (slong)width);
    _fmpz_poly_set_length(polynomial, (slong)length);
}

void ms_rational_init_from(ms_rational *series, const ms_series *words, ms_size_bound bound) {
    ms_rational_init(series);
    series->words = *words;
    series->bound = bound;
    set_from_words(series->numerator, words->numerator, words->numerator_length, words->width);
    set_from_words(series->denominator, words->denominator, words->denominator_length,
                   words->width);
}

void ms_rational_clear(ms_rational *series) {
    fmpz_poly_clear(series->numerator);
    fmpz_poly_clear(series->denominator);
    free(series->storage);
}

static void cancel_common_factors(ms_rational *series) {
    fmpz_poly_t common;
    fmpz_poly_init(common);
    fmpz_poly_gcd(common, series->numerator, series->denominator);
    if (fmpz_sgn(common->coeffs) != fmpz_sgn(series->denominator->coeffs))
        fmpz_poly_neg(common, common);
    fmpz_poly_div(series->numerator, series->numerator, common);
    fmpz_poly_div(series->denominator, series->denominator, common);
    fmpz_poly_clear(common);
}

static void copy_as_words(int64_t *words, const fmpz_poly_t polynomial, size_t width) {
    for (slong i = 0; i < polynomial->length; i++)
        fmpz_get_signed_ui_array((ulong *)words + (size_t)i * width, (slong)width,
                                 polynomial->coeffs + i);
}

ms_status ms_rational_finish(ms_context *context, ms_rational *series) {
    cancel_common_factors(series);
    const size_t above = (size_t)series->numerator->length;
    const size_t below = (size_t)series->denominator->length;
    const slong bits = MS_MAX(labs(fmpz_poly_max_bits(series->numerator)),
                              labs(fmpz_poly_max_bits(series->denominator)));
    const size_t width = (size_t)bits / 64 + 1;
    int64_t *words = calloc((above + below) * width, sizeof *words);
    if (!words)
        return MS_FAIL_NO_MEMORY(context);
    copy_as_words(words, series->numerator, width);
    copy_as_words(words + above * width, series->denominator, width);
    series->storage = words;
    series->words = (ms_series){words, words + above * width, above, below, width};
    return MS_OK;
}
