/* Diagnoses of replies that are made by playing another game, or by spoiling the right counts. */
#include "support/brute_force.h"

enum { LAST_N = 150, MODULUS_COUNT = 3, REPLY_COUNT = (LAST_N + 1) * MODULUS_COUNT };
static const uint64_t MODULI[MODULUS_COUNT] = {7, 2000000000, 1000000007};

/* Turns an exact count into a solution's answer. */
typedef void arithmetic(mpz_t count, unsigned n, uint64_t modulus);

static void reduce(mpz_t count, unsigned n, uint64_t modulus) {
    (void)n;
    mpz_mod_ui(count, count, modulus);
}

static void never_reduce(mpz_t count, unsigned n, uint64_t modulus) {
    (void)count, (void)n, (void)modulus;
}

static void wrap_then_reduce(mpz_t count, unsigned n, uint64_t modulus) {
    mpz_fdiv_r_2exp(count, count, 64);
    reduce(count, n, modulus);
}

static void wrap_under_large_moduli(mpz_t count, unsigned n, uint64_t modulus) {
    if (modulus > 1000)
        mpz_fdiv_r_2exp(count, count, 32);
    reduce(count, n, modulus);
}

static void slip_under_large_moduli(mpz_t count, unsigned n, uint64_t modulus) {
    mpz_add_ui(count, count, modulus > 1000 && n > 90);
    reduce(count, n, modulus);
}

static void slip_at_one_n(mpz_t count, unsigned n, uint64_t modulus) {
    mpz_add_ui(count, count, n == 120 ? 1024 : 0);
    reduce(count, n, modulus);
}

/* The words of the diagnosis, for a solution of `asked` that counts `played`; "" if there is none.
 */
static const char *diagnose(ms_rules asked, ms_rules played, arithmetic *answer) {
    static ms_buffer words;
    static char texts[REPLY_COUNT][LAST_N * 2];
    ms_reply replies[REPLY_COUNT];
    ms_game *right = NULL, *wrong = NULL;
    assert_ok(ms_game_new(context, &asked, &right));
    assert_ok(ms_game_new(context, &played, &wrong));
    mpz_t count;
    mpz_init(count);
    for (unsigned i = 0; i < REPLY_COUNT; i++) {
        const unsigned n = LAST_N - i / MODULUS_COUNT;
        assert_ok(ms_count(context, wrong, MS_METHOD_AUTO, n, count));
        answer(count, n, MODULI[i % MODULUS_COUNT]);
        gmp_snprintf(texts[i], sizeof texts[i], "%Zd", count);
        replies[i] = (ms_reply){n, MODULI[i % MODULUS_COUNT], texts[i]};
    }
    ms_diagnosis diagnosis;
    const ms_status status = ms_diagnose(context, right, replies, REPLY_COUNT, &diagnosis);
    assert_int_equal(status, diagnosis.mistakes ? MS_OK : MS_NO);
    assert_ok(ms_write_diagnosis(context, &diagnosis, ms_buffer_sink(&words)));
    mpz_clear(count);
    ms_game_free(right);
    ms_game_free(wrong);
    return take_text(&words);
}

#define assert_starts_with(text, start) assert_memory_equal(text, start, strlen(start))

static const ms_rules CLASSIC = {0};

static ms_rules redrawn(ms_rules rules, const char *glyph) {
    assert_ok(set_rule(&rules, "glyph", glyph));
    return rules;
}

static void test_arithmetic(UNUSED_STATE) {
    assert_starts_with(diagnose(CLASSIC, CLASSIC, never_reduce),
                       "a missing reduction: the answers");
    assert_starts_with(diagnose(CLASSIC, CLASSIC, wrap_then_reduce), "a missing reduction: sums");
    assert_starts_with(diagnose(CLASSIC, CLASSIC, wrap_under_large_moduli), "overflow");
}

