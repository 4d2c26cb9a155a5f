/* An equation's rank is the number of equations under the choices that its path passes over. */
#include <limits.h>

#include "enumerate/forks.h"
#include "notation/equation.h"

struct ms_ranker {
    ms_game *game;
    uint64_t calls;
    ms_forks forks;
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

/* The choice that the equation makes here. A digit is taken off its number. */
static unsigned next_choice(const ms_game *game, ms_place place, ms_text *numbers) {
    if (place.waiting) {
        ms_text *number = &numbers[ms_lowest_bit(place.waiting)];
        return ms_digit_value(number->bytes[--number->length]);
    }
    unsigned endings = 0;
    for (unsigned i = 0; i < game->rules.pattern.letter_count; i++)
        endings |= (unsigned)(numbers[i].length == 1) << i;
    return ms_endings_choice(game, endings);
}

/* Returns whether the equation adds up. Only then does the rank mean anything. */
static bool follow_path(const ms_game *game, ms_forks *forks, unsigned n, ms_text *numbers,
                        mpz_t rank) {
    mpz_t ways;
    mpz_init(ways);
    mpz_set_ui(rank, 0);
    ms_place place = ms_start_place(game, n);
    bool adds_up = true;
    while (adds_up && !ms_place_is_end(place)) {
        const unsigned choice = next_choice(game, place, numbers);
        ms_add_passed_over(game, forks, place, choice, rank, ways);
        adds_up = ms_step(game, &place, choice);
    }
    mpz_clear(ways);
    return adds_up && place.held == 0;
}

static ms_status find_rank(ms_context *context, ms_game *game, ms_forks *forks,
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
    equation->is_true = follow_path(game, forks, n, numbers, equation->rank);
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
        ms_forks_clear(&ranker->forks);
    free(ranker);
}

ms_status ms_ranker_rank(ms_context *context, ms_ranker *ranker, ms_equation *equation) {
    const bool is_busy = ++ranker->calls > MS_EQUATIONS_FOR_FORKS / 2;
    return find_rank(context, ranker->game, is_busy ? &ranker->forks : NULL, equation);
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
