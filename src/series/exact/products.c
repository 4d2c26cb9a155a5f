/* One long product cannot be shared among threads, but many can. So a short polynomial is
 * squared as its values at several points, one product to each job. */
#include "series/exact/products.h"

#include <stdlib.h>

#include <flint/fmpz_vec.h>

#include "base/parallel.h"

enum { BITS_WORTH_THREADS = 1 << 15, LONGEST_BY_POINTS = 24 };

/* Threads see plain GMP integers only, since FLINT would leave a cache behind in each. */
typedef struct {
    mpz_t value, own_factor;
    mpz_srcptr factor;
} product;

static ms_status multiply_job(void *user, const ms_job *job) {
    product *one = (product *)user + job->index;
    mpz_mul(one->value, one->value, one->factor);
    return MS_OK;
}

ms_status ms_multiply_each(ms_context *context, fmpz *values, const fmpz *factors, size_t count) {
    if (labs(_fmpz_vec_max_bits(values, (slong)count)) < BITS_WORTH_THREADS) {
        for (size_t i = 0; i < count; i++)
            fmpz_mul(values + i, values + i, factors + i);
        return MS_OK;
    }
    product *products = calloc(count, sizeof *products);
    if (!products)
        return MS_FAIL_NO_MEMORY(context);
    for (size_t i = 0; i < count; i++) {
        product *one = &products[i];
        mpz_inits(one->value, one->own_factor, NULL);
        fmpz_get_mpz(one->value, values + i);
        fmpz_zero(values + i);
        one->factor = factors == values ? one->value : one->own_factor; /* squaring is quicker */
        if (factors != values)
            fmpz_get_mpz(one->own_factor, factors + i);
    }
    const ms_status status = ms_parallel_for(context, count, multiply_job, products);
    for (size_t i = 0; i < count; i++) {
        fmpz_set_mpz(values + i, products[i].value);
        mpz_clears(products[i].value, products[i].own_factor, NULL);
    }
    free(products);
    return status;
}

/* The points are consecutive, so differences do the work of FLINT's divided differences. */
static void interpolate(fmpz_poly_t polynomial, const fmpz *points, fmpz *values, slong count) {
    fmpz_t factorial;
    fmpz_init_set_ui(factorial, 1);
    for (slong order = 1; order < count; order++) {
        for (slong i = count - 1; i >= order; i--)
            fmpz_sub(values + i, values + i, values + i - 1);
        fmpz_divexact(values + order - 1, values + order - 1, factorial);
        fmpz_mul_si(factorial, factorial, order);
    }
    fmpz_divexact(values + count - 1, values + count - 1, factorial);
    fmpz_clear(factorial);
    _fmpz_poly_newton_to_monomial(values, points, count);
    fmpz_poly_fit_length(polynomial, count);
    _fmpz_vec_swap(polynomial->coeffs, values, count);
    _fmpz_poly_set_length(polynomial, count);
}

/* A short polynomial with long coefficients is squared at 2n - 1 small points, which threads can
 * share, and interpolated. For a long one, the interpolation would cost more than the squares. */
static ms_status square_by_points(ms_context *context, fmpz_poly_t polynomial) {
    const slong count = 2 * polynomial->length - 1;
    fmpz *points = _fmpz_vec_init(2 * count), *values = points + count;
    for (slong i = 0; i < count; i++) {
        fmpz_set_si(points + i, i - count / 2);
        fmpz_poly_evaluate_horner_fmpz(values + i, polynomial, points + i);
    }
    const ms_status status = ms_multiply_each(context, values, values, (size_t)count);
    if (status == MS_OK)
        interpolate(polynomial, points, values, count);
    _fmpz_vec_clear(points, 2 * count);
    return status;
}

ms_status ms_square_polynomial(ms_context *context, fmpz_poly_t polynomial) {
    if (labs(fmpz_poly_max_bits(polynomial)) < BITS_WORTH_THREADS) {
        fmpz_poly_sqr(polynomial, polynomial);
        return MS_OK;
    }
    /* Where digits come in pairs, only every other coefficient is used. */
    slong lowest = 0;
    while (fmpz_is_zero(polynomial->coeffs + lowest))
        lowest++;
    fmpz_poly_shift_right(polynomial, polynomial, lowest);
    const ulong stride = fmpz_poly_deflation(polynomial);
    fmpz_poly_deflate(polynomial, polynomial, stride);
    if (polynomial->length <= LONGEST_BY_POINTS)
        MS_TRY(square_by_points(context, polynomial));
    else
        fmpz_poly_sqr(polynomial, polynomial);
    fmpz_poly_t spread;
    fmpz_poly_init(spread);
    fmpz_poly_inflate(spread, polynomial, stride);
    fmpz_poly_shift_left(polynomial, spread, 2 * lowest);
    fmpz_poly_clear(spread);
    return MS_OK;
}
