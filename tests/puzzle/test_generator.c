/* Generated puzzles: known totals, the same ones by every way, and each as likely as another. */
#include <math.h>

#include "puzzle/generate/backward.h"
#include "support/exhaustive.h"

static void generate(const ms_puzzle_rules *rules, ms_recipe recipe, ms_status wanted,
                     ms_buffer *lines) {
    assert_fails(ms_generate(context, rules, &recipe, MS_FORMAT_TEXT, ms_buffer_sink(lines)),
                 wanted, "");
}

static void known_totals(UNUSED_STATE) {
    static const struct {
        ms_puzzle_rules rules;
        ms_recipe recipe;
        size_t total;
    } cases[] = {{{0}, {.all = true}, 651},
                 {{0}, {.all = true, .unique = true}, 494},
                 {{0}, {.all = true, .airtight = true}, 356},
                 {{.least = 2, .most = 2}, {.all = true}, 954},
                 {{.least = 2, .most = 2}, {.all = true, .airtight = true}, 26},
                 {{MS_ACTION_ADD, 1, 1}, {.all = true}, 216},
                 {{MS_ACTION_MOVE, 1, 2, NULL, true, MS_TRICK_LEADING_ZEROS},
                  {.most_digits = 2, .all = true},
                  1422480},
                 {{MS_ACTION_MOVE, 1, 2, NULL, true, MS_TRICK_LEADING_ZEROS},
                  {.most_digits = 2, .all = true, .unique = true},
                  611900}};
    for (size_t i = 0; i < MS_LENGTH(cases); i++) {
        ms_buffer lines = {0};
        generate(&cases[i].rules, cases[i].recipe, MS_OK, &lines);
        assert_int_equal(count_lines(&lines), cases[i].total);
        ms_buffer_free(&lines);
    }
}

/* Walking outward, shuffling and sorting by matches are three different ways to the same set. */
static void every_way_finds_the_same_puzzles(UNUSED_STATE) {
    static const char *const signs[] = {"+-", "+", "*/", "-*"};
    size_t puzzles = 0;
    for (unsigned round = 0; round < rounds(24); round++) {
        ms_puzzle_rules rules = {(ms_action)random_below(3),
                                 1,
                                 1 + random_below(2),
                                 signs[random_below(4)],
                                 random_below(2),
                                 random_below(128),
                                 random_glyphs(10)};
        if (shapes_clash(&rules))
            rules.glyphs = (ms_glyphs){0};
        rules.least += random_below(rules.most);
        ms_recipe recipe = {.most_digits = 1 + round % 2,
                            .max = round % 2 ? 11 : 0,
                            .unique = round % 3 == 0,
                            .all = true};
        ms_buffer outward = {0}, other = {0};
        ms_context_set_threads(context, 1 + round % 3);
        generate(&rules, recipe, MS_OK, &outward);
        puzzles += count_lines(&outward);
        sort_lines(&outward);
        for (recipe.matches = 1; recipe.matches <= 46; recipe.matches++)
            generate(&rules, recipe, MS_OK, &other);
        sort_lines(&other);
        assert_string_equal(take_text(&other), ms_buffer_string(&outward));
        generate(&rules,
                 (ms_recipe){.most_digits = recipe.most_digits,
                             .max = recipe.max,
                             .unique = recipe.unique,
                             .count = 1000000,
                             .seed = round},
                 MS_NO, &other);
        sort_lines(&other);
        assert_string_equal(take_text(&other), ms_buffer_string(&outward));
        ms_buffer_free(&outward);
        ms_buffer_free(&other);
    }
    assert_true(puzzles > rounds(24));
}

/* Pearson's statistic for lines that should be equally frequent. */
static double chi_squared(ms_buffer *picks, size_t kinds) {
    sort_lines(picks);
    const double each = (double)count_lines(picks) / (double)kinds;
    double sum = 0;
    size_t distinct = 0;
    for (const char *at = ms_buffer_string(picks); *at; distinct++) {
        const ms_text line = ms_line_at(at);
        double seen = 0;
        for (; strncmp(at, line.bytes, line.length) == 0; at += line.length)
            seen++;
        sum += (seen - each) * (seen - each) / each;
    }
    assert_int_equal(distinct, kinds);
    ms_buffer_free(picks);
    return sum;
}