static void test_no_cause_where_none_fits(UNUSED_STATE) {
    assert_string_equal(diagnose(CLASSIC, CLASSIC, reduce), "");
    assert_string_equal(diagnose(CLASSIC, CLASSIC, slip_under_large_moduli), "");
    assert_string_equal(diagnose(CLASSIC, CLASSIC, slip_at_one_n), "");
    assert_string_equal(diagnose(CLASSIC, (ms_rules){.base = 9}, reduce), "");
    assert_string_equal(diagnose(CLASSIC, (ms_rules){.at_most = true}, reduce), "");
    assert_string_equal(diagnose(CLASSIC, (ms_rules){.allow_zero = true}, slip_under_large_moduli),
                        "");
}

static void test_rules(UNUSED_STATE) {
    const ms_rules with_zero = {.allow_zero = true}, constant = {.pattern = "A+B=C+17"};
    assert_starts_with(diagnose(CLASSIC, with_zero, reduce), "zero is allowed");
    assert_starts_with(diagnose(with_zero, CLASSIC, reduce), "zero is left out");
    assert_string_equal(diagnose(CLASSIC, (ms_rules){.pattern = "A+B=C"}, reduce),
                        "the signs are counted as 4 matches, not 3");
    assert_string_equal(diagnose(constant, redrawn(constant, "7=abcf"), reduce),
                        "the digit 7 is counted as 4 matches, not 3");
    assert_starts_with(diagnose(CLASSIC, redrawn(CLASSIC, "1=b"), wrap_under_large_moduli),
                       "the digit 1 is counted as 1 match, not 2; overflow");
}

/* To a lone letter, 2, 3 and 5 are all alike. */
static void test_no_digit_is_named_where_several_fit(UNUSED_STATE) {
    const ms_rules lone = {.pattern = "A"};
    assert_string_equal(diagnose(lone, redrawn(lone, "3=abcd"), reduce),
                        "some digit has a wrong number of matches");
}

static void test_zero_under_random_rules(UNUSED_STATE) {
    for (unsigned left = rounds(8); left > 0;) {
        random_rules drawn;
        draw_rules(&drawn);
        ms_rules without = drawn.rules, with = drawn.rules;
        without.allow_zero = false;
        with.allow_zero = true;
        brute_force fewer = run_brute_force(&without, drawn.budget);
        brute_force more = run_brute_force(&with, drawn.budget);
        if (memcmp(fewer.counts, more.counts, sizeof more.counts) != 0) {
            assert_starts_with(diagnose(without, with, reduce), "zero is allowed");
            left--;
        }
        ms_buffer_free(&fewer.lines);
        ms_buffer_free(&more.lines);
    }
}

static bool refuse_to_go_on(void *user, double done) {
    (void)user, (void)done;
    return false;
}

static void test_refusals(UNUSED_STATE) {
    ms_game *game = NULL;
    ms_diagnosis found;
    assert_ok(ms_game_new(context, NULL, &game));
    assert_fails(ms_diagnose(context, game, NULL, 0, &found), MS_NO, "no known mistake");
    assert_fails(ms_diagnose(context, game, &(ms_reply){UINT64_MAX, 7, "9"}, 1, &found), MS_NO,
                 "no known mistake");
    assert_fails(ms_diagnose(context, game, &(ms_reply){20, 0, "3"}, 1, &found), MS_INVALID,
                 "m must be");
    assert_fails(ms_diagnose(context, game, &(ms_reply){20, 7, "-"}, 1, &found), MS_INVALID,
                 "whole number");
    assert_fails(ms_diagnose(context, game, &(ms_reply){20, 7, "3 1"}, 1, &found), MS_INVALID,
                 "whole number");
    ms_context_set_progress(context, refuse_to_go_on, NULL);
    assert_fails(ms_diagnose(context, game, &(ms_reply){20, 7, "4"}, 1, &found), MS_CANCELLED, "");
    ms_game_free(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(test_arithmetic),
        TEST(test_no_cause_where_none_fits),
        TEST(test_rules),
        TEST(test_no_digit_is_named_where_several_fit),
        TEST(test_zero_under_random_rules),
        TEST(test_refusals),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
