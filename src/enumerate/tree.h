/* Equations as paths through a tree of choices, which fixes their order.
 *
 * Columns are taken from the units up. Each starts with one choice, of which letters have their
 * last digit in it, and then has one choice for each letter's digit. Choices are tried in rising
 * order:
 *
 *     - of two sets of ending letters, the first is the one where the first letter that differs
 *       goes on;
 *     - the smaller digit is first.
 *
 * Users store ranks and seeds, so this order must never change. */
#ifndef MS_ENUMERATE_TREE_H
#define MS_ENUMERATE_TREE_H

#include "base/buffer.h"
#include "base/word.h"
#include "count/game.h"

/* A node of the tree: all that the rest of an equation depends on. */
typedef struct {
    int64_t sum;      /* the carry, plus this column's digits so far */
    uint32_t matches; /* left to lay */
    uint8_t waiting;  /* letters yet to get a digit in this column; none between columns */
    uint8_t nonzero;  /* those of them that may not get 0 */
    uint8_t going_on; /* letters that have a digit in the next column */
    bool at_start;
} ms_tree_node;

/* Where the equations with n matches start. Needs ms_game_prepare for that n, as does the rest. */
ms_tree_node ms_root_node(const ms_game *game, unsigned n);

static inline bool ms_node_is_end(ms_tree_node node) {
    return !node.waiting && !node.going_on;
}

static inline unsigned ms_choice_count(const ms_game *game, ms_tree_node node) {
    return node.waiting ? game->rules.pattern.base : 1U << game->rules.pattern.letter_count;
}

/* All of the node but `sum` and `at_start`, as a number that is never 0. */
static inline uint32_t ms_node_key(ms_tree_node node) {
    _Static_assert(MS_MAX_LIST_N + 1 < 1 << 14 && MS_MAX_NUMBERS == 6, "the fields fit 32 bits");
    return (node.matches + 1) << 18 | (uint32_t)node.waiting << 12 | (uint32_t)node.nonzero << 6 |
           node.going_on;
}

/* The mask of the choices that might be valid. A column's last digit must make its sum a multiple
 * of the base, which for most letters leaves one. */
static inline uint64_t ms_open_choices(const ms_game *game, ms_tree_node node) {
    const ms_pattern *pattern = &game->rules.pattern;
    if (node.waiting && !(node.waiting & (node.waiting - 1))) {
        const int coefficient = pattern->letters[ms_lowest_bit(node.waiting)].coefficient;
        if (coefficient == 1 || coefficient == -1) {
            const int64_t digit = -coefficient * node.sum % pattern->base;
            return UINT64_C(1) << (digit < 0 ? digit + pattern->base : digit);
        }
    }
    return UINT64_MAX >> (64 - ms_choice_count(game, node));
}

/* Turns a set of ending letters into its choice, and back. */
static inline unsigned ms_endings_choice(const ms_game *game, unsigned endings) {
    unsigned reversed = 0;
    for (unsigned i = 0; i < game->rules.pattern.letter_count; i++)
        reversed = reversed << 1 | (endings >> i & 1);
    return reversed;
}

/* The choice that an equation makes at this node, given the digits that each letter has left. A
 * chosen digit is taken off its number. */
unsigned ms_next_choice(const ms_game *game, ms_tree_node node, ms_text *numbers);

/* Makes a choice. False if it breaks a rule outright; it may still lead to no equation. */
static inline bool ms_step(const ms_game *game, ms_tree_node *node, unsigned choice) {
    const ms_checked_rules *rules = &game->rules;
    if (!node->waiting) {
        const uint8_t endings = (uint8_t)ms_endings_choice(game, choice), letters = node->going_on;
        node->waiting = letters;
        node->nonzero = node->at_start && rules->allow_zero ? 0 : endings;
        node->going_on = letters ^ endings;
        node->at_start = false;
        return (endings & ~letters) == 0;
    }
    const unsigned index = ms_lowest_bit(node->waiting);
    const ms_letter letter = rules->pattern.letters[index];
    const unsigned matches = letter.uses * rules->digit_matches[choice];
    if (matches > node->matches || !ms_is_usable(rules, choice) ||
        (choice == 0 && (node->nonzero >> index & 1)))
        return false;
    node->matches -= matches;
    node->sum += letter.coefficient * (int)choice;
    node->waiting &= (uint8_t)(node->waiting - 1);
    node->nonzero &= node->waiting;
    if (node->waiting)
        return true;
    const int64_t last_digit = node->sum % rules->pattern.base;
    node->sum /= rules->pattern.base;
    return last_digit == 0;
}

/* The number of equations that pass through the node. */
void ms_node_ways(const ms_game *game, ms_tree_node node, mpz_t ways);

/* Prepares the game for the equations with n matches, and counts them. */
ms_status ms_count_listed(ms_context *context, ms_game *game, unsigned n, mpz_t total);

/* As ms_rank, into a record. */
ms_status ms_read_and_rank(ms_context *context, ms_game *game, const char *text,
                           ms_equation *equation);

/* Makes a record of a line of the list. */
ms_status ms_set_listed(ms_context *context, const ms_game *game, unsigned n, ms_text line,
                        const mpz_t rank, ms_equation *equation);

#endif
