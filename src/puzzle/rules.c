/* Defaults, limits, and which rules go together. */
#include "puzzle/rules.h"

#include "notation/equation.h"
#include "options/options.h"

enum { MOST_MOVES_BY_DEFAULT = 3 };

static ms_status read_symbols(ms_context *context, ms_text text, unsigned *signs) {
    for (*signs = 0; text.length > 0; ms_text_take(&text)) {
        const char symbol = ms_equation_symbol(ms_text_peek(text));
        if (!ms_is_sign(symbol) && symbol != ' ' && symbol != ',')
            return MS_FAIL_CHARACTER(context, text, "signs.character");
        *signs |= ms_sign_bit(symbol) & ~(unsigned)MS_EQUALS;
    }
    return MS_OK;
}

static ms_status read_signs(ms_context *context, const char *text, unsigned *signs) {
    *signs = MS_SIGNS_BY_PUZZLE;
    return text ? ms_blame_option(context, read_symbols(context, ms_text_of(text), signs), "signs",
                                  text)
                : MS_OK;
}

ms_status ms_settle_signs(ms_context *context, ms_puzzle_rules *rules) {
    unsigned signs = 0;
    MS_TRY(read_signs(context, rules->signs, &signs));
    rules->signs = rules->signs ? ms_spell_signs(signs) : NULL;
    return MS_OK;
}

static ms_status refuse_mixture(ms_context *context, const char *one, const char *other) {
    return MS_ERROR(context, MS_REASON_CONFLICT, "conflict", one, other);
}

static ms_status read_range(ms_context *context, const ms_puzzle_rules *rules,
                            ms_checked_puzzle_rules *checked) {
    const bool wants_number = rules->goal != MS_GOAL_TRUE;
    const bool is_turned = rules->twists & MS_TWIST_UPSIDE_DOWN;
    checked->stops_at_fewest = !ms_names_matches(rules);
    checked->least = rules->least;
    checked->most = checked->stops_at_fewest ? MOST_MOVES_BY_DEFAULT
                    : rules->most            ? rules->most
                                             : rules->least;
    if (!rules->from_zero && !(checked->stops_at_fewest && is_turned))
        checked->least = MS_MAX(rules->least, 1);
    if (checked->least > checked->most)
        return MS_ERROR(context, MS_REASON_BACKWARDS, "backwards");
    if (checked->most > (wants_number ? MS_MAX_NUMBER_MOVES : MS_MAX_MOVES))
        return ms_blame_option(context,
                               MS_ERROR(context, MS_TOO_LARGE, "puzzle.too-many-matches",
                                        MS_NUMBER(MS_MAX_MOVES), MS_NUMBER(MS_MAX_NUMBER_MOVES)),
                               ms_action_name(rules->action), NULL);
    if (checked->least == 0 && !wants_number && !is_turned)
        return ms_blame_option(
            context,
            MS_ERROR(context, MS_REASON_TOO_SMALL, "puzzle.no-matches", MS_NUMBER(MS_MAX_MOVES)),
            ms_action_name(rules->action), NULL);
    if (checked->stops_at_fewest && wants_number)
        return MS_ERROR(context, MS_REASON_CONFLICT, "puzzle.goal-without-action",
                        ms_goal_name(rules->goal));
    if (wants_number && rules->action == MS_ACTION_MOVE)
        checked->least = 0;
    return MS_OK;
}

static ms_status check_mixture(ms_context *context, const ms_checked_puzzle_rules *rules) {
    const char *for_equations = rules->twists & MS_TWIST_CHAINS      ? "chains"
                                : rules->fixed_equals                ? "fixed-equals"
                                : rules->signs != MS_SIGNS_BY_PUZZLE ? "signs"
                                                                     : NULL;
    if (for_equations && rules->goal != MS_GOAL_TRUE)
        return refuse_mixture(context, for_equations, ms_goal_name(rules->goal));
    if (rules->fixed_signs && (rules->twists & MS_TWIST_RECAST))
        return refuse_mixture(context, "fixed-signs", "recast");
    return ms_alphabet_check(context, &rules->alphabets[ms_decimal_reader.index]);
}

