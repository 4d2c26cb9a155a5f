/* What stands in for exact/ in a build without FLINT. Callers look at ms_has_flint first, and
 * refuse with a message that says what can be done instead. */
#include <stdlib.h>

#include "series/exact.h"

const bool ms_has_flint = false;

static ms_status refuse(ms_context *context) {
    return MS_FAIL(context, MS_REASON_NEEDS_FLINT, "this needs a build with FLINT");
}

ms_status ms_solve_graph(ms_context *context, const ms_graph *graph, ms_series *series,
                         int64_t **storage) {
    (void)graph, (void)series, (void)storage;
    return refuse(context);
}

ms_status ms_exact_range(ms_context *context, const ms_series *series, ms_size_bound bound,
                         uint64_t first, uint64_t last, const ms_exact_taker *taker) {
    (void)series, (void)bound, (void)first, (void)last, (void)taker;
    return refuse(context);
}

/* Each term is found by itself. */
ms_status ms_residue_window(ms_context *context, const ms_series *series, const mpz_t first,
                            uint64_t modulus, uint64_t *terms) {
    mpz_t n;
    mpz_init_set(n, first);
    ms_status status = MS_OK;
    for (size_t i = 0; status == MS_OK && i < ms_series_head(series); i++) {
        ms_term_query query = ms_query_for(n, modulus, &terms[i]);
        status = ms_series_terms(context, series, &query, 1);
        mpz_add_ui(n, n, 1);
    }
    mpz_clear(n);
    return status;
}
