/* Exact terms against FLINT's series division. */
#include <math.h>
#include <stdlib.h>

#include "base/digits.h"
#include "series/exact/terms.h"
#include "support/support.h"

#include <flint/fmpz.h>
#include <flint/fmpz_poly.h>

typedef struct {
    fmpz_poly_t p, q;
    ms_size_bound bound;
    ms_series series;
    int64_t words[2048];
} sample;

/* Sets the series from the polynomials. */
static void fill_words(sample *drawn) {
    const size_t above = (size_t)drawn->p->length, below = (size_t)drawn->q->length;
    const size_t width = (size_t)labs(fmpz_poly_max_bits(drawn->q)) / 64 + 1;
    assert_true((above + below) * width <= MS_LENGTH(drawn->words));
    for (size_t i = 0; i < above + below; i++)
        fmpz_get_signed_ui_array((ulong *)drawn->words + i * width, (slong)width,
                                 i < above ? drawn->p->coeffs + i : drawn->q->coeffs + i - above);
    drawn->series = (ms_series){drawn->words, drawn->words + above * width, above, below, width};
}

/* Q is 1 less positive terms that sum to S, so term n is at most P(1) * max(S, 1)^n. */
static void draw_series(sample *drawn, unsigned order, unsigned stride, unsigned words) {
    fmpz_poly_init(drawn->p);
    fmpz_poly_init(drawn->q);
    fmpz_poly_one(drawn->q);
    fmpz_t coefficient, sum;
    fmpz_init(coefficient);
    fmpz_init_set_ui(sum, 1);
    for (unsigned i = 1; i <= order; i++) {
        fmpz_set_ui(coefficient, random_below(3) + (i == order));
        for (unsigned word = 0; word < words; word++)
            fmpz_mul_ui(coefficient, coefficient, random_word());
        fmpz_add(sum, sum, coefficient);
        fmpz_neg(coefficient, coefficient);
        fmpz_poly_set_coeff_fmpz(drawn->q, i * stride, coefficient);
    }
    for (unsigned i = random_below(80); i-- > 0;)
        fmpz_poly_set_coeff_ui(drawn->p, i, random_below(1000));
    drawn->bound = (ms_size_bound){20, fmpz_dlog(sum) / log(2) / stride};
    fill_words(drawn);
    fmpz_clear(coefficient);
    fmpz_clear(sum);
}

static void clear_series(sample *drawn) {
    fmpz_poly_clear(drawn->p);
    fmpz_poly_clear(drawn->q);
    free(drawn->series.halves);
}

static void expand(fmpz_poly_t terms, const sample *drawn, unsigned count) {
    fmpz_poly_init(terms);
    fmpz_poly_div_series_basecase(terms, drawn->p, drawn->q, count);
}

static void get_term(mpz_t term, const fmpz_poly_t terms, unsigned n) {
    mpz_set_ui(term, 0);
    if (n < terms->length)
        fmpz_get_mpz(term, terms->coeffs + n);
}

static ms_status add_term(void *user, ms_decimal term) {
    char *out = ms_buffer_reserve(user, term.length * MS_LIMB_DIGITS);
    ms_buffer_commit(user, ms_put_decimal(out, term));
    ms_buffer_add_char(user, ' ');
    return MS_OK;
}

static ms_status add_integer(void *user, uint64_t n, const mpz_t term) {
    (void)n;
    assert_ok(ms_add_digits(context, user, term));
    ms_buffer_add_char(user, ' ');
    return MS_OK;
}

static ms_stretch stretch_of(const sample *drawn, unsigned first, unsigned last, ms_buffer *text) {
    const unsigned count = last - first + 1;
    return (ms_stretch){&drawn->series, drawn->bound,        first, count, add_integer, text, first,
                        count,          1 + random_below(20)};
}

static ms_status write_range(const sample *drawn, unsigned first, unsigned last, ms_buffer *text) {
    return ms_exact_range(context, &drawn->series, drawn->bound, first, last,
                          &(ms_exact_taker){add_integer, add_term, text});
}

/* Writes a stretch by each method, and as a range, and holds all against the wanted text. */
static void check_methods(const sample *series, unsigned first, unsigned last, const char *wanted) {
    ms_buffer got = {0};
    const ms_stretch asked = stretch_of(series, first, last, &got);
    assert_true(strlen(wanted) >= 2 * asked.count);
    assert_ok(ms_terms_by_powering(context, &asked));
    assert_string_equal(take_text(&got), wanted);
    assert_ok(ms_terms_by_residues(context, &asked));
    assert_string_equal(take_text(&got), wanted);
    assert_ok(write_range(series, first, last, &got));
    assert_string_equal(take_text(&got), wanted);
    ms_buffer_free(&got);
}

static void check_range(const sample *series, const fmpz_poly_t terms, unsigned first,
                        unsigned last) {
    ms_buffer wanted = {0};
    mpz_t term;
    mpz_init(term);
    for (unsigned n = first; n <= last; n++) {
        get_term(term, terms, n);
        assert_ok(add_integer(&wanted, n, term));
    }
    check_methods(series, first, last, take_text(&wanted));
    mpz_clear(term);
    ms_buffer_free(&wanted);
}

