/* The library checks what the values mean together; here each is only read. */
#include "commands/puzzle_settings.h"

#include "commands/open_table.h"
#include "commands/settings.h"
#include "tables/puzzles.h"

/* "K" or "LO..HI". */
static ms_status read_range(ms_context *context, const char *text, ms_bounds bounds, unsigned *low,
                            unsigned *high) {
    ms_text first = ms_text_of(text), last = first;
    uint64_t values[2] = {0};
    ms_text_split(first, '.', 2, &first, &last);
    MS_TRY(ms_read_u64(context, first, MS_NO_COMMAS, bounds, &values[0]));
    MS_TRY(ms_read_u64(context, last, MS_NO_COMMAS, bounds, &values[1]));
    if (values[0] > values[1])
        return MS_FAIL(context, MS_INVALID,
                       "the range runs backwards; put the smaller number first");
    *low = (unsigned)values[0];
    *high = (unsigned)values[1];
    return MS_OK;
}

static ms_status option_range(ms_context *context, const invocation *call, option_id id,
                              uint64_t most, unsigned *low, unsigned *high) {
    const char *text = call->values[id];
    return text ? blame_option(context,
                               read_range(context, text, (ms_bounds){"it", 1, most}, low, high), id,
                               text)
                : MS_OK;
}

ms_status read_puzzle_rules(ms_context *context, const invocation *call, ms_puzzle_rules *rules) {
    static const option_id actions[] = {OPTION_MOVE, OPTION_ADD, OPTION_REMOVE};
    digit_set digits;
    MS_TRY(read_digit_set(context, call, &digits));
    *rules = (ms_puzzle_rules){.signs = call->values[OPTION_SIGNS],
                               .fixed_equals = call->values[OPTION_FIXED_EQUALS] != NULL,
                               .glyphs = digits.glyphs,
                               .fixed_signs = call->values[OPTION_FIXED_SIGNS] != NULL,
                               .chains = call->values[OPTION_CHAINS] != NULL,
                               .recast = call->values[OPTION_RECAST] != NULL,
                               .upside_down = call->values[OPTION_UPSIDE_DOWN] != NULL};
    MS_TRY(options_exclude(context, call, OPTION_LARGEST, OPTION_SMALLEST));
    if (call->values[OPTION_LARGEST] || call->values[OPTION_SMALLEST])
        rules->goal = call->values[OPTION_LARGEST] ? MS_GOAL_LARGEST : MS_GOAL_SMALLEST;
    const bool wants_number = rules->goal != MS_GOAL_TRUE;
    const ms_bounds matches = {"it", wants_number || rules->upside_down ? 0 : 1,
                               wants_number ? MS_MAX_NUMBER_MOVES : MS_MAX_MOVES};
    for (size_t i = 0; i < MS_LENGTH(actions); i++) {
        MS_TRY(options_exclude(context, call, actions[i], actions[(i + 1) % MS_LENGTH(actions)]));
        const char *text = call->values[actions[i]];
        if (!text)
            continue;
        MS_TRY(blame_option(context,
                            read_range(context, text, matches, &rules->least, &rules->most),
                            actions[i], text));
        rules->action = (ms_action)i;
        rules->from_zero = rules->least == 0;
    }
    for (const given_option *given = call->given; given < call->given + call->given_count; given++)
        if (given->id == OPTION_ALLOW)
            MS_TRY(blame_option(context, ms_read_tricks(context, given->value, &rules->tricks),
                                given->id, given->value));
    return MS_OK;
}

ms_status read_recipe(ms_context *context, const invocation *call, ms_recipe *recipe) {
    uint64_t terms = 0, matches = 0;
    unsigned balance = 0;
    *recipe = (ms_recipe){.unique = call->values[OPTION_UNIQUE] != NULL,
                          .airtight = call->values[OPTION_AIRTIGHT] != NULL,
                          .all = call->values[OPTION_ALL] != NULL,
                          .roman = call->values[OPTION_ROMAN] != NULL,
                          .distinct = call->values[OPTION_DISTINCT] != NULL};
    MS_TRY(options_exclude(context, call, OPTION_ALL, OPTION_PUZZLES));
    MS_TRY(option_number(context, call, OPTION_TERMS, 2, MS_MAX_TERMS, &terms));
    MS_TRY(option_range(context, call, OPTION_DIGITS, MS_MAX_DIGITS, &recipe->least_digits,
                        &recipe->most_digits));
    MS_TRY(option_range(context, call, OPTION_LEVEL, MS_MAX_LEVEL, &recipe->least_level,
                        &recipe->most_level));
    MS_TRY(option_number(context, call, OPTION_MATCHES, 1, UINT32_MAX, &matches));
    MS_TRY(option_number(context, call, OPTION_MAX, 1, UINT64_MAX, &recipe->max));
    MS_TRY(option_number(context, call, OPTION_PUZZLES, 1, UINT64_MAX, &recipe->count));
    MS_TRY(options_exclude(context, call, OPTION_ALL, OPTION_BALANCE));
    MS_TRY(option_choice(context, call, OPTION_BALANCE, &balance));
    if (call->values[OPTION_BALANCE])
        recipe->balance = (ms_balance)(MS_BALANCE_LEVEL + balance);
    recipe->terms = (unsigned)terms;
    recipe->matches = (unsigned)matches;
    return read_seed(context, call, &recipe->seed);
}

static ms_status avoid_file(ms_context *context, const invocation *call, const char *path,
                            ms_history *history) {
    table rows;
    open_table(&rows, call, path, &TABLE_OF_SOLUTIONS);
    const ms_status status = fill_history(context, &rows, history);
    table_close(&rows);
    return status;
}

ms_status read_avoided(ms_context *context, const invocation *call, ms_history **history) {
    *history = NULL;
    if (call->values[OPTION_AVOID])
        MS_TRY(ms_history_new(context, history));
    for (const given_option *given = call->given; given < call->given + call->given_count; given++)
        if (given->id == OPTION_AVOID)
            MS_TRY(avoid_file(context, call, given->value, *history));
    return MS_OK;
}
