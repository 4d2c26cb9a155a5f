/* Turning a long number into decimal costs more than computing it does, so the recurrence is run
 * in limbs of eight decimal digits, and printing needs no conversion.
 *
 * A coefficient of Q is cut into limbs too. Each is a tap: a small multiplier for one earlier term,
 * shifted. Taps are summed in vectors with no carries, which one pass settles when a word might
 * overflow. The size bound tells how many limbs a term has, so nothing is tested on the way.
 *
 * The terms that it starts from come from terms.h, and so does all of a range that is no longer
 * than those, or whose recurrence would not fit in memory. */
#include "series/exact/terms.h"

#include <stdlib.h>

#include <flint/fmpz_vec.h>

#include "base/decimal.h"
#include "base/digits.h"
#include "base/memory.h"
#include "base/parallel.h"
#include "base/word.h"
#include "series/exact/taps.h"

#define RADIX ((int64_t)MS_TEN_TO_8)
#define LIMB_BITS 26.5 /* log2(RADIX), rounded down */
#define SUM_LIMIT (INT64_C(1) << 62)

enum { TAPS_WORTH_THREADS = 400, TERMS_AT_ONCE = 32 };

typedef struct {
    size_t lag, shift;
    int32_t multiplier;
} tap;

typedef struct {
    ms_context *context;
    const ms_rational *series;
    const ms_exact_taker *taker;
    bool jumps; /* to its first terms */
    tap *taps;
    size_t tap_count;
    size_t at_once;   /* terms whose distant taps are summed side by side */
    size_t near_taps; /* those that reach into these terms */
    int32_t *ring;    /* the last terms, each after `margin` zeros that shifted taps read */
    size_t rows, margin, stride;
    int64_t *sums;        /* a stride of them for each term in hand */
    uint64_t first, next; /* the n of the ring's first row, and of the terms in hand */
} recurrence;

static size_t limbs_at(const ms_rational *series, uint64_t n) {
    const uint64_t limbs = (uint64_t)(ms_bound_bits(series->bound, n) / LIMB_BITS) + 1;
    return ms_divide_up(limbs, MS_TAP_BLOCK) * MS_TAP_BLOCK;
}

static int32_t *row(const recurrence *r, size_t place) {
    return r->ring + place * r->stride + r->margin;
}

