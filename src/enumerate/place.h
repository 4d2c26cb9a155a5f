/* Equations as paths through a tree of choices, which fixes their order.
 *
 * Columns are taken from the units up. Each starts with one choice, of which letters end in it, and
 * then has one for each letter's digit. Choices are tried in rising order:
 *
 *   - of two sets of endings, the first is the one where the first letter that differs goes on;
 *   - the smaller digit is first.
 *
 * Users store ranks and seeds, so this order must never change. */
#ifndef MS_ENUMERATE_PLACE_H
#define MS_ENUMERATE_PLACE_H

#include "base/buffer.h"
#include "base/word.h"
#include "count/game.h"

/* All that the rest of an equation depends on. */
typedef struct {
    int64_t held;     /* the carry, plus this column's digits so far */
    uint32_t matches; /* left to lay */
    uint8_t waiting;  /* letters yet to get a digit in this column; none between columns */
    uint8_t nonzero;  /* those of them that may not get 0 */
    uint8_t going_on; /* letters that have a digit in the next column */
    bool at_start;
} ms_place;

/* Where the equations with n matches start. Needs ms_game_prepare for that n, as does the rest. */
ms_place ms_start_place(const ms_game *game, unsigned n);

static inline bool ms_place_is_end(ms_place place) {
    return !place.waiting && !place.going_on;
}

static inline unsigned ms_choice_count(const ms_game *game, ms_place place) {
    return place.waiting ? game->rules.pattern.base : 1U << game->rules.pattern.letter_count;
}

/* All of it but `held` and `at_start`, as a number that is never 0. */
static inline uint32_t ms_place_key(ms_place place) {
    _Static_assert(MS_MAX_LIST_N + 1 < 1 << 14 && MS_MAX_NUMBERS == 6, "a place fits the key");
    return (place.matches + 1) << 18 | (uint32_t)place.waiting << 12 |
           (uint32_t)place.nonzero << 6 | place.going_on;
}

/* The mask of the choices that are worth a step. A column's last digit must bring it to 0, which
 * for most letters leaves one. */
static inline uint64_t ms_open_choices(const ms_game *game, ms_place place) {
    const ms_pattern *pattern = &game->rules.pattern;
    if (place.waiting && !(place.waiting & (place.waiting - 1))) {
        const int coefficient = pattern->letters[ms_lowest_bit(place.waiting)].coefficient;
        if (coefficient == 1 || coefficient == -1) {
            const int64_t digit = -coefficient * place.held % pattern->base;
            return UINT64_C(1) << (digit < 0 ? digit + pattern->base : digit);
        }
    }
    return UINT64_MAX >> (64 - ms_choice_count(game, place));
}

/* Turns a set of ending letters into its choice, and back. */
static inline unsigned ms_endings_choice(const ms_game *game, unsigned endings) {
    unsigned reversed = 0;
    for (unsigned i = 0; i < game->rules.pattern.letter_count; i++)
        reversed = reversed << 1 | (endings >> i & 1);
    return reversed;
}

/* Makes a choice. False if it breaks a rule outright; it may still lead to no equation. */
static inline bool ms_step(const ms_game *game, ms_place *place, unsigned choice) {
    const ms_checked_rules *rules = &game->rules;
    if (!place->waiting) {
        const uint8_t endings = (uint8_t)ms_endings_choice(game, choice), letters = place->going_on;
        place->waiting = letters;
        place->nonzero = place->at_start && rules->allow_zero ? 0 : endings;
        place->going_on = letters ^ endings;
        place->at_start = false;
        return (endings & ~letters) == 0;
    }
    const unsigned index = ms_lowest_bit(place->waiting);
    const ms_letter letter = rules->pattern.letters[index];
    const unsigned matches = letter.uses * rules->digit_matches[choice];
    if (matches > place->matches || !ms_is_usable(rules, choice) ||
        (choice == 0 && (place->nonzero >> index & 1)))
        return false;
    place->matches -= matches;
    place->held += letter.coefficient * (int)choice;
    place->waiting &= (uint8_t)(place->waiting - 1);
    place->nonzero &= place->waiting;
    if (place->waiting)
        return true;
    const int64_t last_digit = place->held % rules->pattern.base;
    place->held /= rules->pattern.base;
    return last_digit == 0;
}

/* The number of equations that pass through the place. */
void ms_place_ways(const ms_game *game, ms_place place, mpz_t ways);

/* Prepares the game for the equations with n matches, and counts them. */
ms_status ms_count_listed(ms_context *context, ms_game *game, unsigned n, mpz_t total);

/* As ms_rank, into a record. */
ms_status ms_read_and_rank(ms_context *context, ms_game *game, const char *text,
                           ms_equation *equation);

/* Makes a record of a line of the list. */
ms_status ms_set_listed(ms_context *context, const ms_game *game, unsigned n, ms_text line,
                        const mpz_t rank, ms_equation *equation);

#endif
