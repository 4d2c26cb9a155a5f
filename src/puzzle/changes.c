/* A change costs the slots that only the old shape has, and those that only the new one has. */
#include "puzzle/changes.h"

#include <assert.h>

void ms_changes_add(ms_changes *changes, ms_change change) {
    assert(changes->count < MS_MOST_CHANGES && change.digit < 10);
    const uint32_t bit = 1U << changes->count;
    changes->list[changes->count++] = change;
    changes->showing[change.digit] |= bit;
    if (change.cost.taken == 0 && change.cost.laid == 0) {
        changes->has_free = true;
        changes->free_digit = change.digit;
    }
    unsigned same = 0;
    while (same < changes->cost_count && (changes->costs[same].taken != change.cost.taken ||
                                          changes->costs[same].laid != change.cost.laid))
        same++;
    changes->cost_count += same == changes->cost_count;
    changes->costs[same] = change.cost;
    changes->costing[same] |= bit;
}

static uint8_t digit_of(const ms_alphabet *alphabet, unsigned form) {
    return (uint8_t)ms_digit_value(alphabet->forms[form].text[0]);
}

void ms_cell_changes_init(ms_cell_changes *changes, const ms_alphabet *alphabet, ms_shape before,
                          ms_cost budget) {
    *changes = (ms_cell_changes){0};
    for (unsigned form = 0; form < alphabet->count; form++) {
        const ms_cost cost = ms_cost_between(before, alphabet->forms[form].shape);
        changes->costs[form] = cost;
        changes->taking_up_to[cost.taken] |= 1U << form;
        changes->laying_up_to[cost.laid] |= 1U << form;
        if ((alphabet->digits >> form & 1) && ms_cost_within(cost, budget))
            ms_changes_add(&changes->to_digit, (ms_change){cost, digit_of(alphabet, form)});
    }
    for (unsigned k = 1; k <= MS_MAX_MOVES; k++) {
        changes->taking_up_to[k] |= changes->taking_up_to[k - 1];
        changes->laying_up_to[k] |= changes->laying_up_to[k - 1];
    }
}

void ms_change_table_init(ms_change_table *table, const ms_alphabet *alphabet, ms_cost budget) {
    table->cheapest_digit = UINT8_MAX;
    for (unsigned form = 0; form < alphabet->count; form++) {
        const ms_form *shown = &alphabet->forms[form];
        if (alphabet->usual[(unsigned char)shown->text[0]] == form)
            ms_cell_changes_init(&table->from_form[form], alphabet, shown->shape, budget);
        if (alphabet->digits >> form & 1)
            table->cheapest_digit =
                (uint8_t)MS_MIN(table->cheapest_digit, ms_count_bits(shown->shape));
    }
    ms_cell_changes_init(&table->from_nothing, alphabet, 0, budget);
    table->from_anything = (ms_cell_changes){0};
    for (unsigned k = 0; k <= MS_MAX_MOVES; k++)
        table->from_anything.taking_up_to[k] = table->from_anything.laying_up_to[k] = UINT32_MAX;
    for (uint8_t digit = 0; digit < 10; digit++) {
        table->paid_digit[digit] = (ms_changes){0};
        ms_changes_add(&table->paid_digit[digit], (ms_change){.digit = digit});
        ms_changes_add(&table->from_anything.to_digit, (ms_change){.digit = digit});
    }
}
