/* What stands in for exact/ in a build without FLINT. It derives nothing, so the only series is the
 * one built in, whose coefficients are single words. */
#include <stdlib.h>

#include "base/integer.h"
#include "base/memory.h"
#include "series/congruences/moduli.h"
#include "series/congruences/remaindering.h"
#include "series/exact.h"

const bool ms_has_flint = false;

ms_status ms_solve_graph(ms_context *context, const ms_graph *graph, ms_series *series,
                         int64_t **storage) {
    (void)graph, (void)series, (void)storage;
    return MS_ERROR(context, MS_REASON_NEEDS_FLINT, "count.needs-flint");
}

/* ---- Exact terms: the first ones from their residues, and the rest by the recurrence -------- */

typedef struct {
    const ms_series *series;
    const ms_exact_taker *taker;
    uint64_t first, length;
    size_t head;  /* the terms that come from residues */
    mpz_t *terms; /* the latest, by their place in the range, modulo one more than `head` */
    uint64_t *moduli, *residues;
    size_t modulus_count;
    ms_remainder_tree *tree;
} exact_run;

static mpz_ptr term_at(const exact_run *run, uint64_t place) {
    return run->terms[place % (run->head + 1)];
}

static ms_status find_residues(ms_context *context, const exact_run *run) {
    enum { MODULI_PER_REPORT = 256 };
    for (size_t done = 0; done < run->modulus_count; done += MODULI_PER_REPORT) {
        const ms_window_query window = {
            run->first,           run->head,
            run->moduli + done,   MS_MIN(MODULI_PER_REPORT, run->modulus_count - done),
            run->residues + done, run->modulus_count};
        MS_TRY(ms_series_windows(context, run->series, window));
        MS_TRY(ms_progress(context, (double)done / (double)run->modulus_count));
    }
    return MS_OK;
}

static void apply_recurrence(const exact_run *run, uint64_t place) {
    mpz_ptr term = term_at(run, place);
    mpz_set_ui(term, 0);
    for (size_t back = 1; back <= ms_series_order(run->series); back++) {
        const int64_t tap = run->series->denominator[back];
        (tap < 0 ? mpz_addmul : mpz_submul)(term, term_at(run, place - back),
                                            MS_WORD((uint64_t)llabs(tap)));
    }
}

static ms_status run_exactly(ms_context *context, exact_run *run, double head_bits) {
    enum { MODULUS_BITS = 31 }; /* GMP takes them as a `long` */
    const double head_share = run->length > run->head ? 0.1 : 1;
    MS_TRY(ms_find_moduli(context, MODULUS_BITS, head_bits, &run->moduli, &run->modulus_count));
    run->residues = calloc(run->modulus_count, run->head * sizeof *run->residues);
    if (!run->residues)
        return MS_FAIL_NO_MEMORY(context);
    ms_progress_phase(context, 0, 0.4 * head_share);
    MS_TRY(ms_remainder_tree_new(context, run->moduli, run->modulus_count, &run->tree));
    ms_progress_phase(context, 0.4 * head_share, 0.85 * head_share);
    MS_TRY(find_residues(context, run));
    const double start = 0.85 * head_share, step = (1 - start) / (double)run->length;
    for (uint64_t i = 0; i < run->length; i++) {
        ms_progress_phase(context, start + step * (double)i, start + step * (double)(i + 1));
        if (i < run->head)
            MS_TRY(ms_solve_congruences(context, run->tree, run->residues + i * run->modulus_count,
                                        term_at(run, i)));
        else
            apply_recurrence(run, i);
        MS_TRY(run->taker->take_integer(run->taker->user, run->first + i, term_at(run, i)));
        MS_TRY(ms_progress(context, 1));
    }
    return MS_OK;
}

ms_status ms_exact_range(ms_context *context, const ms_series *series, ms_size_bound bound,
                         uint64_t first, uint64_t last, const ms_exact_taker *taker) {
    exact_run run = {series, taker, first, last - first + 1};
    run.head = (size_t)MS_MIN(run.length, ms_series_head(series));
    MS_TRY(
        ms_require_memory(context, (56 + 4 * (double)run.head) * ms_bound_bits(bound, last) / 8));
    run.terms = calloc(run.head + 1, sizeof *run.terms);
    if (!run.terms)
        return MS_FAIL_NO_MEMORY(context);
    for (size_t i = 0; i <= run.head; i++)
        mpz_init(run.terms[i]);
    const ms_status status = run_exactly(context, &run, ms_bound_bits(bound, first + run.head));
    ms_progress_phase(context, 0, 1);
    for (size_t i = 0; i <= run.head; i++)
        mpz_clear(run.terms[i]);
    free(run.terms);
    free(run.moduli);
    free(run.residues);
    ms_remainder_tree_free(run.tree);
    return status;
}

/* ---- Residues ------------------------------------------------------------------------------ */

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
