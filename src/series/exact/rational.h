/* A rational series P/Q with Q(0) = 1 and no negative terms, and its exact terms. */
#ifndef MS_SERIES_EXACT_RATIONAL_H
#define MS_SERIES_EXACT_RATIONAL_H

#include "series/exact.h"

#include <flint/fmpz.h>
#include <flint/fmpz_poly.h>

typedef struct {
    fmpz_poly_t numerator;
    fmpz_poly_t denominator;
    ms_size_bound bound;
    ms_series words; /* the same coefficients, for the modular code */
    int64_t *storage;
} ms_rational;

/* The zero series. */
void ms_rational_init(ms_rational *series);
/* A finished series, which borrows the words. */
void ms_rational_init_from(ms_rational *series, const ms_series *words, ms_size_bound bound);
void ms_rational_clear(ms_rational *series);

/* Sets an initialised series to the graph's, and finishes it. */
ms_status ms_rational_of_graph(ms_context *context, const ms_graph *graph, ms_rational *series);

/* To be called once the polynomials are set: cancels common factors and fills `words`. */
ms_status ms_rational_finish(ms_context *context, ms_rational *series);

static inline size_t ms_rational_order(const ms_rational *series) {
    return ms_series_order(&series->words);
}

static inline size_t ms_rational_head(const ms_rational *series) {
    return ms_series_head(&series->words);
}

ms_status ms_rational_range(ms_context *context, const ms_rational *series, uint64_t first,
                            uint64_t last, const ms_exact_taker *taker);

/* `count` terms from `first` on, at most a head's worth. They are exact if the modulus is 0. */
ms_status ms_rational_window(ms_context *context, const ms_rational *series, const mpz_t first,
                             uint64_t modulus, fmpz *terms, size_t count);

#endif