static size_t place_of(const recurrence *r, uint64_t n) {
    return (n - r->first) % r->rows;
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
        r->near_taps = lag < r->at_once ? r->tap_count : r->near_taps;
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

/* Adds some taps to the settled sums of a term in hand, and settles them again. */
static void add_taps(const recurrence *r, uint64_t n, const tap *next, const tap *end) {
    const size_t place = place_of(r, n), width = limbs_at(r->series, n);
    int64_t *sums = r->sums + (n - r->next) * r->stride;
    for (int64_t load = 0; next < end;) {
        ms_tap_batch batch;
        for (batch.count = 0; batch.count < MS_TAP_BATCH && next < end; next++) {
            const size_t earlier = place - next->lag + (place < next->lag ? r->rows : 0);
            batch.sources[batch.count] = row(r, earlier) - next->shift;
            batch.multipliers[batch.count++] = next->multiplier;
            load += abs(next->multiplier);
        }
        ms_add_taps(r->context->kernel, sums, &batch, width);
        if (next == end || load > SUM_LIMIT / RADIX - MS_TAP_BATCH * RADIX) {
            settle_carries(sums, row(r, place), width);
            load = 0;
        }
    }
}

static ms_status distant_taps_job(void *user, const ms_job *job) {
    const recurrence *r = user;
    const uint64_t n = r->next + job->index;
    const size_t width = limbs_at(r->series, n);
    memset(r->sums + job->index * r->stride, 0, width * sizeof *r->sums);
    if (r->tap_count == 0)
        memset(row(r, place_of(r, n)), 0, width * sizeof *r->ring);
    add_taps(r, n, r->taps + r->near_taps, r->taps + r->tap_count);
    return MS_OK;
}

static ms_status hand_over(const recurrence *r, uint64_t n) {
    ms_decimal term = {row(r, place_of(r, n)), limbs_at(r->series, n)};
    while (term.length > 1 && term.limbs[term.length - 1] == 0)
        term.length--;
    return r->taker->take_decimal(r->taker->user, term);
}

static ms_status take_first_term(void *user, uint64_t n, const mpz_t term) {
    const recurrence *r = user;
    int32_t *limbs = row(r, place_of(r, n));
    ms_buffer digits = {0};
    const ms_status status = ms_add_digits(r->context, &digits, term);
    for (size_t i = 0; i < digits.length; i++) {
        int32_t *limb = &limbs[(digits.length - 1 - i) / MS_LIMB_DIGITS];
        *limb = *limb * 10 + (digits.bytes[i] - '0');
    }
    ms_buffer_free(&digits);
    return status == MS_OK ? hand_over(r, n) : status;
}

/* One jump gives all the first terms, and is the quicker way unless the recurrence is long. But it
 * holds a dozen long numbers for each, which only a short recurrence or short numbers excuse. */
static double jump_bytes(const recurrence *r) {
    return 13 * (double)ms_rational_head(r->series) * ms_bound_bits(r->series->bound, r->first) / 8;
}

static bool prefers_jump(const recurrence *r) {
    enum { SHORT_ORDER = 12, LONG_ORDER = 100, FEW_BYTES = 64 << 20 };
    const size_t order = ms_rational_order(r->series);
    return r->first <= ms_rational_head(r->series) || order <= SHORT_ORDER ||
           (order <= LONG_ORDER && jump_bytes(r) <= FEW_BYTES);
}

static ms_status jump_to_start(recurrence *r, size_t given) {
    fmpz *window = _fmpz_vec_init((slong)r->rows);
    mpz_t number;
    mpz_init_set_ui(number, r->first);
    ms_progress_phase(r->context, 0, 0);
    ms_status status = ms_rational_window(r->context, r->series, number, 0, window, given);
    ms_progress_phase(r->context, 0, 1);
    for (size_t i = 0; status == MS_OK && i < given; i++) {
        fmpz_get_mpz(number, window + i);
        status = take_first_term(r, r->first + i, number);
    }
    mpz_clear(number);
    _fmpz_vec_clear(window, (slong)r->rows);
    return status;
}

static ms_status run(recurrence *r, uint64_t last) {
    const size_t given = ms_rational_head(r->series);
    const ms_stretch start = {r->first, given, take_first_term, r, r->first, last - r->first + 1};
    make_taps(r);
    MS_TRY(r->jumps ? jump_to_start(r, given) : ms_rational_terms(r->context, r->series, start));
    for (r->next = r->first + given; r->next <= last; r->next += r->at_once) {
        const uint64_t count = MS_MIN(r->at_once, last - r->next + 1);
        MS_TRY(ms_parallel_quietly(r->context, count, distant_taps_job, r, (ms_sink){0}));
        for (uint64_t n = r->next; n < r->next + count; n++) {
            add_taps(r, n, r->taps, r->taps + r->near_taps);
            MS_TRY(hand_over(r, n));
        }
    }
    return MS_OK;
}

/* Chooses the ring's sizes. False if it does not fit in memory. */
static bool lay_out(recurrence *r, uint64_t last) {
    const ms_rational *series = r->series;
    const size_t head = ms_rational_head(series), words = series->words.width;
    const bool is_heavy = ms_rational_order(series) * words > TAPS_WORTH_THREADS &&
                          ms_context_threads(r->context) > 1;
    r->at_once = is_heavy ? TERMS_AT_ONCE : 1;
    r->margin = ms_divide_up(3 * words, MS_TAP_BLOCK) * MS_TAP_BLOCK;
    r->rows = head + r->at_once;
    r->stride = r->margin + limbs_at(series, last) + MS_TAP_BLOCK / 2; /* off a power of two */
    /* Some rows more are for the sums and the text. */
    const double row_bytes = (double)(r->stride * sizeof *r->ring);
    const double bytes = (double)(r->rows + 2 * r->at_once + 6) * row_bytes;
    r->jumps = prefers_jump(r) && ms_fits_memory(r->context, bytes + jump_bytes(r));
    return r->jumps || ms_fits_memory(r->context, bytes + ms_memory_for_terms(r->context, series,
                                                                              r->first + head));
}

ms_status ms_rational_range(ms_context *context, const ms_rational *series, uint64_t first,
                            uint64_t last, const ms_exact_taker *taker) {
    const uint64_t count = last - first + 1;
    recurrence r = {.context = context, .series = series, .taker = taker, .first = first};
    if (count <= MS_MAX(1, ms_rational_head(series)) || !lay_out(&r, last))
        return ms_rational_terms(
            context, series,
            (ms_stretch){first, count, taker->take_integer, taker->user, first, count});
    r.taps = calloc(ms_rational_order(series) * r.margin + 1, sizeof *r.taps);
    r.ring = calloc(r.rows * r.stride, sizeof *r.ring);
    r.sums = calloc(r.at_once * r.stride, sizeof *r.sums);
    const ms_status status =
        r.taps && r.ring && r.sums ? run(&r, last) : MS_FAIL_NO_MEMORY(context);
    free(r.taps);
    free(r.ring);
    free(r.sums);
    return status;
}
