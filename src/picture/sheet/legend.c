/* A legend has the digits, then the Roman letters, and then the signs. */
#include "picture/sheet/legend.h"

void ms_add_traits(ms_puzzle_traits *traits, const ms_problem *problem) {
    traits->has_reader[problem->reader->index] = true;
    traits->options |= problem->reader->options;
    traits->some_tricks |= problem->tricks;
    traits->common_tricks &= problem->tricks;
    traits->has_numbers |= problem->rules->goal != MS_GOAL_TRUE;
    if (problem->rules->goal == MS_GOAL_TRUE) {
        traits->has_equations = true;
        traits->some_signs |= problem->signs | MS_EQUALS;
        traits->common_signs &= problem->signs | MS_EQUALS;
    }
}

static void add_forms(ms_legend *legend, const ms_alphabet *alphabet, ms_form_set forms) {
    while (forms)
        legend->forms[legend->count++] = &alphabet->forms[ms_next_form(&forms)];
}

ms_legend ms_legend_for(const ms_checked_puzzle_rules *rules, const ms_puzzle_traits *traits) {
    ms_legend legend = {0};
    const ms_alphabet *decimal = &rules->alphabets[ms_decimal_reader.index];
    const ms_alphabet *roman = &rules->alphabets[ms_roman_reader.index];
    const bool has_digits = traits->has_reader[ms_decimal_reader.index];
    for (const char *digit = "0123456789"; has_digits && *digit; digit++)
        add_forms(&legend, decimal,
                  decimal->digits & decimal->starting_with[(unsigned char)*digit]);
    if (has_digits)
        add_forms(&legend, decimal, decimal->numerals & ~decimal->digits & ~decimal->recast);
    for (const char *letter = MS_ROMAN_LETTERS;
         traits->has_reader[ms_roman_reader.index] && *letter; letter++)
        add_forms(&legend, roman, 1U << roman->usual[(unsigned char)*letter]);
    const ms_alphabet *first = has_digits ? decimal : roman;
    const ms_form_set allowed = first->using_signs[traits->some_signs | traits->own_signs];
    add_forms(&legend, first, first->signs & ~first->recast & allowed);
    add_forms(&legend, first, first->recast & allowed);
    return legend;
}
