/* A range modulo m jumps to its first terms, and the recurrence gives the rest. */
#include <stdlib.h>

#include "series/exact.h"

ms_status ms_modular_range(ms_context *context, const ms_series *series, const mpz_t first,
                           uint64_t count, uint64_t modulus, ms_residues_fn *take, void *user) {
    const size_t length = (size_t)MS_MIN(count, MS_MAX(1, ms_series_head(series)));
    uint64_t *terms = calloc(length, sizeof *terms);
    if (!terms)
        return MS_FAIL_NO_MEMORY(context);
    mpz_t last;
    mpz_init(last);
    mpz_add_ui(last, first, length - 1);
    const ms_term_query end = ms_query_for(last, modulus, terms);
    ms_status status = ms_series_windows(
        context, series, (ms_window_query){end.n, end.n_bits, length, &modulus, 1, terms, 1});
    const ms_residue_range range = {terms, length, count, modulus};
    if (status == MS_OK)
        status = count == length ? take(user, terms, length)
                                 : ms_series_range(context, series, range, take, user);
    mpz_clear(last);
    free(terms);
    return status;
}
