/* Consecutive far terms for little more than the cost of one, with a modulus in each lane. loops.h
 * includes it.
 *
 * Halving gives 1/Q(x) = Q(-x) / Q'(x^2), where Q' is the next denominator. So a window of 1/Q near
 * n follows from one of 1/Q' near n / 2, of about the same length. Denominators are kept on the way
 * down to n = 0, and the window is carried back up. P is multiplied in last. A series's two halves
 * have one denominator, so one window serves both. */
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

/* The last n, halved this many times. While it is long, all that matters is its parity. */
KERNEL uint64_t halved_n(const ms_window_query *query, size_t halvings) {
    const bool is_long = query->last_bits > halvings + 32;
    uint64_t n = is_long ? UINT32_MAX : 0;
    for (size_t bit = is_long ? halvings + 1 : query->last_bits; bit-- > halvings;)
        n = 2 * n + (query->last[bit / 64] >> bit % 64 & 1);
    return n;
}

KERNEL_ENTRY void far_windows(const ms_series *series, const ms_window_query *query,
                              void *scratch) {
    uint64_t words[LANES];
    for (size_t lane = 0; lane < LANES; lane++)
        words[lane] = query->moduli[MS_MIN(lane, query->modulus_count - 1)];
    const divisor by = make_divisor(words);
    const ms_series *start = ms_starting_series(series, 0);
    const size_t parities = series->halves ? 2 : 1;
    const size_t count =
        series->halves ? query->length / 2 + 1 : query->length; /* of each parity */
    const size_t first_bit = ms_first_bit(series);
    const size_t levels = MS_MAX(query->last_bits, first_bit) - first_bit;
    const size_t p_length = start->numerator_length, q_length = start->denominator_length;
    const size_t room = ms_window_room(start, query->length);
    lanes *const windows = scratch, *const p = windows + 2 * room, *const mirrors = p + p_length;
    lanes *q = mirrors + levels * q_length, *next_q = q + q_length;
    lanes *const spare = next_q + q_length;
    load_residues(q, start->denominator, q_length, start->width, &by);

    /* Places before x^0 must read as zero. A window only grows, so they stay untouched. */
    memset(windows, 0, 2 * room * sizeof *windows);
    lanes *end = windows + room - 1 - BLOCK, *other_end = end + room;
    *end = q[0];
    for (size_t level = 0; level < levels; level++) {
        lanes *const mirror = mirrors + level * q_length;
        const size_t length = length_up_to(halved_n(query, first_bit + level), q_length);
        for (size_t i = 0; i < length; i++)
            mirror[i] = i % 2 ? subtract((lanes){0}, q[i], by.m) : q[i];
        half_product(next_q, q, mirror, length, MIRRORED, &by, spare);
        exchange(&q, &next_q);
    }
    for (size_t level = levels; level-- > 0;) {
        const uint64_t n = halved_n(query, first_bit + level);
        const size_t length = q_length + 2 + ((p_length + count) >> MS_MIN(level, 31));
        exchange(&end, &other_end);
        double_window(end, length, n,
                      (spaced){mirrors + level * q_length, length_up_to(n, q_length)}, other_end,
                      &by);
    }

    for (size_t parity = 0; parity < parities; parity++) {
        load_residues(p, ms_starting_series(series, parity)->numerator, p_length, start->width,
                      &by);
        convolve((spaced){other_end + 1 - count, count, 1}, (spaced){p, p_length, 1},
                 end + 1 - count, &by);
        /* Where the last n is even, the odd half's last term lies past it. */
        const size_t last_parity = *query->last % parities;
        const lanes *term = other_end - (parity > last_parity);
        for (size_t back = parity ^ last_parity; back < query->length; back += parities)
            memcpy(query->answers + (query->length - 1 - back) * query->stride, term--,
                   query->modulus_count * sizeof *words);
    }
}

#endif
