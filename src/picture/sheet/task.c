/* A task as a teacher types it: "move 2", "add 1..2" or "largest move 2". */
#include "base/number.h"
#include "picture/sheet/sheet.h"

static ms_text take_word(ms_text *rest) {
    ms_text word = *rest = ms_text_skip_blanks(*rest);
    if (!ms_text_split(word, ' ', 1, &word, rest))
        *rest = ms_text_from(word, word.length);
    return word;
}

static bool take_goal(ms_text *rest, ms_goal *goal) {
    ms_text after = *rest;
    const ms_text word = take_word(&after);
    const bool is_largest = ms_text_spells(word, ms_text_of("largest"));
    if (!is_largest && !ms_text_spells(word, ms_text_of("smallest")))
        return false;
    *goal = is_largest ? MS_GOAL_LARGEST : MS_GOAL_SMALLEST;
    *rest = after;
    return true;
}

static ms_status read_matches(ms_context *context, ms_text text, ms_sheet_task *task) {
    const ms_bounds bounds = {"the number of matches", 0, UINT16_MAX};
    ms_text first = text, last = text;
    uint64_t least = 0, most = 0;
    ms_text_split(text, '.', 2, &first, &last);
    MS_TRY(ms_read_u64(context, first, MS_NO_COMMAS, bounds, &least));
    MS_TRY(ms_read_u64(context, last, MS_NO_COMMAS, bounds, &most));
    task->least = (unsigned)least;
    task->most = (unsigned)most;
    task->from_zero = least == 0;
    if (least > most)
        return MS_ERROR_AT(context, text.bytes, MS_REASON_BACKWARDS, "backwards");
    return MS_OK;
}

static ms_status read_words(ms_context *context, ms_text rest, ms_sheet_task *task) {
    const bool has_goal = take_goal(&rest, &task->goal);
    const ms_text word = take_word(&rest);
    if (word.length == 0)
        return MS_OK;
    ms_action action = 0;
    while (ms_action_name(action) && !ms_text_spells(word, ms_text_of(ms_action_name(action))))
        action++;
    const ms_text matches = take_word(&rest);
    if (!has_goal)
        take_goal(&rest, &task->goal);
    if (!ms_action_name(action) || matches.length == 0 || ms_text_trim(rest).length > 0)
        return MS_ERROR_AT(context, word.bytes, MS_REASON_UNKNOWN_NAME, "choice",
                           "move 2, add 1, remove 1..2");
    task->action = action;
    return read_matches(context, matches, task);
}

ms_status ms_read_task(ms_context *context, const char *text, ms_sheet_task *task) {
    return ms_locate(context, read_words(context, ms_text_of(text), task), text);
}
