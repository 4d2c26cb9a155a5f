/* The choice between powering and residues, and how much memory either may take. */
#include "series/exact/terms.h"

#include "base/memory.h"
#include "base/word.h"

/* Powering costs in proportion to the order, and remaindering nearly the same at any. */
static size_t powering_order(const ms_rational *series) {
    return ms_rational_order(series) / fmpz_poly_deflation(series->denominator);
}

static bool prefers_powering(const ms_context *context, const ms_rational *series) {
    static const size_t highest[] = {
        [MS_KERNEL_PORTABLE] = 24, [MS_KERNEL_AVX2] = 22, [MS_KERNEL_AVX512] = 18};
    return powering_order(series) <= highest[context->kernel];
}

double ms_memory_for_terms(const ms_context *context, const ms_rational *series, uint64_t last) {
    const double copies =
        prefers_powering(context, series) ? 16 + 5 * (double)powering_order(series) : 56;
    return copies * ms_bound_bits(series->bound, last) / 8;
}

/* Three terms' residues fit in the memory that making the tree has freed, and a few more are held
 * while they are small. Only hundreds of terms, or the start of a long range, take more than that.
 */
static size_t terms_at_once(const ms_context *context, const ms_rational *series,
                            ms_stretch asked) {
    enum { FEWEST = 3, FEW = 6, FEW_BYTES = 4 << 20, ROUNDS = 22, ROUNDS_IN_LONG_RANGE = 3 };
    const uint64_t last = asked.first + asked.count - 1;
    const double row_bytes = ms_bound_bits(series->bound, last) / 6 + 8;
    const double small_rows = MS_MAX(MS_MIN(FEW, FEW_BYTES / row_bytes), FEW_BYTES / row_bytes / 8);
    const bool starts_range =
        asked.count == ms_rational_head(series) && asked.count < asked.whole_count;
    size_t rows = ms_divide_up(asked.count, starts_range ? ROUNDS_IN_LONG_RANGE : ROUNDS);
    rows = MS_MIN(asked.count, MS_MAX(rows, (size_t)small_rows));
    const double other_bytes = ms_memory_for_terms(context, series, last);
    while (rows > FEWEST && !ms_fits_memory(context, other_bytes + (double)rows * row_bytes))
        rows /= 2;
    return MS_MAX(rows, FEWEST);
}

ms_status ms_rational_terms(ms_context *context, const ms_rational *series, ms_stretch asked) {
    enum { ENOUGH_TO_SHARE = 256 }; /* and so few that the first is about as long as the last */
    const uint64_t end = asked.first + asked.count;
    MS_TRY(ms_require_memory(context, ms_memory_for_terms(context, series, end - 1)));
    ms_status status = MS_OK;
    for (; status == MS_OK && asked.first < end; asked.first += asked.count) {
        asked.count = MS_MIN(end - asked.first, MS_MAX(ENOUGH_TO_SHARE, ms_rational_head(series)));
        if (prefers_powering(context, series)) {
            status = ms_terms_by_powering(context, series, &asked);
        } else {
            asked.at_once = terms_at_once(context, series, asked);
            status = ms_terms_by_residues(context, series, &asked);
        }
    }
    ms_progress_phase(context, 0, 1);
    return status;
}
