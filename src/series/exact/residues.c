/* Exact terms from their residues.
 *
 * A residue costs log n steps of the lane kernel, on words, and a term of b bits needs about b / 52
 * of them. So the order of the recurrence never multiplies a long number, and the only long
 * arithmetic is one Chinese remaindering. Consecutive terms share the moduli and their tree, and
 * several at a time share the work of their residues. */
#include <stdlib.h>
#include <string.h>

#include "series/exact/terms.h"

#include "base/parallel.h"
#include "base/word.h"
#include "series/congruences/moduli.h"
#include "series/congruences/remaindering.h"
#include "series/exact/split.h"

typedef struct {
    ms_split split;
    uint64_t *moduli;
    size_t modulus_count;
    ms_remainder_tree *tree;
    uint64_t first; /* of the terms in hand */
    size_t count;
    uint64_t *residues; /* a row for each of them */
} workshop;

enum { MODULI_PER_JOB = 64 };

/* Adds one part to the terms in hand, for the window's moduli, which start at `column`. */
static ms_status add_part(ms_context *context, const workshop *shop, const ms_part *part,
                          ms_window_query window, size_t column) {
    const size_t step = (size_t)1 << part->shift, skipped = (part->low_bits - shop->first) % step;
    if (skipped >= shop->count)
        return MS_OK;
    window.first = (shop->first + skipped) >> part->shift;
    window.length = ms_divide_up(shop->count - skipped, step);
    MS_TRY(ms_series_windows(context, &part->series.words, window));
    for (size_t i = 0; i < window.length; i++) {
        uint64_t *sums = shop->residues + (skipped + i * step) * shop->modulus_count + column;
        for (size_t j = 0; j < window.modulus_count; j++) {
            sums[j] += window.answers[i * window.stride + j];
            sums[j] -= sums[j] < window.moduli[j] ? 0 : window.moduli[j];
        }
    }
    return MS_OK;
}

static ms_status residues_job(void *user, const ms_job *job) {
    const workshop *shop = user;
    const size_t column = job->index * MODULI_PER_JOB;
    const size_t width = MS_MIN(MODULI_PER_JOB, shop->modulus_count - column);
    const ms_window_query window = {.moduli = shop->moduli + column,
                                    .modulus_count = width,
                                    .answers = calloc(shop->count * width, sizeof(uint64_t)),
                                    .stride = width};
    ms_status status = window.answers ? MS_OK : MS_FAIL_NO_MEMORY(job->context);
    for (size_t i = 0; status == MS_OK && i < shop->split.count; i++)
        status = add_part(job->context, shop, &shop->split.parts[i], window, column);
    free(window.answers);
    return status;
}

/* All that the terms share is counted as progress on the first of them. */
static const double TREE_DONE = 0.4, RESIDUES_DONE = 0.85;

static ms_status find_terms(ms_context *context, workshop *shop, const ms_stretch *asked,
                            size_t at_once, mpz_t term) {
    for (size_t i = 0; i < asked->count; i++) {
        const uint64_t n = asked->first + i;
        if (i % at_once == 0) {
            shop->first = n;
            shop->count = MS_MIN(at_once, asked->count - i);
            memset(shop->residues, 0, shop->count * shop->modulus_count * sizeof *shop->residues);
            ms_stretch_phase(context, asked, n, TREE_DONE, RESIDUES_DONE);
            MS_TRY(ms_parallel_for(context, ms_divide_up(shop->modulus_count, MODULI_PER_JOB),
                                   residues_job, shop));
        }
        ms_stretch_phase(context, asked, n, RESIDUES_DONE, 1);
        MS_TRY(ms_solve_congruences(context, shop->tree,
                                    shop->residues + i % at_once * shop->modulus_count, term));
        mpz_tdiv_q(term, term, shop->split.scale);
        MS_TRY(ms_stretch_hand_over(context, asked, n, term));
    }
    return MS_OK;
}

static ms_status run_workshop(ms_context *context, workshop *shop, const ms_rational *series,
                              const ms_stretch *asked, mpz_t term) {
    const uint64_t last = asked->first + asked->count - 1;
    MS_TRY(ms_split_init(context, &shop->split, series, asked->first, last));
    const double sum_bits =
        ms_bound_bits(series->bound, last) + (double)mpz_sizeinbase(shop->split.scale, 2);
    MS_TRY(ms_find_moduli(context, ms_series_best_modulus_bits(context->kernel), sum_bits,
                          &shop->moduli, &shop->modulus_count));
    ms_stretch_phase(context, asked, asked->first, 0, TREE_DONE);
    MS_TRY(ms_remainder_tree_new(context, shop->moduli, shop->modulus_count, &shop->tree));
    const size_t at_once = ms_divide_up(asked->count, ms_divide_up(asked->count, asked->at_once));
    shop->residues = malloc(at_once * shop->modulus_count * sizeof *shop->residues);
    return shop->residues ? find_terms(context, shop, asked, at_once, term)
                          : MS_FAIL_NO_MEMORY(context);
}

ms_status ms_terms_by_residues(ms_context *context, const ms_rational *series,
                               const ms_stretch *asked) {
    workshop shop = {0};
    mpz_t term;
    mpz_init(term);
    const ms_status status = run_workshop(context, &shop, series, asked, term);
    mpz_clear(term);
    free(shop.residues);
    ms_remainder_tree_free(shop.tree);
    free(shop.moduli);
    ms_split_clear(&shop.split);
    return status;
}
