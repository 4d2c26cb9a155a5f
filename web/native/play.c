/* A puzzle in play. The page sends all the moves each time, and gets back all that it shows. */
#include "calls.h"

static ms_status open_play(ms_context *context, const request *asked, ms_play **play) {
    uint64_t course = 0, number = 0;
    MS_TRY(field_number(context, asked, "course", 1, MS_COURSE_DAILY, &course));
    MS_TRY(field_number(context, asked, "number", 0, UINT32_MAX, &number));
    if (course)
        return ms_play_of_course(context, (ms_course)course, (uint32_t)number, play);
    return blame_puzzle(
        context, ms_play_new(context, &asked->settings.puzzle, field_text(asked, "puzzle"), play));
}

static ms_status play_of(ms_context *context, const request *asked, ms_play **play) {
    static ms_buffer settings;
    static ms_play *kept;
    ms_buffer name = {0};
    ms_buffer_printf(&name, "%s:%s:%s", field_text(asked, "course"), field_text(asked, "number"),
                     field_text(asked, "puzzle"));
    const bool is_other =
        !ms_buffer_string(&name) || settings_changed(asked, name.bytes, &settings);
    ms_buffer_free(&name);
    if (is_other || !kept) {
        ms_play_free(kept);
        kept = NULL;
        MS_TRY(open_play(context, asked, &kept));
    }
    *play = kept;
    return MS_OK;
}

static json_t *layout_of(ms_layout layout) {
    static const char *const kinds[] = {"digit", "sign", "roman", "gap", "box"};
    json_t *spots = json_array();
    for (const ms_spot *spot = layout.spots; spot < layout.spots + layout.count; spot++) {
        json_t *placed = match_at(spot->middle, spot->to_head, spot->role);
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

static ms_status add_puzzle(ms_context *context, const request *asked, ms_play *play,
                            json_t *reply) {
    const ms_play_state state = ms_play_describe(play);
    const ms_puzzle_rules rules = state.rules;
    ms_layout shape;
    json_t *shapes = json_array();
    for (size_t i = 0; ms_play_shape(context, play, i, &shape) == MS_OK; i++)
        json_array_append_new(shapes, layout_of(shape));
    static const char *const goals[] = {"true", "largest", "smallest"};
    MS_TRY(add_members(context, reply, "{ss sI ss ss si si si so}", "puzzle", state.solution.puzzle,
                       "answers", (json_int_t)state.solution.count, "action",
                       ms_action_name(rules.action), "goal", goals[rules.goal], "least",
                       (int)rules.least, "most", (int)rules.most, "round", MS_COURSE_ROUND,
                       "shapes", shapes));
    return ms_write_play_task(context, play, field_text(asked, "language"), host_output());
}

static ms_status add_advice(ms_context *context, ms_play *play, json_t *reply) {
    ms_advice advice;
    const ms_status status = ms_play_advice(context, play, &advice);
    if (status != MS_OK)
        return status == MS_NO ? MS_OK : status;
    return add_members(context, reply, "{s{ss ss sb}}", "advice", "from", advice.from.string, "to",
                       advice.to.string, "goesBack", advice.goes_back);
}

/* The key of its sentence. Moves made by hand can meet only some of the grader's objections. */
static const char *objection_name(ms_objection objection) {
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

ms_status call_play(ms_context *context, const request *asked, json_t *reply) {
    ms_play *play = NULL;
    ms_grading grading;
    ms_layout layout;
    uint64_t per_line = 0;
    MS_TRY(field_number(context, asked, "per-line", 1, UINT16_MAX, &per_line));
    MS_TRY(play_of(context, asked, &play));
    MS_TRY(blame_field(context, ms_play_moves(context, play, field_text(asked, "moves")), "moves"));
    MS_TRY(add_puzzle(context, asked, play, reply));
    if (find_field(asked, "advise"))
        MS_TRY(add_advice(context, play, reply));
    MS_TRY(ms_play_grade(context, play, &grading));
    const unsigned used = ms_play_describe(play).used;
    /* Where leaving it alone is the answer, the player has to say so. */
    const bool is_won =
        grading.verdict == MS_VERDICT_CORRECT && (used || find_field(asked, "check"));
    MS_TRY(add_members(context, reply, "{si sb s{ss si so ss}}", "used", (int)used, "isWon", is_won,
                       "grading", "objection", objection_name(grading.objection), "matches",
                       grading.matches, "options", option_names(grading.options), "sign",
                       (char[]){grading.sign, 0}));
    MS_TRY(
        ms_play_layout(context, play, &(ms_layout_options){(unsigned)per_line, is_won}, &layout));
    return add_members(context, reply, "{so}", "layout", layout_of(layout));
}
