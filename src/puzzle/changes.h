/* What each change of a cell costs, worked out once for an alphabet, in the forms that the
 * searches look up. */
#ifndef MS_PUZZLE_CHANGES_H
#define MS_PUZZLE_CHANGES_H

#include "notation/alphabet.h"
#include "puzzle/costs.h"

typedef struct {
    ms_cost cost;
    uint8_t digit;
} ms_change;

enum { MS_MOST_CHANGES = 20 }; /* two shapes of a digit, from each of ten */

/* Changes that each lead to one digit, or come from one. */
typedef struct {
    unsigned count;
    ms_change list[MS_MOST_CHANGES];
    uint32_t showing[10]; /* for each digit, the mask of the changes to it */
    unsigned cost_count;
    ms_cost costs[MS_MOST_CHANGES];    /* the distinct ones */
    uint32_t costing[MS_MOST_CHANGES]; /* for each, the mask of the changes that cost it */
    bool has_free;                     /* whether one costs nothing */
    uint8_t free_digit;                /* and its digit, or else 0 */
} ms_changes;

void ms_changes_add(ms_changes *changes, ms_change change);

/* The mask of the changes that lead from `spent` into the set. */
static inline unsigned ms_changes_into(const ms_changes *changes, ms_cost spent,
                                       const ms_cost_set *set) {
    unsigned mask = 0;
    for (unsigned i = 0; i < changes->cost_count; i++)
        mask |= changes->costing[i] &
                -(unsigned)ms_cost_set_has(set, ms_cost_sum(spent, changes->costs[i]));
    return mask;
}

/* All that a cell of one shape can become. */
typedef struct {
    ms_cost costs[MS_MOST_FORMS];
    ms_form_set taking_up_to[MS_MAX_MOVES + 1], laying_up_to[MS_MAX_MOVES + 1];
    ms_changes to_digit; /* only those within the budget */
} ms_cell_changes;

void ms_cell_changes_init(ms_cell_changes *changes, const ms_alphabet *alphabet, ms_shape before,
                          ms_cost budget);

/* The forms that what is left of a budget can pay for. */
static inline ms_form_set ms_affordable_forms(const ms_cell_changes *changes, ms_cost spent,
                                              ms_cost budget) {
    return changes->taking_up_to[budget.taken - spent.taken] &
           changes->laying_up_to[budget.laid - spent.laid];
}

typedef struct {
    ms_cell_changes from_form[MS_MOST_FORMS]; /* only for the usual forms */
    ms_cell_changes from_nothing;
    ms_cell_changes from_anything; /* all free, for a cell whose change the generator costs later */
    ms_changes paid_digit[10];     /* for a digit that is part of a longer form */
    uint8_t cheapest_digit;
} ms_change_table;

void ms_change_table_init(ms_change_table *table, const ms_alphabet *alphabet, ms_cost budget);

#endif
