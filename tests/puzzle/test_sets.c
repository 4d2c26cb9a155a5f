/* Sets of puzzles. The reference is a seed's plain order of all the puzzles, sifted here. */
#include <math.h>

#include "base/string_set.h"
#include "puzzle/generate/history.h"
#include "support/support.h"

enum { MOST_PUZZLES = 2000, MOST_ANSWERS = 200, EVERY = 1000000 };

typedef struct {
    char text[40], split[40], answers[MOST_ANSWERS][40];
    size_t count;
    unsigned level;
} puzzle;

typedef struct {
    puzzle items[MOST_PUZZLES];
    size_t count;
    ms_reason ending;
} puzzle_set;

static puzzle_set plain, got;

static void collect(const ms_puzzle_rules *rules, ms_recipe recipe, puzzle_set *set) {
    ms_generator *generator = NULL;
    ms_solution solution;
    assert_ok(ms_generator_new(context, rules, &recipe, &generator));
    for (set->count = 0; ms_generator_next(context, generator, &solution) == MS_OK;) {
        assert_true(set->count < MOST_PUZZLES && solution.count <= MOST_ANSWERS);
        puzzle *made = &set->items[set->count++];
        *made = (puzzle){.count = solution.count, .level = solution.level};
        stpcpy(made->text, solution.puzzle);
        stpcpy(made->split, solution.split ? solution.split : "");
        for (size_t i = 0; i < solution.count; i++)
            stpcpy(made->answers[i], solution.answers[i].text);
    }
    set->ending = ms_context_reason(context);
    ms_generator_free(generator);
}

static bool overlap(const puzzle *one, const puzzle *other) {
    for (size_t i = 0; i < one->count; i++)
        for (size_t j = 0; j < other->count; j++)
            if (strcmp(one->answers[i], other->answers[j]) == 0)
                return true;
    return false;
}

static bool meets_any(const puzzle *one, const puzzle *others, size_t count) {
    for (size_t i = 0; i < count; i++)
        if (overlap(one, &others[i]))
            return true;
    return false;
}

static size_t with_sign(const puzzle *puzzles, size_t count, char sign) {
    size_t found = 0;
    for (const puzzle *one = puzzles; one < puzzles + count; one++) {
        bool has = false;
        for (size_t i = 0; i < one->count; i++)
            has |= strchr(one->answers[i], sign) != NULL;
        found += has;
    }
    return found;
}

static size_t at_level(const puzzle *puzzles, size_t count, unsigned level) {
    size_t found = 0;
    for (size_t i = 0; i < count; i++)
        found += puzzles[i].level == level;
    return found;
}

static void a_set_of_strings_knows_what_came_when(UNUSED_STATE) {
    enum { STRINGS = 5000 };
    ms_string_set set = {0};
    size_t halfway = 0;
    char text[16];
    for (unsigned i = 0; i < 2 * STRINGS; i++) {
        halfway = i == STRINGS / 2 ? ms_string_set_mark(&set) : halfway;
        snprintf(text, sizeof text, "%u", i % STRINGS);
        assert_int_equal(ms_string_set_has(&set, text), i >= STRINGS);
        assert_ok(ms_string_set_add(context, &set, text));
        assert_int_equal(ms_string_set_had(&set, halfway, text),
                         halfway && i % STRINGS < STRINGS / 2);
    }
    assert_int_equal(set.count, STRINGS);
    ms_string_set_free(&set);
}

static void splits_and_distinct_sift_the_seeds_order(UNUSED_STATE) {
    static const ms_data_split splits[] = {{"test", 9}, {"validation", 5}, {"train", 20}};
    for (unsigned round = 0; round < rounds(12); round++) {
        const ms_puzzle_rules rules = {.signs = round % 3 ? "+-" : "+-*/"};
        const bool distinct = round % 2;
        ms_context_set_threads(context, 1 + round % 3);
        collect(&rules, (ms_recipe){.count = EVERY, .seed = round}, &plain);
        collect(
            &rules,
            (ms_recipe){.seed = round, .distinct = distinct, .splits = splits, .split_count = 3},
            &got);
        assert_int_equal(got.count, 34);
        const puzzle *next = plain.items;
        for (size_t split = 0, at = 0; split < 3; split++) {
            for (const size_t start = at; at < start + splits[split].count; at++, next++) {
                while (meets_any(next, got.items, distinct ? at : start))
                    next++;
                assert_string_equal(got.items[at].text, next->text);
                assert_string_equal(got.items[at].split, splits[split].name);
            }
        }
    }
}

