/* The terms at even places, and those at odd places, often obey a shorter recurrence than the
 * whole.
 *
 * Write Q(x) = H(x) G(x^2), where G is the gcd of Q's even and odd halves. Multiplying P and Q by
 * H(-x) is then enough to make the denominator even, and its order in x^2 is less than Q's by that
 * of G. The classic game's 60 becomes 50, and a far term costs the square of the order. Nothing is
 * divided by, so this holds for every modulus.
 *
 * G is guessed modulo one prime, and proved by dividing. A series whose numbers outgrow their words
 * is left as it is. */
#include <stdlib.h>
#include <string.h>

#include "base/word.h"
#include "series/series.h"

#define PRIME ((UINT64_C(1) << 61) - 1)

typedef struct {
    int64_t *coefficients;
    size_t length;
} polynomial;

/* (a * b + c * d) modulo the prime, where 2^61 is 1. */
static int64_t sum_of_products(int64_t a, int64_t b, int64_t c, int64_t d) {
    const ms_u128 sum = (ms_u128)((ms_i128)a * b + (ms_i128)c * d);
    const uint64_t folded = ((uint64_t)sum & PRIME) + (uint64_t)(sum >> 61);
    return (int64_t)(folded % PRIME);
}

/* By Fermat's little theorem. */
static int64_t inverse_of(int64_t residue) {
    int64_t power = 1;
    for (uint64_t exponent = PRIME - 2; exponent > 0; exponent /= 2) {
        power = exponent % 2 ? sum_of_products(power, residue, 0, 0) : power;
        residue = sum_of_products(residue, residue, 0, 0);
    }
    return power;
}

static void trim(polynomial *f) {
    while (f->length > 0 && f->coefficients[f->length - 1] == 0)
        f->length--;
}

static polynomial half_modulo_prime(const ms_series *series, size_t parity, int64_t *room) {
    polynomial half = {room, 0};
    for (size_t i = parity; i < series->denominator_length; i += 2) {
        const int64_t rest = series->denominator[i] % (int64_t)PRIME;
        room[half.length++] = rest < 0 ? rest + (int64_t)PRIME : rest;
    }
    trim(&half);
    return half;
}

/* Lowers a's degree by a multiple of b. Scaling a as well spares an inverse. */
static void cancel_top(polynomial *a, polynomial b) {
    const size_t shift = a->length - b.length;
    const int64_t scale = b.coefficients[b.length - 1];
    const int64_t multiple = (int64_t)PRIME - a->coefficients[a->length - 1];
    for (size_t i = 0; i < a->length; i++)
        a->coefficients[i] = sum_of_products(a->coefficients[i], scale, multiple,
                                             i < shift ? 0 : b.coefficients[i - shift]);
    trim(a);
}

/* Euclid's algorithm, in room for as many coefficients as Q has. */
static polynomial guess_even_factor(const ms_series *series, int64_t *room) {
    polynomial a = half_modulo_prime(series, 0, room);
    polynomial b = half_modulo_prime(series, 1, room + a.length);
    while (b.length > 0) {
        while (a.length >= b.length)
            cancel_top(&a, b);
        const polynomial remainder = a;
        a = b;
        b = remainder;
    }
    const int64_t scale = inverse_of(a.coefficients[0]);
    for (size_t i = 0; i < a.length; i++) {
        const int64_t residue = sum_of_products(a.coefficients[i], scale, 0, 0);
        a.coefficients[i] = residue > (int64_t)PRIME / 2 ? residue - (int64_t)PRIME : residue;
    }
    return a;
}

/* Sets h to Q(x) / G(x^2), in room for all of Q. False unless that is exact. */
static bool divide(const ms_series *series, polynomial g, polynomial *h) {
    int64_t *rest = memcpy(h->coefficients, series->denominator,
                           series->denominator_length * sizeof *series->denominator);
    const size_t wanted = series->denominator_length - 2 * (g.length - 1);
    for (size_t i = 0; i < wanted; i++)
        for (size_t j = 1; j < g.length; j++) {
            const ms_i128 left = rest[i + 2 * j] - (ms_i128)rest[i] * g.coefficients[j];
            if (left < INT64_MIN || left > INT64_MAX)
                return false;
            rest[i + 2 * j] = (int64_t)left;
        }
    h->length = series->denominator_length;
    trim(h);
    return h->length <= wanted;
}

/* Writes every other coefficient of f(x) h(-x), in two words each. False if one does not fit. */
static bool write_half(int64_t *out, size_t count, const int64_t *f, size_t f_length, polynomial h,
                       size_t parity) {
    for (size_t i = 0; i < count; i++) {
        const size_t degree = 2 * i + parity;
        ms_i128 sum = 0;
        for (size_t j = degree < f_length ? 0 : degree - f_length + 1; j < h.length && j <= degree;
             j++) {
            const ms_i128 product = (ms_i128)f[degree - j] * h.coefficients[j];
            if (__builtin_add_overflow(sum, j % 2 ? -product : product, &sum))
                return false;
        }
        out[2 * i] = (int64_t)sum;
        out[2 * i + 1] = (int64_t)(sum >> 64);
    }
    return true;
}

typedef struct {
    ms_series halves[2];
    int64_t words[];
} bisection;

static ms_status make_halves(ms_context *context, ms_series *series, polynomial h) {
    const size_t above = (series->numerator_length + h.length) / 2;
    const size_t below = (series->denominator_length + h.length) / 2;
    bisection *both = malloc(sizeof *both + 2 * (2 * above + below) * sizeof *both->words);
    if (!both)
        return MS_FAIL_NO_MEMORY(context);
    int64_t *const denominator = both->words;
    bool fits =
        write_half(denominator, below, series->denominator, series->denominator_length, h, 0);
    for (size_t parity = 0; parity < 2; parity++) {
        int64_t *const numerator = denominator + 2 * (below + parity * above);
        fits &=
            write_half(numerator, above, series->numerator, series->numerator_length, h, parity);
        both->halves[parity] = (ms_series){numerator, denominator, above, below, 2, NULL};
    }
    if (fits)
        series->halves = both->halves;
    else
        free(both);
    return MS_OK;
}

ms_status ms_series_bisect(ms_context *context, ms_series *series) {
    if (series->width > 1 || series->halves)
        return MS_OK;
    int64_t *room = malloc(2 * series->denominator_length * sizeof *room);
    if (!room)
        return MS_FAIL_NO_MEMORY(context);
    const polynomial g = guess_even_factor(series, room);
    polynomial h = {room + series->denominator_length, 0};
    const ms_status status =
        g.length > 1 && divide(series, g, &h) ? make_halves(context, series, h) : MS_OK;
    free(room);
    return status;
}
