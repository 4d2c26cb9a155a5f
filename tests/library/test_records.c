/* The calls that give records must say what the calls that give text do. */
#include "support/support.h"

static const ms_rules SOME_RULES[] = {
    {0}, {.pattern = "A+B+A=C-7", .base = 12, .allow_zero = true}, {.pattern = "A", .base = 3}};

static ms_game *new_game(const ms_rules *rules) {
    ms_game *game = NULL;
    assert_ok(ms_game_new(context, rules, &game));
    return game;
}

static void assert_same_text(ms_buffer *got, ms_buffer *wanted) {
    assert_true(wanted->length > 0);
    assert_string_equal(take_text(got), take_text(wanted));
    ms_buffer_free(got);
    ms_buffer_free(wanted);
}

static void add_listed(ms_buffer *text, const ms_equation *equation, ms_format format) {
    char rank[256];
    gmp_snprintf(rank, sizeof rank, "%Zd", equation->rank);
    if (format == MS_FORMAT_JSON)
        ms_buffer_printf(text, "{\"equation\":\"%s\",\"rank\":\"%s\"}\n", equation->text, rank);
    else
        ms_buffer_printf(text, "%s\n", equation->text);
}

static void check_listing(ms_game *game, unsigned n, const ms_list_options *options) {
    ms_buffer got = {0}, wanted = {0};
    assert_ok(ms_list(context, game, n, options, ms_buffer_sink(&wanted)));
    ms_listing *listing = NULL;
    assert_ok(ms_listing_new(context, game, n, options, &listing));
    assert_int_equal(mpz_get_ui(ms_listing_size(listing)), count_lines(&wanted));
    ms_equation next, again;
    ms_equation_init(&next);
    ms_equation_init(&again);
    while (ms_listing_next(context, listing, &next) == MS_OK) {
        add_listed(&got, &next, options->format);
        assert_ok(ms_equation_at(context, game, n, next.rank, &again));
        assert_string_equal(again.text, next.text);
        assert_int_equal(next.matches, n);
        /* The game's table is rebuilt under the listing's feet. */
        assert_ok(ms_game_prepare(context, game, 0, n + (unsigned)got.length / 1000));
    }
    assert_int_equal(ms_context_reason(context), MS_REASON_END);
    assert_same_text(&got, &wanted);
    ms_equation_clear(&next);
    ms_equation_clear(&again);
    ms_listing_free(listing);
}

static void a_listing_steps_through_the_list(UNUSED_STATE) {
    mpz_t skip, limit;
    mpz_init(skip);
    mpz_init_set_ui(limit, 3000);
    for (size_t i = 0; i < MS_LENGTH(SOME_RULES); i++) {
        ms_game *game = new_game(&SOME_RULES[i]);
        check_listing(game, 30, &(ms_list_options){.format = MS_FORMAT_TEXT});
        mpz_ui_pow_ui(skip, 10, 21);
        check_listing(game, 300, &(ms_list_options){skip, limit, 2, 3, false, MS_FORMAT_JSON});
        ms_equation none;
        ms_equation_init(&none);
        assert_fails(ms_equation_at(context, game, 30, skip, &none), MS_NO, "that rank");
        ms_equation_clear(&none);
        ms_game_free(game);
    }
    mpz_clears(skip, limit, NULL);
}

static void each_draw_can_be_taken_alone(UNUSED_STATE) {
    for (size_t i = 0; i < MS_LENGTH(SOME_RULES); i++) {
        ms_game *game = new_game(&SOME_RULES[i]);
        ms_buffer got = {0}, wanted = {0};
        assert_ok(ms_sample(context, game, 200, 7, 50, MS_FORMAT_JSON, ms_buffer_sink(&wanted)));
        ms_equation drawn;
        ms_equation_init(&drawn);
        for (uint64_t draw = 0; draw < 50; draw++) {
            assert_ok(ms_sample_at(context, game, 200, 7, draw, &drawn));
            add_listed(&got, &drawn, MS_FORMAT_JSON);
        }
        assert_same_text(&got, &wanted);
        assert_fails(ms_sample_at(context, game, 1, 7, 0, &drawn), MS_NO, "no equation");
        ms_equation_clear(&drawn);
        ms_game_free(game);
    }
}

