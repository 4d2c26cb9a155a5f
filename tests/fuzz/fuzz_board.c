/* Any text as a puzzle, in Roman numerals or with raw cells, under any tricks and twists. */
#include "fuzz/harness.h"

enum { LONGEST = 48, MOST_CHECKED = 4 };

static const char *const STARTS[] = {
    "", "XI+I=", "\xE2\x85\xA7-", "V=", "[abcf]", "1+[", "[bc]+[]=", "8-[abdeg]="};

/* An answer must be graded correct, and all that shows it must work. */
static void check_answer(ms_context *context, ms_solver *solver, const char *puzzle,
                         const char *answer) {
    ms_verdict verdict = MS_VERDICT_FALSE;
    ms_row moves;
    ms_scene *scene = NULL;
    require(ms_grade(context, solver, puzzle, answer, &verdict) == MS_OK);
    require(verdict == MS_VERDICT_CORRECT);
    require(ms_explain_row(context, solver, puzzle, answer, &moves) == MS_OK);
    require(ms_draw_answer(context, solver, puzzle, answer, NULL, NOWHERE) == MS_OK);
    require(ms_scene_of_answer(context, solver, puzzle, answer, NULL, &scene) == MS_OK);
    write_scene(context, scene);
}

static ms_status solve(ms_context *context, ms_solver *solver, const char *puzzle) {
    ms_solution solution;
    MS_TRY(ms_solve(context, solver, puzzle, &solution));
    solution.count = MS_MIN(solution.count, MOST_CHECKED);
    require(ms_write_solution(context, solver, &solution, MS_FORMAT_JSON, NOWHERE) == MS_OK);
    for (size_t i = 0; i < solution.count; i++)
        check_answer(context, solver, puzzle, solution.answers[i].text);
    return MS_OK;
}

/* Three bytes pick the start and the action, the tricks, and the twists. */
ms_status fuzz(ms_context *context, ms_text text) {
    const unsigned choice = take_choice(&text), tricks = take_choice(&text);
    const unsigned twists = take_choice(&text);
    text = after_start(STARTS[choice % MS_LENGTH(STARTS)], text);
    const ms_puzzle_rules rules = {.action = (ms_action)(choice / MS_LENGTH(STARTS) % 3),
                                   .most = text.length < LONGEST / 4 && twists & 1 ? 2 : 1,
                                   .tricks = twists & 2 ? tricks : 0,
                                   .twists = twists / 4 % 8 * MS_TWIST_CHAINS,
                                   .fixed_signs = twists & 32,
                                   .goal = (ms_goal)(twists / 64 % 3)};
    ms_scene *scene = NULL;
    if (ms_scene_of_equation(context, text.bytes, 10, NULL, NULL, &scene) == MS_OK)
        write_scene(context, scene);
    ms_solver *solver = NULL;
    MS_TRY(ms_solver_new(context, &rules, &solver));
    const ms_status status = text.length <= LONGEST ? solve(context, solver, text.bytes) : MS_OK;
    ms_solver_free(solver);
    return status;
}