static void splits_that_cannot_be_filled_give_nothing(UNUSED_STATE) {
    static const ms_data_split splits[] = {{"test", 200}, {"train", 400}};
    collect(NULL, (ms_recipe){.splits = splits, .split_count = 2}, &got);
    assert_int_equal(got.count, 0);
    assert_int_equal(got.ending, MS_REASON_TOO_FEW);
    assert_non_null(strstr(ms_context_message(context), "'train'"));
}

static void a_choice_gives_its_size(UNUSED_STATE) {
    static const ms_data_split splits[] = {{"test", 200}, {"train", 400}};
    const struct {
        ms_recipe recipe;
        ms_status status;
        uint64_t count;
    } cases[] = {{{.count = 60}, MS_OK, 60},
                 {{.count = 1000}, MS_NO, 651},
                 {{.splits = splits, .split_count = 1}, MS_OK, 200},
                 {{.splits = splits, .split_count = 2}, MS_NO, 0},
                 {{.all = true}, MS_INVALID, 0}};
    for (size_t i = 0; i < MS_LENGTH(cases); i++) {
        ms_generator *generator = NULL;
        uint64_t count = 1;
        assert_ok(ms_generator_new(context, NULL, &cases[i].recipe, &generator));
        assert_int_equal(ms_generator_choose(context, generator, &count), cases[i].status);
        assert_int_equal(count, cases[i].count);
        ms_generator_free(generator);
    }
}

static void a_history_is_avoided_and_nothing_else(UNUSED_STATE) {
    enum { USED = 30 };
    ms_history *history = NULL, *copy = NULL;
    assert_ok(ms_history_new(context, &history));
    assert_ok(ms_history_new(context, &copy));
    collect(NULL, (ms_recipe){.count = EVERY, .seed = 3}, &plain);
    for (const puzzle *used = plain.items; used < plain.items + USED; used++)
        for (size_t i = 0; i < used->count; i++)
            assert_ok(ms_history_add(context, history, used->answers[i]));
    assert_ok(ms_history_add(context, history, "9 − 9 = 9"));
    assert_fails(ms_history_add(context, history, "6+?=4"), MS_INVALID, "'?'");
    assert_ok(ms_history_add_history(context, copy, history));
    assert_int_equal(ms_history_size(copy), ms_history_size(history));
    collect(NULL, (ms_recipe){.count = EVERY, .seed = 3, .avoid = copy}, &got);
    size_t left = 0;
    for (const puzzle *one = plain.items; one < plain.items + plain.count; one++)
        if (!meets_any(one, plain.items, USED) && strcmp(one->text, "9-9=9") != 0)
            assert_string_equal(got.items[left++].text, one->text);
    assert_in_range(left, 100, 600);
    assert_int_equal(got.count, left);
    collect(NULL, (ms_recipe){.all = true, .avoid = history}, &got);
    assert_int_equal(got.count, left);
    ms_history_free(history);
    ms_history_free(copy);
}

/* There are 282, 200 and 169 puzzles of levels 1, 2 and 3. */
static void levels_share_equally_as_far_as_they_exist(UNUSED_STATE) {
    static const size_t shares[][3] = {{20, 20, 20}, {190, 190, 169}, {250, 200, 169}};
    for (size_t i = 0; i < MS_LENGTH(shares); i++) {
        const size_t *share = shares[i];
        collect(NULL,
                (ms_recipe){.count = share[0] + share[1] + share[2], .balance = MS_BALANCE_LEVEL},
                &got);
        for (unsigned level = 1; level <= 3; level++)
            assert_int_equal(at_level(got.items, got.count, level), share[level - 1]);
    }
    static const ms_data_split splits[] = {{"a", 7}, {"b", 25}};
    collect(&(ms_puzzle_rules){.least = 1, .most = 3},
            (ms_recipe){
                .most_digits = 2, .balance = MS_BALANCE_LEVEL, .splits = splits, .split_count = 2},
            &got);
    for (unsigned level = 1; level <= MS_MAX_LEVEL; level++)
        assert_int_equal(at_level(got.items + 7, 25, level), 5);
}

/* Long products and quotients are too rare to meet by chance, and with three digits in every number
 * there are none. */
