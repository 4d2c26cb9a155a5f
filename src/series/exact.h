/* The door to all that needs FLINT. A build may leave that out, and without_flint.c then stands
 * behind this door. No FLINT object outlives a call. */
#ifndef MS_SERIES_EXACT_H
#define MS_SERIES_EXACT_H

#include "base/decimal.h"
#include "series/graph.h"
#include "series/series.h"

extern const bool ms_has_flint;

/* Term n is below 2^(start + n * per_term). */
typedef struct {
    double start;
    double per_term;
} ms_size_bound;

static inline double ms_bound_bits(ms_size_bound bound, uint64_t n) {
    return bound.start + (double)n * bound.per_term;
}

/* It borrows n, which must not be negative. */
static inline ms_term_query ms_query_for(const mpz_t n, uint64_t modulus, uint64_t *answer) {
    static const uint64_t zero = 0;
    return mpz_sgn(n) ? (ms_term_query){mpz_limbs_read(n), mpz_sizeinbase(n, 2), modulus, answer}
                      : (ms_term_query){&zero, 0, modulus, answer};
}

/* The graph's series, in lowest terms. Its coefficients are in *storage, which the caller frees. */
ms_status ms_solve_graph(ms_context *context, const ms_graph *graph, ms_series *series,
                         int64_t **storage);

typedef ms_status ms_integer_fn(void *user, uint64_t n, const mpz_t term);
typedef ms_status ms_decimal_fn(void *user, ms_decimal term);

/* One of these is called for each term in turn. */
typedef struct {
    ms_integer_fn *take_integer;
    ms_decimal_fn *take_decimal;
    void *user;
} ms_exact_taker;

/* For a series with no negative terms. A lone term comes as an integer. With FLINT, a range is
 * refused only where the last term alone would be. */
ms_status ms_exact_range(ms_context *context, const ms_series *series, ms_size_bound bound,
                         uint64_t first, uint64_t last, const ms_exact_taker *taker);

/* Sets ms_series_head(series) terms from `first` on, modulo m. It works without FLINT too. */
ms_status ms_residue_window(ms_context *context, const ms_series *series, const mpz_t first,
                            uint64_t modulus, uint64_t *terms);

#endif
