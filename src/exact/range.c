/* Turning a long number into decimal costs more than computing it does, so the recurrence is run
 * in limbs of eight decimal digits, and printing needs no conversion.
 *
 * A coefficient of Q is cut into limbs too. Each is a tap: a small multiplier for one earlier term,
 * shifted. Taps are summed in vectors with no carries, which one pass settles when a word might
 * overflow. The size bound tells how many limbs a term has, so nothing is tested on the way. */
#include "exact/range.h"

#include <stdlib.h>

#include <flint/fmpz_vec.h>

#include "base/decimal.h"
#include "base/memory.h"
#include "base/word.h"
#include "exact/taps.h"

#define RADIX ((int64_t)MS_TEN_TO_8)
#define LIMB_BITS 26.5 /* log2(RADIX), rounded down */
#define SUM_LIMIT (INT64_C(1) << 62)

typedef struct {
    size_t lag, shift;
    int32_t multiplier;
} tap;

typedef struct {
    const ms_rational *series;
    ms_kernel kernel;
    tap *taps;
    size_t tap_count;
    int32_t *ring; /* the last terms, each after `margin` zeros that shifted taps read */
    size_t rows, margin, stride;
    int64_t *sums;
} recurrence;

char *ms_put_decimal(char *out, ms_decimal number) {
    out = ms_put_up_to_8_digits(out, (uint64_t)number.limbs[number.length - 1]);
    for (size_t i = number.length - 1; i-- > 0;)
        out = ms_put_8_digits(out, (uint64_t)number.limbs[i]);
    return out;
}

static size_t limbs_at(const ms_rational *series, uint64_t n) {
    const uint64_t limbs = (uint64_t)(ms_bound_bits(series->bound, n) / LIMB_BITS) + 1;
    return ms_parts(limbs, MS_TAP_BLOCK) * MS_TAP_BLOCK;
}

static int32_t *row(const recurrence *r, size_t place) {
    return r->ring + place * r->stride + r->margin;
}

/* Limbs of either sign are half the size, so twice as many can be summed. */
static void make_taps(recurrence *r) {
    fmpz_t rest;
    fmpz_init(rest);
    for (size_t lag = 1; lag <= ms_rational_order(r->series); lag++) {
        fmpz_neg(rest, r->series->denominator->coeffs + lag);
        for (size_t shift = 0; !fmpz_is_zero(rest); shift++) {
            fmpz_add_ui(rest, rest, RADIX / 2);
            const int64_t limb = (int64_t)fmpz_fdiv_ui(rest, RADIX) - RADIX / 2;
            fmpz_fdiv_q_ui(rest, rest, RADIX);
            if (limb != 0)
                r->taps[r->tap_count++] = (tap){lag, shift, (int32_t)limb};
        }
    }
    fmpz_clear(rest);
}

/* Leaves every sum in 0..RADIX-1. What carries out of the top is a multiple of a power of ten that
 * the finished term is below, so it cannot matter. */
static void settle_carries(int64_t *sums, int32_t *term, size_t width) {
    const uint64_t lift = (uint64_t)(SUM_LIMIT / RADIX * 2); /* keeps the dividend positive */
    uint64_t carry = lift;
    for (size_t i = 0; i < width; i++) {
        int64_t *sum = &sums[ms_sum_place(i)];
        const uint64_t value = (uint64_t)*sum + lift * (RADIX - 1) + carry;
        carry = value / RADIX;
        *sum = term[i] = (int32_t)(value - carry * RADIX);
    }
}

static void compute_term(const recurrence *r, size_t place, size_t width) {
    memset(r->sums, 0, width * sizeof *r->sums);
    int64_t load = 0;
    for (const tap *next = r->taps; next < r->taps + r->tap_count;) {
        if (load > SUM_LIMIT / RADIX - MS_TAP_BATCH * RADIX) {
            settle_carries(r->sums, row(r, place), width);
            load = 0;
        }
        ms_tap_batch batch;
        for (batch.count = 0; batch.count < MS_TAP_BATCH && next < r->taps + r->tap_count; next++) {
            const size_t earlier = place - next->lag + (place < next->lag ? r->rows : 0);
            batch.sources[batch.count] = row(r, earlier) - next->shift;
            batch.multipliers[batch.count++] = next->multiplier;
            load += abs(next->multiplier);
        }
        ms_add_taps(r->kernel, r->sums, &batch, width);
    }
    settle_carries(r->sums, row(r, place), width);
}

static void set_limbs(int32_t *limbs, const fmpz_t value) {
    char *digits = fmpz_get_str(NULL, 10, value);
    for (size_t length = strlen(digits), i = 0; i < length; i++) {
        int32_t *limb = &limbs[(length - 1 - i) / MS_LIMB_DIGITS];
        *limb = *limb * 10 + (digits[i] - '0');
    }
    flint_free(digits);
}

static ms_status hand_over(const int32_t *limbs, size_t width, ms_decimal_fn *take, void *user) {
    while (width > 1 && limbs[width - 1] == 0)
        width--;
    return take(user, (ms_decimal){limbs, width});
}

static ms_status run(ms_context *context, const recurrence *r, uint64_t first, uint64_t last,
                     ms_decimal_fn *take, void *user) {
    const size_t given = r->rows - 1;
    fmpz *window = _fmpz_vec_init((slong)r->rows);
    mpz_t start;
    mpz_init_set_ui(start, first);
    ms_status status = ms_rational_window(context, r->series, start, 0, window, given);
    mpz_clear(start);
    for (uint64_t n = first; status == MS_OK && n <= last; n++) {
        const size_t place = (n - first) % r->rows, width = limbs_at(r->series, n);
        if (n - first < given)
            set_limbs(row(r, place), window + place);
        else
            compute_term(r, place, width);
        status = hand_over(row(r, place), width, take, user);
    }
    _fmpz_vec_clear(window, (slong)r->rows);
    return status;
}

ms_status ms_rational_range(ms_context *context, const ms_rational *series, uint64_t first,
                            uint64_t last, ms_decimal_fn *take, void *user) {
    const size_t width = limbs_at(series, last), order = ms_rational_order(series);
    recurrence r = {.series = series,
                    .kernel = context->kernel,
                    .rows = MS_MIN(ms_rational_head(series), last - first + 1) + 1,
                    .margin = ms_parts(3 * series->words.width, MS_TAP_BLOCK) * MS_TAP_BLOCK};
    r.stride = r.margin + width + MS_TAP_BLOCK / 2; /* off a power of two, for the caches */
    const double jump_bytes =
        (double)(12 * order + r.rows) * ms_bound_bits(series->bound, first) / 8;
    MS_TRY(ms_require_memory(context, jump_bytes + 4.0 * (double)(r.rows + 8) * (double)r.stride,
                             "this exact range"));
    r.taps = calloc(order * r.margin + 1, sizeof *r.taps);
    r.ring = calloc(r.rows * r.stride, sizeof *r.ring);
    r.sums = calloc(width, sizeof *r.sums);
    ms_status status = r.taps && r.ring && r.sums ? MS_OK : MS_FAIL_NO_MEMORY(context);
    if (status == MS_OK) {
        make_taps(&r);
        status = run(context, &r, first, last, take, user);
    }
    free(r.taps);
    free(r.ring);
    free(r.sums);
    return status;
}