/* 26 puzzles; with 25 degrees of freedom, 60 is passed once in 10,000 fair trials. */
static void each_puzzle_is_as_likely_as_any_other(UNUSED_STATE) {
    enum { PUZZLES = 26, EACH = 20 };
    const ms_puzzle_rules rules = {.least = 2, .most = 2};
    ms_buffer picks = {0};
    ms_context_set_threads(context, 1);
    for (uint64_t seed = 0; seed < PUZZLES * EACH; seed++)
        generate(&rules, (ms_recipe){.airtight = true, .count = 1, .seed = seed}, MS_OK, &picks);
    assert_true(chi_squared(&picks, PUZZLES) < 60);
}

/* The bound is five standard deviations above the mean. */
static void so_is_each_that_is_made_backwards(UNUSED_STATE) {
    static const ms_puzzle_rules cases[] = {{.signs = "*/"}, {MS_ACTION_ADD, 1, 2, "+*"}};
    for (const ms_puzzle_rules *rules = cases; rules < cases + MS_LENGTH(cases); rules++) {
        ms_buffer picks = {0};
        generate(rules, (ms_recipe){.all = true}, MS_OK, &picks);
        const size_t puzzles = count_lines(&picks);
        take_text(&picks);

        static ms_checked_recipe recipe;
        assert_ok(ms_read_recipe(context, rules, &(ms_recipe){.seed = 1}, &recipe));
        ms_solver_pool pool = {&recipe.rules};
        ms_solver *solver = NULL;
        assert_ok(ms_pool_solver(context, &pool, 0, &solver));
        bool there_are_none = false;
        ms_backward *plan = ms_backward_new(&recipe, 0, &there_are_none);
        for (uint64_t index = 0, made = 0; made < 25 * puzzles; index++) {
            char text[MS_CANDIDATE_SIZE];
            bool exists = false;
            ms_solution solution;
            ms_outcome outcome = MS_REJECTED;
            assert_ok(ms_backward_try(context, plan, solver, index, text, &exists));
            if (exists)
                assert_ok(
                    ms_try_candidate(context, &recipe, solver, text, true, &solution, &outcome));
            if (outcome == MS_ACCEPTED && ++made)
                ms_buffer_printf(&picks, "%s\n", text);
        }
        assert_true(chi_squared(&picks, puzzles) <
                    (double)puzzles + 5 * sqrt(2.0 * (double)puzzles));
        ms_backward_free(plan);
        ms_solver_pool_clear(&pool);
    }
}

static void partial_results_are_bounded(UNUSED_STATE) {
    ms_buffer lines = {0};
    generate(NULL, (ms_recipe){.terms = 3, .all = true}, MS_OK, &lines);
    assert_non_null(strstr(take_text(&lines), "\n7+7-8=0\t"));
    generate(NULL, (ms_recipe){.terms = 3, .max = 9, .all = true}, MS_OK, &lines);
    const char *text = take_text(&lines);
    assert_null(strstr(text, "7+7-"));
    assert_non_null(strstr(text, "7-7+"));
    ms_buffer_free(&lines);
}

static void a_class_gets_whole_steps_and_distinct_answers(UNUSED_STATE) {
    ms_buffer lines = {0};
    generate(&(ms_puzzle_rules){.signs = "-/"}, (ms_recipe){.classroom = true, .all = true}, MS_OK,
             &lines);
    assert_true(count_lines(&lines) > 20);
    for (const char *at = ms_buffer_string(&lines); *at; at += ms_line_at(at).length) {
        const int a = at[0] - '0', b = at[2] - '0';
        assert_true(at[1] == '-' ? a >= b : b > 0 && a % b == 0);
        char answer[8] = "";
        memcpy(answer, at + 5, 7);
        assert_null(strstr(at + 12, answer));
    }
    ms_buffer_free(&lines);
}

static void a_hopeless_recipe_writes_nothing(UNUSED_STATE) {
    ms_buffer lines = {0};
    generate(NULL, (ms_recipe){.terms = 4, .most_digits = 6, .all = true}, MS_TOO_LARGE, &lines);
    generate(NULL, (ms_recipe){.matches = 1000}, MS_NO, &lines);
    assert_int_equal(lines.length, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {TEST(known_totals),
                                       TEST(every_way_finds_the_same_puzzles),
                                       TEST(each_puzzle_is_as_likely_as_any_other),
                                       TEST(so_is_each_that_is_made_backwards),
                                       TEST(partial_results_are_bounded),
                                       TEST(a_class_gets_whole_steps_and_distinct_answers),
                                       TEST(a_hopeless_recipe_writes_nothing)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
