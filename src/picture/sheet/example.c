/* The worked example is solved under the sheet's own rules, so it is never one that they forbid.
 * Candidates come from the smallest recipe that has any left, or for tasks that no recipe makes,
 * from a list. */
#include "picture/sheet/sheet.h"
#include "puzzle/generate/history.h"
#include "puzzle/solver.h"

enum { MOST_MATCHES = 3, CANDIDATES = 8, ZERO_OR_ONE_PENALTY = 4 };

typedef struct {
    ms_solver *solver;
    ms_puzzle_rules task;
    const ms_history *used;
    ms_exercise *best;
} search;

/* How poor an example it is. A 0 or a 1 makes a sum that teaches little. */
static size_t penalty(const ms_solution *solution) {
    return solution->count + solution->level +
           (strpbrk(solution->answers->text, "01") ? ZERO_OR_ONE_PENALTY : 0);
}

/* A candidate or a recipe that does not suit the rules is passed over, and is no error. */
static ms_status unless_unsuited(ms_status status) {
    return status == MS_NO || status == MS_INVALID || status == MS_TOO_LARGE ? MS_OK : status;
}

static ms_status consider(ms_context *context, const search *self, const char *puzzle) {
    ms_solution solution;
    const ms_status status = ms_solve(context, self->solver, puzzle, &solution);
    if (status != MS_OK)
        return unless_unsuited(status);
    if (ms_history_meets(self->used, &solution) || strcmp(solution.answers->text, puzzle) == 0 ||
        (self->best->solution.count && penalty(&self->best->solution) <= penalty(&solution)))
        return MS_OK;
    ms_exercise_clear(self->best);
    return ms_make_exercise(context, &solution, self->task, self->best);
}

static ms_status try_recipe(ms_context *context, const search *self, const ms_puzzle_rules *rules,
                            const ms_recipe *recipe) {
    ms_generator *generator = NULL;
    ms_solution next;
    ms_status status = ms_generator_new(context, rules, recipe, &generator);
    while (status == MS_OK && (status = ms_generator_next(context, generator, &next)) == MS_OK)
        status = consider(context, self, next.puzzle);
    ms_generator_free(generator);
    return unless_unsuited(status);
}

static ms_status try_recipes(ms_context *context, const search *self, const ms_worksheet *worksheet,
                             bool is_roman) {
    const uint64_t max = worksheet->recipe.max;
    const ms_recipe decimal[] = {{.max = max},
                                 {.most_digits = 2, .max = max ? MS_MIN(max, 20) : 20},
                                 {.most_digits = 2},
                                 {.terms = 3}};
    const ms_recipe roman[] = {{.max = 12}, {.max = 20}, {.max = 60}, {.max = 399}};
    ms_puzzle_rules rules = self->task;
    rules.twists = 0;
    for (size_t i = 0; i < MS_LENGTH(decimal) && !self->best->solution.count; i++) {
        ms_recipe recipe = is_roman ? roman[i] : decimal[i];
        recipe.roman = is_roman;
        recipe.classroom = true;
        /* With three matches they are so rare that a choice would take seconds. */
        recipe.count = self->task.most < MOST_MATCHES ? CANDIDATES : 1;
        recipe.avoid = self->used;
        MS_TRY(try_recipe(context, self, &rules, &recipe));
    }
    return MS_OK;
}

static ms_status try_numbers(ms_context *context, const search *self) {
    static const char *const numbers[] = {"63", "38", "295", "174", "869", "5", "2468"};
    for (size_t i = 0; i < MS_LENGTH(numbers); i++)
        MS_TRY(consider(context, self, numbers[i]));
    return MS_OK;
}

/* Sums of the digits that are digits upside down too, with the result first. */
static ms_status try_turned_sums(ms_context *context, const search *self) {
    static const char digits[] = "965821";
    const size_t count = strlen(digits);
    const ms_solution *best = &self->best->solution;
    for (size_t i = 0; i < 2 * count * count * count; i++) {
        if (best->count && penalty(best) <= ZERO_OR_ONE_PENALTY)
            break;
        const char puzzle[] = {digits[i % count],
                               '=',
                               digits[i / count % count],
                               "+-"[i / count / count / count],
                               digits[i / count / count % count],
                               0};
        MS_TRY(consider(context, self, puzzle));
    }
    return MS_OK;
}

/* An example takes a set number of matches, and few enough to follow. */
static ms_puzzle_rules simplified(ms_puzzle_rules task) {
    const unsigned matches =
        task.goal != MS_GOAL_TRUE || task.most == 0 ? task.most : MS_MAX(task.least, 1);
    task.least = task.most = matches <= MOST_MATCHES ? matches : 1;
    task.from_zero = task.most == 0;
    return task;
}

static ms_status note_used(ms_context *context, ms_worksheet *worksheet) {
    ms_example *example = &worksheet->example;
    if (!example->used)
        MS_TRY(ms_history_new(context, &example->used));
    for (; example->known < worksheet->exercises.count; example->known++) {
        example->reader = NULL;
        MS_TRY(ms_history_add_solution(context, example->used,
                                       &worksheet->exercises.items[example->known].solution));
    }
    return MS_OK;
}

ms_status ms_find_example(ms_context *context, const ms_sheet *sheet, ms_puzzle_rules task) {
    const ms_exercise *first = sheet->exercises;
    ms_example *example = &sheet->whole->example;
    ms_solver *solver = NULL;
    ms_problem problem;
    MS_TRY(note_used(context, sheet->whole));
    MS_TRY(ms_solver_for(context, sheet->whole, task, &solver));
    MS_TRY(
        ms_pose(context, &solver->rules, first->solution.puzzle, &solver->other_board, &problem));
    const ms_reader *reader = solver->other_board.reader;
    if (example->reader == reader && ms_same_task(&example->task, &task))
        return MS_OK;
    example->reader = NULL;
    ms_exercise_clear(&example->exercise);
    search self = {.task = simplified(task), .used = example->used, .best = &example->exercise};
    MS_TRY(ms_solver_for(context, sheet->whole, self.task, &self.solver));
    if (self.task.goal != MS_GOAL_TRUE)
        MS_TRY(try_numbers(context, &self));
    else if (task.twists & MS_TWIST_UPSIDE_DOWN)
        MS_TRY(try_turned_sums(context, &self));
    else
        MS_TRY(try_recipes(context, &self, sheet->whole, reader == &ms_roman_reader));
    example->task = task;
    example->reader = reader;
    return MS_OK;
}
