/* Entering and leaving FLINT. It needs the default rounding, and keeps a cache in each thread that
 * calls it, which must be freed when that thread ends. */
#include "platform/rounding.h"
#include "platform/threads.h"
#include "series/exact/rational.h"

#include <flint/fmpz_vec.h>

const bool ms_has_flint = true;

typedef struct {
    ms_rounding rounding;
    ms_rational series;
} visit;

static void enter(visit *inside, const ms_series *words, ms_size_bound bound) {
    inside->rounding = ms_round_to_nearest();
    ms_at_thread_end(flint_cleanup);
    if (words)
        ms_rational_init_from(&inside->series, words, bound);
    else
        ms_rational_init(&inside->series);
}

static ms_status leave(visit *inside, ms_status status) {
    ms_rational_clear(&inside->series);
    ms_restore_rounding(inside->rounding);
    return status;
}

ms_status ms_solve_graph(ms_context *context, const ms_graph *graph, ms_series *series,
                         int64_t **storage) {
    visit inside;
    enter(&inside, NULL, (ms_size_bound){0});
    const ms_status status = ms_rational_of_graph(context, graph, &inside.series);
    *series = inside.series.words;
    *storage = inside.series.storage;
    inside.series.storage = NULL;
    return leave(&inside, status);
}

ms_status ms_exact_range(ms_context *context, const ms_series *series, ms_size_bound bound,
                         uint64_t first, uint64_t last, const ms_exact_taker *taker) {
    visit inside;
    enter(&inside, series, bound);
    return leave(&inside, ms_rational_range(context, &inside.series, first, last, taker));
}

ms_status ms_residue_window(ms_context *context, const ms_series *series, const mpz_t first,
                            uint64_t modulus, uint64_t *terms) {
    visit inside;
    enter(&inside, series, (ms_size_bound){0});
    const size_t count = ms_series_head(series);
    fmpz *window = _fmpz_vec_init((slong)count + 1);
    const ms_status status =
        ms_rational_window(context, &inside.series, first, modulus, window, count);
    for (size_t i = 0; i < count; i++)
        terms[i] = fmpz_get_ui(window + i);
    _fmpz_vec_clear(window, (slong)count + 1);
    return leave(&inside, status);
}
