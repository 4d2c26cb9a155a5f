/* A candidate is a row of parts: numbers, with signs between them. A table counts the ways to fill
 * the parts from each one on with a given number of matches, so an index is switched into a
 * candidate part by part.
 *
 * A part's choice is one word: a sign's character, or a number's value with its length in the top
 * byte. A Roman numeral has ROMAN_MARK in place of the length. */
#include "puzzle/generate/candidates.h"

#include <stdlib.h>

#include "base/decimal.h"

enum { LENGTH_SHIFT = 24, ROMAN_MARK = 0x7F };

typedef MS_ARRAY(uint32_t) choice_list;

/* Returns the end of the text, and may write up to eight bytes. */
static char *spell(char *out, uint32_t choice) {
    const unsigned length = choice >> LENGTH_SHIFT;
    if (length == 0) {
        *out = (char)choice;
        return out + 1;
    }
    const uint32_t value = choice % (1U << LENGTH_SHIFT);
    if (length == ROMAN_MARK)
        return ms_put_roman(out, value);
    const uint64_t digits = (ms_spread_digits(value) | MS_EACH_BYTE('0')) >> 8 * (8 - length);
    memcpy(out, &digits, sizeof digits);
    return out + length;
}

static unsigned matches_of(const ms_checked_recipe *recipe, uint32_t choice) {
    if (!recipe->asked.matches)
        return 0;
    char text[MS_LONGEST_ROMAN + 1];
    *spell(text, choice) = '\0';
    return (unsigned)ms_equation_matches(text, recipe->reader->base, &recipe->rules.glyphs);
}

/* Sorts the list by matches into the menu, and empties it. False if out of memory. */
static bool make_menu(ms_menu *menu, const ms_checked_recipe *recipe, choice_list *list) {
    const uint32_t *choices = list->items;
    const size_t count = list->count;
    list->count = 0;
    menu->choices = list->failed ? NULL : calloc(count + 1, sizeof *choices);
    if (!menu->choices)
        return false;
    uint32_t next[MS_LENGTH(menu->starts)] = {0};
    for (size_t i = 0; i < count; i++)
        next[matches_of(recipe, choices[i]) + 1]++;
    for (size_t i = 1; i < MS_LENGTH(next); i++)
        menu->starts[i] = next[i] += next[i - 1];
    for (size_t i = 0; i < count; i++)
        menu->choices[next[matches_of(recipe, choices[i])]++] = choices[i];
    return true;
}

static bool make_menus(ms_candidates *all, choice_list *list) {
    const ms_checked_recipe *recipe = all->recipe;
    const ms_recipe *asked = &recipe->asked;
    for (uint32_t value = 1; asked->roman && value <= asked->max; value++)
        MS_PUSH(list, ROMAN_MARK << LENGTH_SHIFT | value);
    for (uint32_t length = 1, end = 10; !asked->roman && length <= asked->most_digits;
         length++, end *= 10) {
        const bool from_zero = length == 1 || (recipe->rules.tricks & MS_TRICK_LEADING_ZEROS);
        for (uint32_t value = from_zero ? 0 : end / 10;
             length >= asked->least_digits && value < end && (!asked->max || value <= asked->max);
             value++)
            MS_PUSH(list, length << LENGTH_SHIFT | value);
    }
    if (!make_menu(&all->numbers, recipe, list))
        return false;
    for (const char *sign = recipe->signs; *sign; sign++)
        MS_PUSH(list, (uint32_t)*sign);
    if (!make_menu(&all->signs, recipe, list))
        return false;
    MS_PUSH(list, '=');
    return make_menu(&all->equals, recipe, list);
}

static const ms_menu *menu_of(const ms_candidates *all, unsigned part) {
    if (part % 2 == 0)
        return &all->numbers;
    return part + 2 == all->parts ? &all->equals : &all->signs;
}

static uint32_t choices_with(const ms_menu *menu, unsigned matches) {
    return menu->starts[matches + 1] - menu->starts[matches];
}

bool ms_candidates_init(ms_candidates *all, const ms_checked_recipe *recipe) {
    *all = (ms_candidates){.recipe = recipe, .parts = 2 * recipe->asked.terms + 1};
    choice_list list = {0};
    const bool made = make_menus(all, &list);
    MS_RELEASE(&list);
    const unsigned wanted = recipe->asked.matches;
    if (!made || wanted > MS_MOST_CANDIDATE_MATCHES)
        return made;
    all->ways[all->parts][0] = 1;
    for (unsigned part = all->parts; part-- > 0;)
        for (unsigned total = 0; total <= wanted; total++)
            for (unsigned own = 0; own <= MS_MIN(total, MS_MOST_NUMBER_MATCHES); own++)
                all->ways[part][total] +=
                    choices_with(menu_of(all, part), own) * all->ways[part + 1][total - own];
    all->count = all->ways[0][wanted];
    return true;
}

void ms_candidates_clear(ms_candidates *candidates) {
    free(candidates->numbers.choices);
    free(candidates->signs.choices);
    free(candidates->equals.choices);
}

void ms_spell_candidate(const ms_candidates *candidates, ms_u128 index, char *text) {
    unsigned left = candidates->recipe->asked.matches;
    for (unsigned part = 0; part < candidates->parts; part++) {
        const ms_menu *menu = menu_of(candidates, part);
        const ms_u128 *onward = candidates->ways[part + 1];
        unsigned own = 0;
        for (; index >= choices_with(menu, own) * onward[left - own]; own++)
            index -= choices_with(menu, own) * onward[left - own];
        left -= own;
        const ms_u128 choice = index >> 64 || onward[left] >> 64
                                   ? index / onward[left]
                                   : (uint64_t)index / (uint64_t)onward[left];
        index -= choice * onward[left];
        text = spell(text, menu->choices[menu->starts[own] + (uint32_t)choice]);
    }
    *text = '\0';
}
