/* No exact term leaves before it agrees with its residue by a spare modulus. That residue shares no
 * long arithmetic with the term, nor its size bound, so a slip in either passes once in 10^16
 * times. Both come from one series, which the tests and selftest hold against the carry. */
#include <stdlib.h>

#include "series/exact/terms.h"
#include "series/residue.h"

enum { RESIDUES_AT_ONCE = 1 << 16 };

typedef struct {
    ms_context *context;
    const ms_series *series;
    const ms_exact_taker *taker;
    uint64_t next, last; /* of the terms */
    uint64_t *residues;
    size_t found, used;
} checker;

static ms_status compare(ms_context *context, uint64_t residue, uint64_t wanted) {
    return residue == wanted ? MS_OK : MS_ERROR(context, MS_INTERNAL, "count.failed-check");
}

ms_status ms_check_term(ms_context *context, const mpz_t term, uint64_t residue) {
    return compare(context, ms_word_remainder(term, MS_SPARE_MODULUS), residue);
}

/* The spare modulus divides 10^48 - 1, so limbs that are six apart have the same weight. */
static uint64_t decimal_residue(ms_decimal term) {
    enum { PERIOD = 6 };
    uint64_t sums[PERIOD] = {0};
    size_t i = 0;
    for (; i + PERIOD <= term.length; i += PERIOD)
        for (size_t j = 0; j < PERIOD; j++)
            sums[j] += (uint32_t)term.limbs[i + j];
    for (size_t j = 0; i + j < term.length; j++)
        sums[j] += (uint32_t)term.limbs[i + j];
    uint64_t residue = 0;
    for (size_t j = PERIOD; j > 0; j -= 2) {
        const ms_u128 sum =
            ((ms_u128)residue * MS_TEN_TO_8 + sums[j - 1]) * MS_TEN_TO_8 + sums[j - 2];
        residue = ms_remainder((uint64_t)(sum >> 64), (uint64_t)sum, MS_SPARE_MODULUS);
    }
    return residue;
}

static ms_status keep_residues(void *user, const uint64_t *residues, size_t count) {
    checker *check = user;
    memcpy(check->residues + check->found, residues, count * sizeof *residues);
    check->found += count;
    return MS_OK;
}

/* Makes residues[used] the next term's. A context of its own keeps this out of the progress. */
static ms_status find_residue(checker *check) {
    if (check->used < check->found)
        return MS_OK;
    ms_context quiet;
    ms_context_init_worker(&quiet, check->context);
    check->used = check->found = 0;
    const uint64_t count = MS_MIN(RESIDUES_AT_ONCE, check->last - check->next + 1);
    const ms_status status = ms_modular_range(&quiet, check->series, MS_WORD(check->next), count,
                                              MS_SPARE_MODULUS, keep_residues, check);
    check->next += count;
    return status == MS_OK ? MS_OK : MS_FAIL_AGAIN(check->context, status, quiet.failure);
}

static ms_status check_integer(void *user, uint64_t n, const mpz_t term) {
    checker *check = user;
    MS_TRY(find_residue(check));
    MS_TRY(ms_check_term(check->context, term, check->residues[check->used++]));
    return check->taker->take_integer(check->taker->user, n, term);
}

static ms_status check_decimal(void *user, ms_decimal term) {
    checker *check = user;
    MS_TRY(find_residue(check));
    MS_TRY(compare(check->context, decimal_residue(term), check->residues[check->used++]));
    return check->taker->take_decimal(check->taker->user, term);
}

ms_status ms_exact_range(ms_context *context, const ms_series *series, ms_size_bound bound,
                         uint64_t first, uint64_t last, const ms_exact_taker *taker) {
    const uint64_t count = last - first + 1;
    checker check = {context, series, taker, first, last};
    check.residues = calloc((size_t)MS_MIN(RESIDUES_AT_ONCE, count), sizeof *check.residues);
    if (!check.residues)
        return MS_FAIL_NO_MEMORY(context);
    const ms_stretch asked = {series, bound, first, count, check_integer, &check, first, count};
    const ms_status status = ms_unchecked_range(context, asked, check_decimal);
    free(check.residues);
    return status;
}