static bool add_digits(void *text, const char *digits, size_t length) {
    assert_int_equal(strlen(digits), length);
    ms_buffer_printf(text, "%s\n", digits);
    return true;
}

static void counts_come_as_decimal_strings(UNUSED_STATE) {
    ms_game *game = new_game(NULL);
    char *digits = NULL;
    assert_ok(ms_count_digits(context, game, MS_METHOD_AUTO, 147, &digits));
    assert_string_equal(digits, "361208165408272770978");
    ms_free(digits);
    assert_fails(ms_count_digits(context, game, MS_METHOD_CARRY, 1000000, &digits), MS_TOO_LARGE,
                 "");
    assert_null(digits);

    mpz_t first, last;
    mpz_init_set_ui(first, 95);
    mpz_init_set_ui(last, 1005);
    for (ms_method method = 0; ms_method_name(method); method++)
        for (uint64_t modulus = 0; modulus <= 1000; modulus += 1000) {
            ms_buffer got = {0}, wanted = {0};
            assert_ok(ms_count_each(context, game, method, first, last, modulus, add_digits, &got));
            assert_ok(ms_count_range(context, game, MS_METHOD_RECURRENCE, first, last, modulus,
                                     MS_FORMAT_BARE, ms_buffer_sink(&wanted)));
            assert_same_text(&got, &wanted);
        }
    mpz_clears(first, last, NULL);
    ms_game_free(game);
}

/* The counts times the denominator give the numerator. */
static void a_fraction_gives_the_counts(UNUSED_STATE) {
    static const char *const patterns[] = {"A-B=C", "A+B=100", "A+B=A", "A+B=C+D+E+F"};
    mpz_t count, sum;
    mpz_inits(count, sum, NULL);
    for (size_t i = 0; i < MS_LENGTH(patterns); i++) {
        ms_game *game = new_game(&(ms_rules){.pattern = patterns[i]});
        ms_fraction fraction;
        assert_ok(ms_game_fraction(context, game, &fraction));
        const ms_polynomial p = fraction.numerator, q = fraction.denominator;
        assert_int_equal(mpz_cmp_ui(q.coefficients, 1), 0);
        for (size_t n = p.length / 2; n < p.length + 40; n += 1 + p.length / 8) {
            mpz_set_ui(sum, 0);
            for (size_t lag = 0; lag < q.length && lag <= n; lag++) {
                assert_ok(ms_count(context, game, MS_METHOD_AUTO, n - lag, count));
                mpz_addmul(sum, count, q.coefficients + lag);
            }
            assert_int_equal(n < p.length ? mpz_cmp(sum, p.coefficients + n) : mpz_sgn(sum), 0);
        }
        ms_game_free(game);
    }
    mpz_clears(count, sum, NULL);
}

static void a_generator_gives_what_is_written(UNUSED_STATE) {
    static const ms_recipe recipes[] = {{.most_digits = 2, .count = 30, .seed = 7},
                                        {.all = true, .unique = true}};
    for (size_t i = 0; i < MS_LENGTH(recipes); i++) {
        ms_buffer got = {0}, wanted = {0};
        assert_ok(ms_generate(context, NULL, &recipes[i], MS_FORMAT_TEXT, ms_buffer_sink(&wanted)));
        ms_generator *generator = NULL;
        assert_ok(ms_generator_new(context, NULL, &recipes[i], &generator));
        for (ms_solution made; ms_generator_next(context, generator, &made) == MS_OK;) {
            ms_buffer_printf(&got, "%s", made.puzzle);
            for (size_t j = 0; j < made.count; j++)
                ms_buffer_printf(&got, "%c%s", j ? ' ' : '\t', made.answers[j].text);
            ms_buffer_printf(&got, "\n");
        }
        assert_int_equal(ms_context_reason(context), MS_REASON_END);
        assert_same_text(&got, &wanted);
        ms_generator_free(generator);
    }
}

