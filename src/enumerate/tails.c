/* After the residue r, the digit d leads to the residue r * base + d. So the best over all digits
 * is first found for every value of r * base, where each digit is one pass of vector maxima over an
 * earlier row, shifted. One more pass then picks out every base-th value. Entries are as narrow as
 * the lengths allow.
 *
 * A row needs only the few before it. So a large table is cut into segments, and keeps just the
 * last rows of each as a checkpoint, from which the next segment is made again when it is wanted.
 * That doubles the time, and leaves about the square root of the rows. */
#include "enumerate/tails.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/word.h"

enum { WHOLE_TABLE_BYTES = 1 << 25, ENTRIES_PER_REPORT = 1 << 20 };

// NOLINTBEGIN(bugprone-macro-parentheses): the argument is a type
#define DEFINE_FILL_ROW(name, entry)                                                               \
    static void name##_raise(entry *restrict best, const entry *restrict other, size_t count) {    \
        for (size_t i = 0; i < count; i++)                                                         \
            best[i] = (entry)MS_MAX(best[i], other[i]);                                            \
    }                                                                                              \
                                                                                                   \
    static void name(const ms_tails *tails, uint32_t matches) {                                    \
        const ms_checked_rules *rules = tails->rules;                                              \
        const size_t modulus = tails->modulus, base = rules->pattern.base;                         \
        entry *restrict best = memset(tails->scratch, 0, modulus * sizeof(entry));                 \
        for (unsigned digit = 0, shift = 0; digit < base; digit++, shift++) {                      \
            shift = shift == modulus ? 0 : shift; /* the digit, reduced */                         \
            if (!ms_is_usable(rules, digit) || rules->digit_matches[digit] > matches)              \
                continue;                                                                          \
            const entry *onward = ms_tails_row(tails, matches - rules->digit_matches[digit]);      \
            name##_raise(best, onward + shift, modulus - shift);                                   \
            name##_raise(best + modulus - shift, onward, shift);                                   \
        }                                                                                          \
        const ms_direction direction = tails->direction;                                           \
        for (size_t i = 0; i < modulus; i++)                                                       \
            best[i] = (entry)(best[i] ? best[i] + direction : 0);                                  \
        entry *restrict row = ms_tails_row(tails, matches);                                        \
        for (size_t lap = 0, residue = 0, at = 0; lap < base; lap++, at -= modulus) {              \
            MS_UNROLL                                                                              \
            for (; at < modulus; at += base)                                                       \
                row[residue++] = best[at];                                                         \
        }                                                                                          \
        if (matches == 0 || rules->at_most) /* a multiple may stop here */                         \
            row[0] = (entry)MS_MAX(row[0], tails->empty_score);                                    \
    }
// NOLINTEND(bugprone-macro-parentheses)

DEFINE_FILL_ROW(fill_narrow_row, uint8_t)
DEFINE_FILL_ROW(fill_middle_row, int16_t)
DEFINE_FILL_ROW(fill_wide_row, int32_t)

static void fill_row(const ms_tails *tails, uint32_t matches) {
    (tails->entry_size == 1   ? fill_narrow_row
     : tails->entry_size == 2 ? fill_middle_row
                              : fill_wide_row)(tails, matches);
}

static uint32_t rows_kept(const ms_tails *tails, unsigned segment_bits) {
    const uint32_t checkpoint = tails->rules->dearest, shared = (1U << segment_bits) - checkpoint;
    return MS_MIN(tails->last + 1, shared + ((tails->last >> segment_bits) + 1) * checkpoint);
}

static unsigned choose_segment_bits(const ms_tails *tails, double row_bytes) {
    const unsigned dearest = tails->rules->dearest, whole = ms_bit_length(tails->last + dearest);
    unsigned best = whole;
    if (row_bytes * tails->last > WHOLE_TABLE_BYTES)
        for (unsigned bits = ms_bit_length(dearest); bits < whole; bits++)
            best = rows_kept(tails, bits) < rows_kept(tails, best) ? bits : best;
    return best;
}

ms_status ms_tails_fill(ms_context *context, ms_tails *tails) {
    const int32_t highest = (int32_t)(tails->last / tails->rules->cheapest + 1);
    tails->empty_score = tails->direction == MS_UPWARDS ? 1 : highest;
    tails->entry_size = highest <= UINT8_MAX ? 1 : highest <= INT16_MAX ? 2 : 4;
    const size_t row_bytes = tails->modulus * tails->entry_size;
    tails->segment_bits = choose_segment_bits(tails, (double)row_bytes);
    tails->shared_rows = (1U << tails->segment_bits) - tails->rules->dearest;
    tails->current_segment = tails->last >> tails->segment_bits;

    const size_t rows = 1 + rows_kept(tails, tails->segment_bits);
    MS_TRY(ms_require_memory(context, (double)rows * (double)row_bytes));
    tails->scratch = malloc(rows * row_bytes);
    if (!tails->scratch)
        return MS_FAIL_NO_MEMORY(context);
    tails->rows = tails->scratch + row_bytes;

    const uint32_t rows_per_report = ENTRIES_PER_REPORT / tails->modulus + 1;
    const double share = tails->current_segment > 0 ? 0.5 : 1;
    for (uint32_t matches = 0; matches <= tails->last; matches++) {
        fill_row(tails, matches);
        if ((matches + 1) % rows_per_report == 0)
            MS_TRY(ms_progress(context, share * matches / (tails->last + 1)));
    }
    return MS_OK;
}

void ms_tails_clear(ms_tails *tails) {
    free(tails->scratch);
    *tails = (ms_tails){0};
}

ms_status ms_tails_reach(ms_context *context, ms_tails *tails, uint32_t matches) {
    const uint32_t segment = matches >> tails->segment_bits, first = segment << tails->segment_bits;
    if (segment == tails->current_segment)
        return MS_OK;
    for (uint32_t row = first; row < first + tails->shared_rows && row <= tails->last; row++)
        fill_row(tails, row);
    tails->current_segment = segment;
    return ms_progress(context, 1 - 0.5 * first / tails->last);
}
