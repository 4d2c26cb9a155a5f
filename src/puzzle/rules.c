/* Defaults, limits, and the names of the tricks. */
#include "puzzle/rules.h"

#include "notation/equation.h"

enum { MOST_MOVES_BY_DEFAULT = 3 };

static const struct {
    unsigned trick;
    const char *name;
} TRICKS[] = {
    {MS_TRICK_NEGATIVE, "negative"}, {MS_TRICK_LEADING_ZEROS, "leading-zeros"},
    {MS_TRICK_TAILLESS, "tailless"}, {MS_TRICK_HOOKED_SEVEN, "hooked-seven"},
    {MS_TRICK_LEFT_ONE, "left-one"}, {MS_TRICK_ELEVEN, "eleven"},
    {MS_TRICK_INSERT, "insert"},     {MS_TRICK_APPEND, "append"},
    {MS_TRICK_SLIDE, "slide"},       {MS_ALL_TRICKS, "all"},
};

const char *ms_action_name(ms_action action) {
    static const char *const names[] = {"move", "add", "remove"};
    return (size_t)action < MS_LENGTH(names) ? names[action] : NULL;
}

ms_names ms_trick_names(unsigned tricks) {
    ms_names names = {""};
    char *end = names.string;
    for (size_t i = 0; TRICKS[i].trick != MS_ALL_TRICKS; i++)
        if (tricks & TRICKS[i].trick)
            end = stpcpy(stpcpy(end, end > names.string ? "," : ""), TRICKS[i].name);
    return names;
}

ms_names ms_option_names(unsigned options) {
    static const char *const twists[] = {" --chains", " --recast", " --upside-down"};
    ms_names names = {""};
    char *end = names.string;
    if (options & MS_TRICK_BITS)
        end = stpcpy(stpcpy(end, "--allow "), ms_trick_names(options).string);
    for (size_t i = 0; i < MS_LENGTH(twists); i++)
        if (options & (unsigned)MS_TWIST_CHAINS << i)
            end = stpcpy(end, twists[i] + (end == names.string));
    return names;
}

static ms_status refuse_trick(ms_context *context, ms_text name) {
    char names[MS_MESSAGE_SIZE / 2], *end = names;
    for (size_t i = 0; i < MS_LENGTH(TRICKS); i++)
        end = stpcpy(stpcpy(end, i ? "|" : ""), TRICKS[i].name);
    return MS_ERROR_AT(context, ms_text_skip_blanks(name).bytes, MS_REASON_UNKNOWN_NAME, "choice",
                       names);
}

ms_status ms_read_tricks(ms_context *context, const char *names, unsigned *tricks) {
    ms_text rest = ms_text_of(names);
    for (bool more = true; more;) {
        ms_text name = rest;
        more = ms_text_split(rest, ',', 1, &name, &rest);
        size_t i = 0;
        while (i < MS_LENGTH(TRICKS) && !ms_text_spells(name, ms_text_of(TRICKS[i].name)))
            i++;
        if (i == MS_LENGTH(TRICKS))
            return ms_locate(context, refuse_trick(context, name), names);
        *tricks |= TRICKS[i].trick;
    }
    return MS_OK;
}

static ms_status read_signs(ms_context *context, ms_text text, unsigned *signs) {
    for (*signs = 0; text.length > 0; ms_text_take(&text)) {
        const char symbol = ms_equation_symbol(ms_text_peek(text));
        if (!ms_is_sign(symbol) && symbol != ' ' && symbol != ',')
            return MS_FAIL_CHARACTER(context, text, "signs.character");
        *signs |= ms_sign_bit(symbol) & ~(unsigned)MS_EQUALS;
    }
    return MS_OK;
}

static ms_status refuse_mixture(ms_context *context, const char *one, const char *other) {
    return MS_ERROR(context, MS_REASON_CONFLICT, "conflict", one, other);
}

static const char *goal_option(const ms_checked_puzzle_rules *rules) {
    return rules->goal->direction > 0 ? "largest" : "smallest";
}