static void a_scene_names_every_match(UNUSED_STATE) {
    ms_solver *solver = NULL;
    ms_scene *scene = NULL;
    assert_ok(ms_solver_new(context, NULL, &solver));
    assert_ok(ms_scene_of_answer(context, solver, "6+4=4", "8-4=4",
                                 &(ms_picture_options){.arrows = true}, &scene));
    assert_int_equal(scene->page_count, 1);
    ms_buffer moved = {0};
    size_t kept = 0, arrows = 0;
    for (size_t i = 0; i < scene->pages[0].count; i++) {
        const ms_item *item = &scene->pages[0].items[i];
        arrows += item->kind == MS_ITEM_ARROW;
        if (item->kind != MS_ITEM_MATCH)
            continue;
        assert_true(item->at.x > 0 && item->at.x < scene->width &&
                    item->figure < scene->figure_count);
        if (item->match.role == MS_ROLE_KEPT)
            kept++;
        else
            ms_buffer_printf(&moved, "%s %u%c\n",
                             item->match.role == MS_ROLE_LAID ? "laid" : "taken", item->match.cell,
                             item->match.slot);
    }
    sort_lines(&moved);
    assert_string_equal(take_text(&moved), "laid 0b\ntaken 1h\n");
    assert_int_equal(kept, 17);
    assert_int_equal(arrows, 1);
    assert_fails(ms_write_svg(context, scene, 1, ms_buffer_sink(&moved)), MS_INVALID, "page");
    ms_buffer_free(&moved);
    ms_scene_free(scene);
    ms_solver_free(solver);
}

static void a_row_in_mid_play_is_drawn(UNUSED_STATE) {
    ms_cell cells[] = {{MS_SLOT_A, MS_SLOT_D}, {MS_SLOT_G, MS_SLOT_G, true, 1}};
    ms_scene *scene = NULL;
    assert_ok(ms_scene_of_row(context, (ms_row){cells, 2}, NULL, &scene));
    unsigned slots[MS_ROLE_KEPT + 1] = {0};
    for (size_t i = 0; i < scene->pages[0].count; i++) {
        const ms_item *item = &scene->pages[0].items[i];
        if (item->kind == MS_ITEM_MATCH)
            slots[item->match.role] |= 1U << (item->match.slot - 'a');
    }
    ms_scene_free(scene);
    assert_memory_equal(slots, ((unsigned[]){0, MS_SLOT_A, MS_SLOT_D, MS_SLOT_G}), sizeof slots);
    assert_fails(ms_scene_of_row(context, (ms_row){cells, 0}, NULL, &scene), MS_INVALID, "from 1");
    cells[1].after = MS_SLOT_A;
    assert_fails(ms_scene_of_row(context, (ms_row){cells, 2}, NULL, &scene), MS_INVALID,
                 "in their slots");
}

static void a_priced_text_need_not_be_an_equation(UNUSED_STATE) {
    static const char *const texts[] = {"=", "1+=1", "0=", "2-1=+1"};
    ms_game *game = new_game(NULL);
    ms_ranker *ranker = NULL;
    assert_ok(ms_ranker_new(context, game, &ranker));
    ms_equation priced;
    ms_equation_init(&priced);
    for (size_t i = 0; i < MS_LENGTH(texts); i++) {
        assert_ok(ms_price(context, game, texts[i], &priced));
        assert_fails(ms_equation_check(context, &priced), MS_INVALID, "missing");
        assert_fails(ms_ranker_rank(context, ranker, &priced), MS_INVALID, "missing");
    }
    assert_ok(ms_price(context, game, "-1=-1", &priced));
    assert_ok(ms_equation_check(context, &priced));
    ms_equation_clear(&priced);
    ms_ranker_free(ranker);
    ms_game_free(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {TEST(a_listing_steps_through_the_list),
                                       TEST(each_draw_can_be_taken_alone),
                                       TEST(counts_come_as_decimal_strings),
                                       TEST(a_fraction_gives_the_counts),
                                       TEST(a_priced_text_need_not_be_an_equation),
                                       TEST(a_generator_gives_what_is_written),
                                       TEST(a_scene_names_every_match),
                                       TEST(a_row_in_mid_play_is_drawn)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
