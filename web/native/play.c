/* A puzzle played by hand. Each request has all the moves so far, and each reply the whole board.
 */
#include "calls.h"

static ms_status open_play(ms_context *context, const page_request *request, ms_play **play) {
    uint64_t course = 0, number = 0;
    MS_TRY(field_number(context, request, "course", 1, MS_COURSE_DAILY, &course));
    MS_TRY(field_number(context, request, "number", 0, UINT32_MAX, &number));
    if (course)
        return ms_play_of_course(context, (ms_course)course, (uint32_t)number, play);
    return attribute_to_puzzle(context, ms_play_new(context, &request->settings.puzzle,
                                                    field_text(request, "puzzle"), play));
}

static ms_status cached_play(ms_context *context, const page_request *request, ms_play **play) {
    static json_t *rules;
    static ms_play *cached;
    if (rules_changed(request, &rules) || !cached) {
        ms_play_free(cached);
        cached = NULL;
        MS_TRY(open_play(context, request, &cached));
    }
    *play = cached;
    return MS_OK;
}

static json_t *layout_json(ms_layout layout) {
    static const char *const kinds[] = {"digit", "sign", "roman", "gap", "box"};
    json_t *spots = json_array();
    for (const ms_spot *spot = layout.spots; spot < layout.spots + layout.count; spot++) {
        json_t *placed = match_json(spot->middle, spot->to_head, spot->role);
        json_object_update_new(placed,
                               json_pack("{ss ss si ss ss si sb ss}", "name", spot->name.string,
                                         "kind", kinds[spot->kind], "position", (int)spot->position,
                                         "shows", spot->shows, "slot", (char[]){spot->slot, 0},
                                         "match", (int)spot->match, "isOpen", spot->is_open,
                                         "starts", (char[]){spot->starts, 0}));
        json_array_append_new(spots, placed);
    }
    return json_pack("{so ss sf sf}", "spots", spots, "reading", layout.reading, "width",
                     layout.size.x, "height", layout.size.y);
}

static ms_status add_puzzle(ms_context *context, const page_request *request, ms_play *play,
                            json_t *reply) {
    const ms_play_state state = ms_play_describe(play);
    const ms_puzzle_rules rules = state.rules;
    ms_layout shape;
    json_t *shapes = json_array();
    for (size_t i = 0; ms_play_shape(context, play, i, &shape) == MS_OK; i++)
        json_array_append_new(shapes, layout_json(shape));
    static const char *const goals[] = {"true", "largest", "smallest"};
    MS_TRY(add_to_reply(context, reply, "{ss sI ss ss si si si so}", "puzzle",
                        state.solution.puzzle, "answers", (json_int_t)state.solution.count,
                        "action", ms_action_name(rules.action), "goal", goals[rules.goal], "least",
                        (int)rules.least, "most", (int)rules.most, "round", MS_COURSE_ROUND,
                        "shapes", shapes));
    return ms_write_play_task(context, play, field_text(request, "language"), PAGE_OUTPUT);
}

static ms_status add_advice(ms_context *context, ms_play *play, json_t *reply) {
    ms_advice advice;
    const ms_status status = ms_play_advice(context, play, &advice);
    if (status != MS_OK)
        return status == MS_NO ? MS_OK : status;
    return add_to_reply(context, reply, "{s{ss ss sb}}", "advice", "from", advice.from.string, "to",
                        advice.to.string, "goesBack", advice.goes_back);
}

/* The page's sentence for it is "miss." and this. Moves made by hand cannot cause the others. */
static const char *objection_key(ms_objection objection) {
    static const char *const names[] = {[MS_OBJECTION_NONE] = "none",
                                        [MS_OBJECTION_UNEQUAL] = "unequal",
                                        [MS_OBJECTION_DIVIDES_BY_ZERO] = "divides-by-zero",
                                        [MS_OBJECTION_NO_EQUALS] = "no-equals",
                                        [MS_OBJECTION_SECOND_EQUALS] = "second-equals",
                                        [MS_OBJECTION_NOT_ONE_NUMBER] = "not-one-number",
                                        [MS_OBJECTION_BAD_NUMERAL] = "bad-numeral",
                                        [MS_OBJECTION_OPENING_MINUS] = "opening-minus",
                                        [MS_OBJECTION_NEGATIVE_ZERO] = "opening-minus",
                                        [MS_OBJECTION_FORBIDDEN_SIGN] = "forbidden-sign",
                                        [MS_OBJECTION_FIXED_SIGN] = "fixed-sign",
                                        [MS_OBJECTION_NEEDS_OPTIONS] = "needs-options",
                                        [MS_OBJECTION_OTHER_MATCHES] = "other-matches",
                                        [MS_OBJECTION_OTHER_MOVES] = "other-matches",
                                        [MS_OBJECTION_NOT_BEST] = "not-best",
                                        [MS_OBJECTION_NO_SYMBOL] = "no-symbol",
                                        [MS_OBJECTION_UNREADABLE] = "no-symbol"};
    return objection < MS_LENGTH(names) && names[objection] ? names[objection] : "out-of-reach";
}

ms_status call_play(ms_context *context, const page_request *request, json_t *reply) {
    ms_play *play = NULL;
    ms_grading grading;
    ms_layout layout;
    uint64_t per_line = 0;
    MS_TRY(field_number(context, request, "per-line", 1, UINT16_MAX, &per_line));
    MS_TRY(cached_play(context, request, &play));
    MS_TRY(attribute_to_field(context, ms_play_moves(context, play, field_text(request, "moves")),
                              "moves"));
    MS_TRY(add_puzzle(context, request, play, reply));
    if (has_field(request, "advise"))
        MS_TRY(add_advice(context, play, reply));
    MS_TRY(ms_play_grade(context, play, &grading));
    const unsigned used = ms_play_describe(play).used;
    /* A puzzle that is right with no move is won only when the player presses Check. */
    const bool is_won =
        grading.verdict == MS_VERDICT_CORRECT && (used || has_field(request, "check"));
    MS_TRY(add_to_reply(context, reply, "{si sb s{ss si so ss}}", "used", (int)used, "isWon",
                        is_won, "grading", "objection", objection_key(grading.objection), "matches",
                        grading.matches, "options", trick_names(grading.options), "sign",
                        (char[]){grading.sign, 0}));
    MS_TRY(
        ms_play_layout(context, play, &(ms_layout_options){(unsigned)per_line, is_won}, &layout));
    return add_to_reply(context, reply, "{so}", "layout", layout_json(layout));
}