static void terms_and_ranges_agree_with_division(UNUSED_STATE) {
    enum { TERMS = 400 };
    const ms_kernel best = context->kernel;
    for (unsigned round = 0; round < rounds(40); round++) {
        assert_ok(ms_context_set_kernel(context, (ms_kernel)random_below(best + 1)));
        ms_context_set_threads(context, 1 + random_below(3));
        sample series;
        fmpz_poly_t terms;
        draw_series(&series, round < 3 ? round : random_below(40), 1 + random_below(2),
                    random_below(3));
        expand(terms, &series, TERMS);
        const unsigned n = random_below(TERMS), first = round % 2 ? random_below(n + 1) : 0;
        check_range(&series, terms, n, n);
        check_range(&series, terms, n - MS_MIN(n, 1 + round % 9), n);
        check_range(&series, terms, first, n);
        fmpz_poly_clear(terms);
        clear_series(&series);
    }
}

static void the_methods_agree_where_threads_start(UNUSED_STATE) {
    for (unsigned order = 1; order < 30; order += 7) {
        sample series;
        ms_buffer wanted = {0};
        ms_context_set_threads(context, 1 + order % 3);
        draw_series(&series, order, 1 + order % 2, 1);
        const unsigned n = 6000 + random_below(1000), last = n + order % 3;
        for (unsigned each = n; each <= last; each++) {
            const ms_stretch alone = stretch_of(&series, each, each, &wanted);
            assert_ok(ms_terms_by_powering(context, &alone));
        }
        check_methods(&series, n, last, take_text(&wanted));
        ms_buffer_free(&wanted);
        clear_series(&series);
    }
}

/* The product of a series with a short one in even powers has halves. The size bound is loose, to
 * give so many moduli that a lone term is halved further. */
static void halved_series_agree_with_division(UNUSED_STATE) {
    enum { TERMS = 9000 };
    ms_kernel kernel = MS_KERNEL_PORTABLE;
    for (unsigned round = 0; round < rounds(6); round++) {
        sample series, even;
        fmpz_poly_t terms;
        draw_series(&series, 2 + round % 2, 1, 0);
        draw_series(&even, 1 + round % 2, 2, 0);
        fmpz_poly_mul(series.q, series.q, even.q);
        series.bound = (ms_size_bound){1e5, 3};
        fill_words(&series);
        assert_ok(ms_series_bisect(context, &series.series));
        assert_non_null(series.series.halves);
        expand(terms, &series, TERMS);
        kernel = ms_context_set_kernel(context, kernel + 1) == MS_OK ? kernel + 1 : 0;
        assert_ok(ms_context_set_kernel(context, kernel));
        for (unsigned length = 1; length < 10; length += 1 + length / 2) {
            const unsigned last = TERMS - 1 - random_below(500);
            check_range(&series, terms, last - length + 1, last);
        }
        fmpz_poly_clear(terms);
        clear_series(&series);
        clear_series(&even);
    }
}

/* Its order is too high for powering, so residues give its first terms. */
static void a_range_needs_no_more_memory_than_its_last_term(UNUSED_STATE) {
    enum { FIRST = 1000, LAST = 1400 };
    sample series;
    fmpz_poly_t terms;
    draw_series(&series, 110, 1, 0);
    expand(terms, &series, LAST + 1);
    check_range(&series, terms, FIRST, LAST);
    const ms_stretch alone = stretch_of(&series, LAST, LAST, NULL);
    const uint64_t enough = (uint64_t)ms_memory_for_terms(context, &alone) + 1;
    ms_context_set_memory_limit(context, enough);
    check_range(&series, terms, FIRST, LAST);
    ms_context_set_memory_limit(context, enough - 2);
    assert_fails(write_range(&series, FIRST, LAST, NULL), MS_TOO_LARGE, "this needs");
    fmpz_poly_clear(terms);
    clear_series(&series);
}

/* With too low a size bound, remaindering and the decimal recurrence both lose a term's top. */
static void a_wrong_term_is_an_error(UNUSED_STATE) {
    enum { LAST = 2000 };
    sample series;
    ms_buffer right = {0}, got = {0};
    draw_series(&series, 110, 1, 0);
    fmpz_poly_one(series.p);
    fill_words(&series);
    assert_ok(write_range(&series, 0, LAST, &right));
    series.bound = (ms_size_bound){500, 0};
    assert_fails(write_range(&series, LAST, LAST, &got), MS_INTERNAL, "failed its check");
    assert_int_equal(got.length, 0);
    assert_fails(write_range(&series, 0, LAST, &got), MS_INTERNAL, "failed its check");
    assert_in_range(got.length, 10000, right.length - 1);
    assert_memory_equal(got.bytes, right.bytes, got.length);
    ms_buffer_free(&right);
    ms_buffer_free(&got);
    clear_series(&series);
}

static void pieces_of_digits_join_up(UNUSED_STATE) {
    ms_buffer got = {0};
    mpz_t value;
    mpz_init(value);
    for (unsigned round = 0; round < 9; round++) {
        mpz_ui_pow_ui(value, round % 3 ? 10 : 7,
                      170000 + round); /* runs of 0 and 9 cross the cuts */
        mpz_sub_ui(value, value, round % 3 == 1);
        ms_context_set_threads(context, 1 + round);
        assert_ok(ms_add_digits(context, &got, value));
        char *wanted = mpz_get_str(NULL, 10, value);
        assert_string_equal(take_text(&got), wanted);
        free(wanted);
    }
    mpz_clear(value);
    ms_buffer_free(&got);
}

int main(void) {
    const struct CMUnitTest tests[] = {TEST(terms_and_ranges_agree_with_division),
                                       TEST(the_methods_agree_where_threads_start),
                                       TEST(halved_series_agree_with_division),
                                       TEST(a_range_needs_no_more_memory_than_its_last_term),
                                       TEST(a_wrong_term_is_an_error),
                                       TEST(pieces_of_digits_join_up)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