static void signs_share_equally_as_far_as_they_exist(UNUSED_STATE) {
    const ms_puzzle_rules rules = {.signs = "+-*/"};
    for (unsigned digits = 1; digits <= 4; digits += 3) {
        collect(&rules,
                (ms_recipe){.most_digits = digits, .count = 80, .balance = MS_BALANCE_SIGNS}, &got);
        assert_int_equal(got.count, 80);
        for (const char *sign = "*/-"; *sign; sign++)
            assert_in_range(with_sign(got.items, 80, *sign), with_sign(got.items, 80, '+') - 2,
                            with_sign(got.items, 80, '+') + 2);
        for (size_t i = 0; i < got.count; i++)
            for (size_t j = 0; j < i; j++)
                assert_string_not_equal(got.items[i].text, got.items[j].text);
    }
    collect(
        &rules,
        (ms_recipe){.least_digits = 3, .unique = true, .count = 20, .balance = MS_BALANCE_SIGNS},
        &got);
    assert_int_equal(with_sign(got.items, got.count, '+'), 10);
    assert_int_equal(with_sign(got.items, got.count, '-'), 10);
}

/* The last recipe has too many pieces to count them all. */
static void shards_are_equal_and_join_into_the_whole(UNUSED_STATE) {
    static const struct {
        ms_recipe recipe;
        uint64_t shards;
        double slack;
    } cases[] = {{{.all = true}, 8},
                 {{.all = true, .max = 1}, 50},
                 {{.all = true, .distinct = true}, 3},
                 {{.all = true, .most_digits = 2, .matches = 24}, 5},
                 {{.all = true, .most_digits = 2}, 3},
                 {{.all = true, .least_digits = 3, .max = 399}, 4, 0.05}};
    for (size_t i = 0; i < MS_LENGTH(cases); i++) {
        ms_recipe recipe = cases[i].recipe;
        ms_buffer whole = {0}, joined = {0};
        assert_ok(ms_generate(context, NULL, &recipe, MS_FORMAT_TEXT, ms_buffer_sink(&whole)));
        const double each = (double)count_lines(&whole) / (double)cases[i].shards;
        assert_true(each > 0);
        for (recipe.shards = cases[i].shards; recipe.shard++ < recipe.shards;) {
            const size_t before = count_lines(&joined);
            ms_context_set_threads(context, 1 + (unsigned)recipe.shard % 2);
            assert_ok(ms_generate(context, NULL, &recipe, MS_FORMAT_TEXT, ms_buffer_sink(&joined)));
            assert_true(fabs((double)(count_lines(&joined) - before) - each) <
                        1 + cases[i].slack * each);
        }
        assert_string_equal(ms_buffer_string(&joined), ms_buffer_string(&whole));
        ms_buffer_free(&whole);
        ms_buffer_free(&joined);
    }
    collect(NULL, (ms_recipe){.all = true}, &plain);
    collect(NULL, (ms_recipe){.all = true, .shard = 2, .shards = 3}, &got);
    assert_int_equal(got.count, 217);
    assert_string_equal(got.items[0].text, plain.items[217].text);
}

static void bad_sets_are_refused(UNUSED_STATE) {
    const struct {
        ms_recipe recipe;
        const char *words;
    } cases[] = {
        {{.all = true, .balance = MS_BALANCE_LEVEL}, "all and balance"},
        {{.balance = (ms_balance)3}, "balance number"},
        {{.shard = 1, .shards = 2}, "add all"},
        {{.all = true, .shard = 3, .shards = 2}, "from 1"},
        {{.split_count = 1}, "at most 16"},
        {{.splits = (ms_data_split[]){{"a", 1}}, .split_count = 1, .count = 1}, "split and count"},
        {{.splits = (ms_data_split[]){{"../a", 1}}, .split_count = 1}, "cannot name"},
        {{.splits = (ms_data_split[]){{"a", 0}}, .split_count = 1}, "empty"},
        {{.splits = (ms_data_split[]){{"a", 1}, {"A", 1}}, .split_count = 2}, "rename"}};
    for (size_t i = 0; i < MS_LENGTH(cases); i++) {
        ms_generator *generator = NULL;
        assert_fails(ms_generator_new(context, NULL, &cases[i].recipe, &generator), MS_INVALID,
                     cases[i].words);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {TEST(a_set_of_strings_knows_what_came_when),
                                       TEST(splits_and_distinct_sift_the_seeds_order),
                                       TEST(splits_that_cannot_be_filled_give_nothing),
                                       TEST(a_choice_gives_its_size),
                                       TEST(a_history_is_avoided_and_nothing_else),
                                       TEST(levels_share_equally_as_far_as_they_exist),
                                       TEST(signs_share_equally_as_far_as_they_exist),
                                       TEST(shards_are_equal_and_join_into_the_whole),
                                       TEST(bad_sets_are_refused)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
