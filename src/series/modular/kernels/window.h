/* Consecutive far terms for little more than the cost of one, with a modulus in each lane. loops.h
 * includes it.
 *
 * Halving gives 1/Q(x) = Q(-x) / Q'(x^2), where Q' is the next denominator. So a window of 1/Q near
 * n follows from one of 1/Q' near n / 2, of about the same length. Denominators are kept on the way
 * down to n = 0, and the window is carried back up. P is multiplied in last. */
#ifndef MS_SERIES_MODULAR_KERNELS_WINDOW_H
#define MS_SERIES_MODULAR_KERNELS_WINDOW_H

/* Some coefficients, each `step` after the last. */
typedef struct {
    lanes *first;
    size_t count, step;
} spaced;

/* Sets out[i] to the sum of taps[j] * x[i - j]. It reads up to BLOCK places further in x. */
KERNEL_ENTRY void convolve(spaced out, spaced taps, const lanes *x, const divisor *by) {
    for (size_t i = 0; i < out.count; i += BLOCK) {
        uint64_t sums[LANES * BLOCK] = {0};
        for (size_t first = 0; first < taps.count; first += MAX_PRODUCTS) {
            total totals[BLOCK] = {0};
            for (size_t j = first; j < MS_MIN(taps.count, first + MAX_PRODUCTS); j++)
                add_row(totals, BLOCK, taps.first[j * taps.step], (const uint64_t *)(x + i - j));
            add_totals(sums, BLOCK, totals, by);
        }
        MS_UNROLL
        for (size_t k = 0; k < BLOCK; k++)
            if (i + k < out.count)
                out.first[(i + k) * out.step] = load(sums + k * LANES);
    }
}

/* Coefficients past x^n do not matter. */
KERNEL size_t length_up_to(uint64_t n, size_t length) {
    return (size_t)MS_MIN(length - 1, n) + 1;
}

/* Sets `length` coefficients of 1/Q, which end with x^n at *end, from 1/Q' up to x^(n/2). */
KERNEL void double_window(lanes *end, size_t length, uint64_t n, spaced mirror,
                          const lanes *halved_end, const divisor *by) {
    length = length_up_to(n, length);
    for (size_t back = 0; back < 2 && back < length; back++) {
        const size_t count = (length - back + 1) / 2, parity = (n - back) % 2;
        const size_t halved_back = (size_t)(n / 2 - (n - back) / 2) + count - 1;
        convolve((spaced){end - back - 2 * (count - 1), count, 2},
                 (spaced){mirror.first + parity, (mirror.count + 1 - parity) / 2, 2},
                 halved_end - halved_back, by);
    }
}

KERNEL_ENTRY void far_windows(const ms_series *series, const ms_window_query *query,
                              void *scratch) {
    uint64_t words[LANES];
    for (size_t lane = 0; lane < LANES; lane++)
        words[lane] = query->moduli[MS_MIN(lane, query->modulus_count - 1)];
    const divisor by = make_divisor(words);
    const uint64_t last = query->first + query->length - 1;
    const size_t levels = ms_bit_length(last), q_length = series->denominator_length;
    const size_t p_length = series->numerator_length, room = ms_window_room(series, query->length);
    lanes *const windows = scratch, *const p = windows + 2 * room, *const mirrors = p + p_length;
    lanes *q = mirrors + levels * q_length, *next_q = q + q_length;
    lanes *const spare = next_q + q_length;
    for (size_t lane = 0; lane < LANES; lane++) {
        load_residues(p, lane, series->numerator, p_length, series->width, words[lane]);
        load_residues(q, lane, series->denominator, q_length, series->width, words[lane]);
    }

    /* Places before x^0 must read as zero. A window only grows, so they stay untouched. */
    memset(windows, 0, 2 * room * sizeof *windows);
    lanes *end = windows + room - 1 - BLOCK, *other_end = end + room;
    *end = q[0];
    for (size_t level = 0; level < levels; level++) {
        lanes *const mirror = mirrors + level * q_length;
        const size_t length = length_up_to(last >> level, q_length);
        for (size_t i = 0; i < length; i++)
            mirror[i] = i % 2 ? subtract((lanes){0}, q[i], by.m) : q[i];
        half_product(next_q, q, mirror, length, MIRRORED, &by, spare);
        exchange(&q, &next_q);
    }
    for (size_t level = levels; level-- > 0;) {
        const uint64_t n = last >> level;
        const size_t length =
            q_length + 2 + (size_t)((uint64_t)(p_length + query->length) >> level);
        exchange(&end, &other_end);
        double_window(end, length, n,
                      (spaced){mirrors + level * q_length, length_up_to(n, q_length)}, other_end,
                      &by);
    }

    lanes *const terms = other_end + 1 - query->length;
    convolve((spaced){terms, query->length, 1}, (spaced){p, p_length, 1}, end + 1 - query->length,
             &by);
    for (size_t i = 0; i < query->length; i++)
        memcpy(query->answers + i * query->stride, &terms[i], query->modulus_count * sizeof *words);
}

#endif
