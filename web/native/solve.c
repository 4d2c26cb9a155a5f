/* A puzzle's answers. The last solution is kept, so that its next page needs no search. */
#include "calls.h"

static struct {
    ms_buffer settings;
    ms_solver *solver;
    ms_solution solution;
    bool is_whole;
} last;

json_t *option_names(unsigned options) {
    json_t *names = json_array();
    for (; options; options &= options - 1)
        json_array_append_new(names, json_string(ms_trick_name(options & -options)));
    return names;
}

/* Rules that do not suit the puzzle, and a hopeless search, are the fault of no one field. */
ms_status blame_puzzle(ms_context *context, ms_status status) {
    const ms_reason reason = ms_context_reason(context);
    return reason == MS_REASON_CONFLICT || reason == MS_REASON_HOPELESS
               ? status
               : blame_field(context, status, "puzzle");
}

static ms_status solve(ms_context *context, const request *asked) {
    const char *puzzle = field_text(asked, "puzzle");
    if (!settings_changed(asked, puzzle, &last.settings) && last.is_whole)
        return MS_OK;
    ms_solver_free(last.solver);
    last.solver = NULL;
    last.is_whole = false;
    MS_TRY(ms_solver_new(context, &asked->settings.puzzle, &last.solver));
    const ms_status status = ms_solve(context, last.solver, puzzle, &last.solution);
    if (status != MS_NO)
        MS_TRY(blame_puzzle(context, status));
    last.is_whole = true;
    return MS_OK;
}

static ms_status draw(ms_context *context, const request *asked, const char *answer,
                      json_t **picture) {
    ms_picture_options options;
    ms_scene *scene = NULL;
    MS_TRY(picture_options(context, asked, &options));
    MS_TRY(
        ms_scene_of_answer(context, last.solver, last.solution.puzzle, answer, &options, &scene));
    *picture = picture_of(scene);
    return MS_OK;
}

ms_status call_solve(ms_context *context, const request *asked, json_t *reply) {
    uint64_t skip = 0, limit = 1;
    ms_puzzle_rules rules;
    json_t *picture = NULL;
    MS_TRY(field_number(context, asked, "skip", 0, SIZE_MAX / 2, &skip));
    MS_TRY(field_number(context, asked, "limit", 1, MS_MAX_DRAWN_ANSWERS, &limit));
    MS_TRY(solve(context, asked));
    const ms_solution *solution = &last.solution;
    MS_TRY(ms_solver_rules(context, last.solver, solution->puzzle, &rules));
    MS_TRY(draw(context, asked, NULL, &picture));
    json_t *answers = json_array();
    MS_TRY(add_members(context, reply, "{ss so ss si si sI sI so}", "puzzle", solution->puzzle,
                       "picture", picture, "action", ms_action_name(rules.action), "least",
                       (int)rules.least, "most", (int)rules.most, "total",
                       (json_int_t)solution->count, "skip", (json_int_t)skip, "answers", answers));
    for (size_t i = (size_t)skip; i < MS_MIN(solution->count, skip + limit); i++) {
        const ms_answer answer = solution->answers[i];
        MS_TRY(draw(context, asked, answer.text, &picture));
        json_array_append_new(answers, json_pack("{ss si si so}", "text", answer.text, "matches",
                                                 (int)answer.matches, "level", (int)answer.level,
                                                 "picture", picture));
    }
    return MS_OK;
}

/* All the needed options together give an answer, and each of the further ones gives more. */
ms_status call_options(ms_context *context, const request *asked, json_t *reply) {
    unsigned needed = 0, further = 0;
    MS_TRY(solve(context, asked));
    if (last.solution.count == 0)
        MS_TRY(ms_hint(context, last.solver, last.solution.puzzle, &needed));
    if (!needed)
        MS_TRY(ms_further_options(context, last.solver, &last.solution, &further));
    return add_members(context, reply, "{so so}", "needed", option_names(needed), "further",
                       option_names(further));
}

ms_status call_answers(ms_context *context, const request *asked, json_t *reply) {
    (void)reply;
    MS_TRY(solve(context, asked));
    return ms_write_solution(context, last.solver, &last.solution, MS_FORMAT_BARE, host_output());
}
