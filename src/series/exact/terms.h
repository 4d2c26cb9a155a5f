/* Exact terms as integers, each at about the cost of a long multiplication or several. */
#ifndef MS_SERIES_EXACT_TERMS_H
#define MS_SERIES_EXACT_TERMS_H

#include "series/exact/rational.h"

/* One or more consecutive terms. */
typedef struct {
    uint64_t first, count;
    ms_integer_fn *take;
    void *user;
    uint64_t whole_first, whole_count; /* the range that they are part of, for progress */
    size_t at_once;                    /* how many terms' residues may be held */
} ms_stretch;

/* The bytes that ms_rational_terms needs for terms up to this one, however many. */
double ms_memory_for_terms(const ms_context *context, const ms_rational *series, uint64_t last);

/* By the cheaper of the two methods below. It sets at_once. */
ms_status ms_rational_terms(ms_context *context, const ms_rational *series, ms_stretch asked);

ms_status ms_terms_by_powering(ms_context *context, const ms_rational *series,
                               const ms_stretch *asked);
ms_status ms_terms_by_residues(ms_context *context, const ms_rational *series,
                               const ms_stretch *asked);

/* Later reports cover this part of the work on term n. */
static inline void ms_stretch_phase(ms_context *context, const ms_stretch *asked, uint64_t n,
                                    double start, double end) {
    const double before = (double)(n - asked->whole_first), count = (double)asked->whole_count;
    ms_progress_phase(context, (before + start) / count, (before + end) / count);
}

/* A taker reports its progress through the whole range. */
static inline ms_status ms_stretch_hand_over(ms_context *context, const ms_stretch *asked,
                                             uint64_t n, const mpz_t term) {
    ms_progress_phase(context, 0, 1);
    return asked->take(asked->user, n, term);
}

#endif
