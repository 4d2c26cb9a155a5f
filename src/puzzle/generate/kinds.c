/* Kind i is level i + 1, or the recipe's sign number i. */
#include "puzzle/generate/kinds.h"

#include "notation/operands.h"
#include "puzzle/level.h"

static bool level_is_possible(const ms_checked_recipe *recipe, unsigned level) {
    const ms_checked_puzzle_rules *rules = &recipe->rules;
    const unsigned matches = ms_level_matches(level);
    /* A match that is only added, or only removed, touches one number. */
    if (level == 2 && rules->action != MS_ACTION_MOVE)
        return false;
    if (level == 3 && rules->fixed_signs)
        return false;
    return level >= recipe->asked.least_level && level <= recipe->asked.most_level &&
           matches <= rules->most && (matches >= rules->least || level == MS_MAX_LEVEL);
}

ms_kinds ms_possible_kinds(const ms_checked_recipe *recipe) {
    if (recipe->asked.balance == MS_BALANCE_NONE)
        return 1;
    if (recipe->asked.balance == MS_BALANCE_SIGNS)
        return (ms_kinds)((1U << strlen(recipe->signs)) - 1);
    unsigned kinds = 0;
    for (unsigned level = 1; level <= MS_MAX_LEVEL; level++)
        kinds |= (unsigned)level_is_possible(recipe, level) << (level - 1);
    return (ms_kinds)kinds;
}

/* The minus of a negative number is no sign between numbers, and does not count. */
static unsigned signs_in(const ms_checked_recipe *recipe, const char *answer) {
    unsigned kinds = 0;
    for (ms_operand number = {0}; ms_next_operand(answer, &number);) {
        const char *sign = number.ends_side ? NULL : strchr(recipe->signs, answer[number.end]);
        kinds |= sign ? 1U << (sign - recipe->signs) : 0;
    }
    return kinds;
}

ms_kinds ms_kinds_of(const ms_checked_recipe *recipe, const ms_solution *solution) {
    if (recipe->asked.balance == MS_BALANCE_NONE)
        return 1;
    if (recipe->asked.balance == MS_BALANCE_LEVEL)
        return (ms_kinds)(1U << (solution->level - 1));
    unsigned kinds = 0;
    for (size_t i = 0; i < solution->count; i++)
        kinds |= signs_in(recipe, solution->answers[i].text);
    return (ms_kinds)kinds;
}

char ms_sign_of_kind(const ms_checked_recipe *recipe, unsigned kind) {
    return (char)(recipe->asked.balance == MS_BALANCE_SIGNS ? recipe->signs[kind] : 0);
}

unsigned ms_level_of_kind(const ms_checked_recipe *recipe, unsigned kind) {
    return recipe->asked.balance == MS_BALANCE_LEVEL ? kind + 1 : 0;
}
