/* An equation's rank is the number of equations under the choices that its path passes over. */
#include <limits.h>

#include "enumerate/totals.h"
#include "notation/equation.h"

struct ms_ranker {
    ms_game *game;
    uint64_t calls;
    ms_totals_cache cache;
};

static ms_status check_digits(ms_context *context, const ms_checked_rules *rules, ms_text number) {
    for (size_t i = 0; !ms_all_are_usable(rules) && i < number.length; i++)
        if (!ms_is_usable(rules, ms_digit_value(number.bytes[i])))
            return MS_ERROR(context, MS_REASON_BREAKS_RULES, "rank.digit", MS_SHOW(number),
                            MS_CHARACTER(number.bytes[i]));
    return MS_OK;
}

static ms_status check_numbers(ms_context *context, const ms_checked_rules *rules,
                               const ms_text *numbers) {
    for (unsigned i = 0; i < rules->pattern.letter_count; i++) {
        MS_TRY(check_digits(context, rules, numbers[i]));
        if (numbers[i].bytes[0] != '0')
            continue;
        if (numbers[i].length > 1)
            return MS_ERROR(context, MS_REASON_BREAKS_RULES, "rank.leading-zero",
                            MS_SHOW(numbers[i]));
        if (!rules->allow_zero)
            return MS_ERROR(context, MS_REASON_BREAKS_RULES, "rank.zero");
    }
    return MS_OK;
}

unsigned ms_next_choice(const ms_game *game, ms_tree_node node, ms_text *numbers) {
    if (node.waiting) {
        ms_text *number = &numbers[ms_lowest_bit(node.waiting)];
        return ms_digit_value(number->bytes[--number->length]);
    }
    unsigned endings = 0;
    for (unsigned i = 0; i < game->rules.pattern.letter_count; i++)
        endings |= (unsigned)(numbers[i].length == 1) << i;
    return ms_endings_choice(game, endings);
}

/* Returns whether the equation adds up. Only then does the rank mean anything. */
static bool follow_path(const ms_game *game, ms_totals_cache *cache, unsigned n, ms_text *numbers,
                        mpz_t rank) {
    mpz_t ways;
    mpz_init(ways);
    mpz_set_ui(rank, 0);
    ms_tree_node node = ms_root_node(game, n);
    bool adds_up = true;
    while (adds_up && !ms_node_is_end(node)) {
        const unsigned choice = ms_next_choice(game, node, numbers);
        ms_add_passed_over(game, cache, node, choice, rank, ways);
        adds_up = ms_step(game, &node, choice);
    }
    mpz_clear(ways);
    return adds_up && node.sum == 0;
}

static ms_status find_rank(ms_context *context, ms_game *game, ms_totals_cache *cache,
                           ms_equation *equation) {
    const ms_checked_rules *rules = &game->rules;
    const char *plain = equation->text;
    if (equation->base == MS_ROMAN || (plain && strchr(plain, '[')))
        return MS_ERROR(context, MS_REASON_NOT_A_DIGIT, "rank.roman");
    if (!plain || equation->base != rules->pattern.base)
        return MS_ERROR(context, MS_REASON_CONFLICT, "misuse.record");
    if (strchr(rules->pattern.text, '='))
        MS_TRY(ms_require_equation(context, plain));
    ms_text numbers[MS_MAX_NUMBERS];
    if (!ms_pattern_match(&rules->pattern, plain, numbers))
        return MS_ERROR(context, MS_REASON_BREAKS_RULES, "rank.pattern",
                        MS_SHOW_STRING(rules->pattern.text));
    MS_TRY(check_numbers(context, rules, numbers));
    equation->matches = ms_price_symbols(rules, plain);
    const unsigned n = (unsigned)MS_MIN(equation->matches, UINT_MAX);
    MS_TRY(ms_game_prepare(context, game, n, n));
    equation->is_true = follow_path(game, cache, n, numbers, equation->rank);
    return equation->is_true ? MS_OK : MS_ERROR(context, MS_REASON_FALSE, "false");
}

ms_status ms_ranker_new(ms_context *context, ms_game *game, ms_ranker **ranker) {
    *ranker = calloc(1, sizeof **ranker);
    if (!*ranker)
        return MS_FAIL_NO_MEMORY(context);
    (*ranker)->game = game;
    return MS_OK;
}

void ms_ranker_free(ms_ranker *ranker) {
    if (ranker)
        ms_totals_cache_clear(&ranker->cache);
    free(ranker);
}

ms_status ms_ranker_rank(ms_context *context, ms_ranker *ranker, ms_equation *equation) {
    const bool is_worth_caching = ++ranker->calls > MS_EQUATIONS_FOR_CACHE / 2;
    return find_rank(context, ranker->game, is_worth_caching ? &ranker->cache : NULL, equation);
}

ms_status ms_read_and_rank(ms_context *context, ms_game *game, const char *text,
                           ms_equation *equation) {
    MS_TRY(ms_equation_read(context, text, game->rules.pattern.base, NULL, equation));
    return find_rank(context, game, NULL, equation);
}

ms_status ms_rank(ms_context *context, ms_game *game, const char *equation, mpz_t rank) {
    ms_equation read;
    ms_equation_init(&read);
    const ms_status status = ms_read_and_rank(context, game, equation, &read);
    mpz_swap(rank, read.rank);
    ms_equation_clear(&read);
    return status;
}