static ms_status read_range(ms_context *context, const ms_puzzle_rules *rules,
                            ms_checked_puzzle_rules *checked) {
    const ms_goal_rules *goal = checked->goal;
    checked->stops_at_fewest = !rules->least && !rules->most && !rules->from_zero;
    checked->least = rules->least;
    checked->most = checked->stops_at_fewest ? MOST_MOVES_BY_DEFAULT
                    : rules->most            ? rules->most
                                             : rules->least;
    if (!rules->from_zero && !(checked->stops_at_fewest && rules->upside_down))
        checked->least = MS_MAX(rules->least, 1);
    if (checked->least > checked->most)
        return MS_ERROR(context, MS_REASON_BACKWARDS, "backwards");
    if (checked->most > goal->most_matches)
        return MS_ERROR(context, MS_TOO_LARGE, "puzzle.too-many-matches", MS_NUMBER(MS_MAX_MOVES),
                        MS_NUMBER(MS_MAX_NUMBER_MOVES));
    if (checked->least == 0 && goal->is_equation && !rules->upside_down)
        return MS_ERROR(context, MS_REASON_TOO_SMALL, "puzzle.no-matches", MS_NUMBER(MS_MAX_MOVES));
    if (checked->stops_at_fewest && !goal->is_equation)
        return MS_ERROR(context, MS_REASON_CONFLICT, "puzzle.goal-without-action",
                        goal_option(checked));
    if (!goal->is_equation && rules->action == MS_ACTION_MOVE)
        checked->least = 0;
    return MS_OK;
}

static ms_status check_mixture(ms_context *context, const ms_checked_puzzle_rules *rules) {
    const char *for_equations = rules->twists & MS_TWIST_CHAINS      ? "chains"
                                : rules->fixed_equals                ? "fixed-equals"
                                : rules->signs != MS_SIGNS_BY_PUZZLE ? "signs"
                                                                     : NULL;
    if (for_equations && !rules->goal->is_equation)
        return refuse_mixture(context, for_equations, goal_option(rules));
    if (rules->fixed_signs && (rules->twists & MS_TWIST_RECAST))
        return refuse_mixture(context, "fixed-signs", "recast");
    return ms_alphabet_check(context, &rules->alphabets[ms_decimal_reader.index]);
}

ms_status ms_check_reader(ms_context *context, const ms_checked_puzzle_rules *rules,
                          const ms_reader *reader) {
    const unsigned twists = rules->twists & ~reader->options;
    const unsigned tricks = ms_has_all_tricks(rules) ? 0 : rules->tricks & ~reader->options;
    if (twists)
        return MS_ERROR(context, MS_REASON_CONFLICT, "roman.option",
                        ms_option_names(twists & -twists).string + 2);
    if (tricks)
        return MS_ERROR(context, MS_REASON_CONFLICT,
                        reader == &ms_decimal_reader ? "digits.trick" : "roman.trick",
                        ms_trick_names(tricks & -tricks).string);
    if (rules->signs != MS_SIGNS_BY_PUZZLE && (rules->signs & ~reader->signs))
        return MS_ERROR(context, MS_REASON_CONFLICT, "roman.signs");
    if (!rules->goal->is_equation && reader != &ms_decimal_reader)
        return MS_ERROR(context, MS_REASON_CONFLICT, "roman.option", goal_option(rules));
    return MS_OK;
}

void ms_describe_rules(const ms_checked_puzzle_rules *checked, ms_puzzle_rules *rules) {
    *rules = (ms_puzzle_rules){.action = checked->action,
                               .least = checked->least,
                               .most = checked->most,
                               .fixed_equals = checked->fixed_equals,
                               .tricks = checked->tricks,
                               .glyphs = checked->glyphs,
                               .fixed_signs = checked->fixed_signs,
                               .chains = checked->twists & MS_TWIST_CHAINS,
                               .recast = checked->twists & MS_TWIST_RECAST,
                               .upside_down = checked->twists & MS_TWIST_UPSIDE_DOWN,
                               .from_zero = checked->least == 0,
                               .goal = checked->goal->name};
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
    checked->goal = ms_rules_of_goal(rules->goal);
    if ((unsigned)rules->action > MS_ACTION_REMOVE || rules->tricks > MS_TRICK_BITS ||
        !checked->goal)
        return MS_ERROR(context, MS_INVALID, "misuse.record");
    checked->action = rules->action;
    checked->signs = MS_SIGNS_BY_PUZZLE;
    checked->fixed_equals = rules->fixed_equals;
    checked->fixed_signs = rules->fixed_signs;
    checked->tricks = rules->tricks;
    checked->twists = (rules->chains ? MS_TWIST_CHAINS : 0U) |
                      (rules->recast ? MS_TWIST_RECAST : 0U) |
                      (rules->upside_down ? MS_TWIST_UPSIDE_DOWN : 0U);
    checked->glyphs = rules->glyphs;
    MS_TRY(read_range(context, rules, checked));
    MS_TRY(ms_glyphs_check(context, &checked->glyphs, 10));
    if (rules->signs)
        MS_TRY(ms_blame_option(context,
                               read_signs(context, ms_text_of(rules->signs), &checked->signs),
                               "signs", rules->signs));
    ms_update_puzzle_rules(checked);
    ms_gap_table_init(&checked->gaps);
    return check_mixture(context, checked);
}