ms_status ms_check_reader(ms_context *context, const ms_checked_puzzle_rules *rules,
                          const ms_reader *reader) {
    const unsigned twists = rules->twists & ~reader->options;
    const unsigned tricks = ms_amounts_to_all(rules->tricks) ? 0 : rules->tricks & ~reader->options;
    if (twists)
        return MS_ERROR(context, MS_REASON_CONFLICT, "roman.option",
                        ms_trick_name(twists & -twists));
    if (tricks)
        return MS_ERROR(context, MS_REASON_CONFLICT,
                        reader == &ms_decimal_reader ? "digits.trick" : "roman.trick",
                        ms_trick_name(tricks & -tricks));
    if (rules->signs != MS_SIGNS_BY_PUZZLE && (rules->signs & ~reader->signs))
        return MS_ERROR(context, MS_REASON_CONFLICT, "roman.signs");
    if (rules->goal != MS_GOAL_TRUE && reader != &ms_decimal_reader)
        return MS_ERROR(context, MS_REASON_CONFLICT, "roman.option", ms_goal_name(rules->goal));
    return MS_OK;
}

ms_puzzle_rules ms_describe_rules(const ms_checked_puzzle_rules *checked) {
    const unsigned tricks = checked->tricks;
    return (ms_puzzle_rules){
        .action = checked->action,
        .least = checked->least,
        .most = checked->most,
        .signs = checked->signs == MS_SIGNS_BY_PUZZLE ? NULL : ms_spell_signs(checked->signs),
        .fixed_equals = checked->fixed_equals,
        .tricks = ms_amounts_to_all(tricks) ? MS_ALL_TRICKS | (tricks & MS_TRICK_APPEND) : tricks,
        .glyphs = checked->glyphs,
        .fixed_signs = checked->fixed_signs,
        .twists = checked->twists,
        .from_zero = checked->least == 0,
        .goal = checked->goal};
}

void ms_update_puzzle_rules(ms_checked_puzzle_rules *rules) {
    if (rules->twists & MS_TWIST_UPSIDE_DOWN)
        rules->tricks |= MS_TRICK_LEFT_ONE;
    for (size_t i = 0; i < MS_READER_COUNT; i++) {
        ms_alphabet_init(&rules->alphabets[i]);
        ms_readers[i]->fill_alphabet(&rules->alphabets[i], &rules->glyphs,
                                     ms_tricks_for(rules, ms_readers[i]) | rules->twists);
        ms_change_table_init(&rules->changes[i], &rules->alphabets[i],
                             ms_action_cost(rules->action, MS_MIN(rules->most, MS_MAX_MOVES)));
    }
}

bool ms_loosen_rules(ms_checked_puzzle_rules *rules, unsigned options) {
    rules->tricks |= options & MS_TRICK_BITS;
    rules->twists |= options & MS_ALL_TWISTS;
    if (rules->stops_at_fewest && (options & MS_TWIST_UPSIDE_DOWN))
        rules->least = 0;
    ms_update_puzzle_rules(rules);
    return check_mixture(&(ms_context){0}, rules) == MS_OK;
}

ms_status ms_read_puzzle_rules(ms_context *context, const ms_puzzle_rules *rules,
                               ms_checked_puzzle_rules *checked) {
    static const ms_puzzle_rules usual = {0};
    rules = rules ? rules : &usual;

    if ((unsigned)rules->action > MS_ACTION_REMOVE ||
        (rules->tricks & ~(unsigned)(MS_TRICK_BITS | MS_ALL_TRICKS)) ||
        (rules->twists & ~(unsigned)MS_ALL_TWISTS) || (unsigned)rules->goal > MS_GOAL_SMALLEST)
        return MS_ERROR(context, MS_INVALID, "misuse.record");
    checked->action = rules->action;
    checked->goal = rules->goal;
    checked->fixed_equals = rules->fixed_equals;
    checked->fixed_signs = rules->fixed_signs;
    checked->tricks = ms_expand_tricks(rules->tricks);
    checked->twists = rules->twists;
    checked->glyphs = rules->glyphs;
    MS_TRY(read_range(context, rules, checked));
    MS_TRY(ms_glyphs_check(context, &checked->glyphs, 10));
    MS_TRY(read_signs(context, rules->signs, &checked->signs));
    ms_update_puzzle_rules(checked);
    ms_gap_table_init(&checked->gaps);
    return check_mixture(context, checked);
}
