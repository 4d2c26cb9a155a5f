/* The matches in ranges of numbers, against plain sums. */
#include "support/brute_force.h"

static unsigned price_by_division(const ms_rules *rules, unsigned number) {
    unsigned matches = 0;
    do {
        const unsigned digit = number % rules->base, cost = rules->costs.of[digit];
        const ms_shape shape = test_shape(&rules->glyphs, "0123456789ABCDEF"[digit]);
        matches += cost ? cost : (unsigned)__builtin_popcount(shape);
    } while (number /= rules->base);
    return matches;
}

static void ranges_and_totals_equal_plain_sums(UNUSED_STATE) {
    mpz_t first, last, total;
    mpz_inits(first, last, total, NULL);
    for (unsigned round = 0; round < rounds(200); round++) {
        random_rules drawn;
        draw_rules(&drawn);
        vary_digits(&drawn);
        ms_game *game = NULL;
        assert_ok(ms_game_new(context, &drawn.rules, &game));
        const unsigned from = random_below(1U << random_below(24));
        const unsigned to = from + random_below(1U << random_below(12));
        ms_buffer wanted = {0}, got = {0};
        unsigned long sum = 0;
        for (unsigned number = from; number <= to; number++) {
            char digits[40];
            mpz_set_ui(last, number);
            ms_buffer_printf(&wanted, "%s %u\n", mpz_get_str(digits, -(int)drawn.rules.base, last),
                             price_by_division(&drawn.rules, number));
            sum += price_by_division(&drawn.rules, number);
        }
        mpz_set_ui(first, from);
        assert_ok(ms_price_range(context, game, first, last, MS_FORMAT_TEXT, ms_buffer_sink(&got)));
        assert_string_equal(take_text(&got), take_text(&wanted));
        assert_ok(ms_price_total(context, game, first, last, total));
        assert_int_equal(mpz_get_ui(total), sum);
        ms_buffer_free(&wanted);
        ms_buffer_free(&got);
        ms_game_free(game);
    }
    mpz_clears(first, last, total, NULL);
}

/* Of the numbers with 1,000 digits, each of nine digits leads a ninth, and each of ten fills a
 * tenth of every other column. */
static void a_total_at_the_limit(UNUSED_STATE) {
    ms_game *game = NULL;
    assert_ok(ms_game_new(context, NULL, &game));
    mpz_t first, last, total, wanted;
    mpz_inits(first, last, total, wanted, NULL);
    mpz_ui_pow_ui(wanted, 10, 998);
    mpz_mul_ui(first, wanted, 10);
    mpz_mul_ui(last, first, 10);
    mpz_mul_ui(wanted, wanted, 10 * 43 + 999 * 9 * 49);
    mpz_add_ui(wanted, wanted, 2 + 1000 * 6);
    assert_ok(ms_price_total(context, game, first, last, total));
    assert_mpz_equal(total, wanted);
    assert_fails(ms_price_total(context, game, last, first, total), MS_INVALID, "backwards");
    mpz_add_ui(last, last, 1);
    assert_fails(ms_price_total(context, game, first, last, total), MS_TOO_LARGE, "10^1000");
    mpz_clears(first, last, total, wanted, NULL);
    ms_game_free(game);
}

static void bad_digits_and_costs(UNUSED_STATE) {
    ms_game *game = NULL;
    ms_rules rules = {0};
    assert_ok(set_rule(&rules, "cost", " f = 50 "));
    assert_int_equal(rules.costs.of[15], 50);
    assert_fails(set_rule(&rules, "cost", "7=0"), MS_INVALID, "from 1 to 50");
    assert_fails(set_rule(&rules, "cost", "17=4"), MS_INVALID, "as in 7=4");
    assert_fails(ms_game_new(context, &rules, &game), MS_INVALID, "base 10");
    assert_fails(ms_game_new(context, &(ms_rules){.costs.of = {51}}, &game), MS_INVALID, "1 to 50");
    assert_fails(ms_game_new(context, &(ms_rules){.only = " "}, &game), MS_INVALID, "no digit");
    assert_fails(ms_game_new(context, &(ms_rules){.only = "12a"}, &game), MS_INVALID, "base 10");
    assert_int_equal(ms_context_reason(context), MS_REASON_NOT_A_DIGIT);
    assert_int_equal(ms_context_offset(context), 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {TEST(ranges_and_totals_equal_plain_sums),
                                       TEST(a_total_at_the_limit), TEST(bad_digits_and_costs)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
