/* What changing cells costs: so many matches taken, and so many laid. */
#ifndef MS_PUZZLE_COSTS_H
#define MS_PUZZLE_COSTS_H

#include <string.h>

#include "base/context.h"
#include "base/word.h"

typedef struct {
    uint8_t taken, laid;
} ms_cost;

static inline ms_cost ms_cost_between(ms_shape before, ms_shape after) {
    return (ms_cost){(uint8_t)ms_count_bits(before & ~(unsigned)after),
                     (uint8_t)ms_count_bits(after & ~(unsigned)before)};
}

static inline ms_cost ms_cost_sum(ms_cost a, ms_cost b) {
    return (ms_cost){(uint8_t)(a.taken + b.taken), (uint8_t)(a.laid + b.laid)};
}

/* The part must be within the whole. */
static inline ms_cost ms_cost_less(ms_cost whole, ms_cost part) {
    return (ms_cost){(uint8_t)(whole.taken - part.taken), (uint8_t)(whole.laid - part.laid)};
}

static inline bool ms_cost_within(ms_cost cost, ms_cost budget) {
    return cost.taken <= budget.taken && cost.laid <= budget.laid;
}

/* The cost of doing the action with k matches. */
static inline ms_cost ms_action_cost(ms_action action, unsigned k) {
    return (ms_cost){action == MS_ACTION_ADD ? 0 : (uint8_t)k,
                     action == MS_ACTION_REMOVE ? 0 : (uint8_t)k};
}

/* The k of such a cost. */
static inline unsigned ms_action_matches(ms_cost cost) {
    return MS_MAX(cost.taken, cost.laid);
}

/* A set of costs up to MS_MAX_MOVES: bit `laid` of row `taken`. The spare rows stay empty, so that
 * one more change can be looked up unchecked. */
typedef struct {
    uint16_t rows[24];
} ms_cost_set;

static inline bool ms_cost_set_has(const ms_cost_set *set, ms_cost cost) {
    return (unsigned)set->rows[cost.taken] >> cost.laid & 1;
}

static inline void ms_cost_set_add(ms_cost_set *set, ms_cost cost) {
    set->rows[cost.taken] |= (uint16_t)(1U << cost.laid);
}

/* Sets `before` to the costs from which one of the steps leads into `after`. */
static inline void ms_cost_set_precede(ms_cost_set *restrict before, const ms_cost_set *after,
                                       const ms_cost *steps, unsigned step_count) {
    typedef uint16_t eight_rows __attribute__((vector_size(16)));
    eight_rows sums[3] = {{0}};
    for (unsigned i = 0; i < step_count; i++)
        for (size_t half = 0; half < 2; half++) {
            eight_rows rows;
            memcpy(&rows, after->rows + 8 * half + steps[i].taken, sizeof rows);
            sums[half] |= rows >> steps[i].laid;
        }
    memcpy(before, sums, sizeof *before);
}

/* The costs of doing the action with any number of matches in a range. */
static inline ms_cost_set ms_action_costs(ms_action action, unsigned least, unsigned most) {
    ms_cost_set costs = {0};
    for (unsigned k = least; k <= most; k++)
        ms_cost_set_add(&costs, ms_action_cost(action, k));
    return costs;
}

#endif
