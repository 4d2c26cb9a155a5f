/* A worksheet's settings and exercises, and the user's own puzzles. */
#include "picture/sheet/sheet.h"
#include "picture/typeset.h"
#include "puzzle/solver.h"

ms_puzzle_rules ms_rules_for(const ms_worksheet *worksheet, ms_sheet_task task) {
    ms_puzzle_rules rules = worksheet->rules;
    rules.action = task.action;
    rules.least = task.least;
    rules.most = task.most;
    rules.from_zero = task.from_zero;
    if (task.goal != rules.goal) { /* a number among equations, to which these do not apply */
        rules.signs = NULL;
        rules.fixed_equals = rules.chains = false;
    }
    rules.goal = task.goal;
    return rules;
}

ms_status ms_solver_for(ms_context *context, ms_worksheet *worksheet, ms_sheet_task task,
                        ms_solver **solver) {
    for (size_t i = 0; i < worksheet->solvers.count; i++) {
        *solver = worksheet->solvers.items[i].solver;
        if (ms_same_task(worksheet->solvers.items[i].task, task))
            return MS_OK;
    }
    worksheet->solvers.failed = false;
    if (!MS_RESERVE(&worksheet->solvers, 1))
        return MS_FAIL_NO_MEMORY(context);
    const ms_puzzle_rules rules = ms_rules_for(worksheet, task);
    MS_TRY(ms_solver_new(context, &rules, solver));
    MS_PUSH(&worksheet->solvers, (ms_task_solver){task, *solver});
    return MS_OK;
}

/* ---- Settings ------------------------------------------------------------------------------ */

static ms_status read_tasks(ms_context *context, ms_worksheet *worksheet,
                            const ms_sheet_options *options) {
    const ms_puzzle_rules *rules = &worksheet->rules;
    for (ms_action action = 0; action < MS_LENGTH(options->mix); action++) {
        const ms_sheet_task task = {action, options->mix[action].least, options->mix[action].most,
                                    options->mix[action].from_zero, rules->goal};
        if (ms_names_matches(task))
            worksheet->tasks[worksheet->task_count++] = task;
    }
    if (worksheet->task_count == 0)
        worksheet->tasks[worksheet->task_count++] = (ms_sheet_task){
            rules->action, rules->least, rules->most, rules->from_zero, rules->goal};
    for (size_t i = 0; i < worksheet->task_count; i++) {
        ms_sheet_task task = worksheet->tasks[i];
        ms_solver *solver = NULL;
        if (!ms_names_matches(task)) /* a goal needs some, but each row may name its own */
            task.least = task.most = 1;
        MS_TRY(ms_solver_for(context, worksheet, task, &solver));
        if (rules->signs) {
            ms_spell_signs(solver->rules.signs, worksheet->signs);
            worksheet->rules.signs = worksheet->signs;
        }
    }
    return MS_OK;
}

static ms_status refuse_language(ms_context *context, const char *language) {
    char names[MS_MESSAGE_SIZE / 2], *end = names;
    for (size_t i = 0; ms_sheet_language(i); i++)
        end = stpcpy(stpcpy(end, i ? "|" : ""), ms_sheet_language(i));
    return ms_blame_option(context, MS_ERROR(context, MS_REASON_UNKNOWN_NAME, "choice", names),
                           "language", language);
}

static ms_status read_language(ms_context *context, ms_worksheet *worksheet,
                               const ms_sheet_options *options) {
    const char *language = options->language ? options->language : "en";
    const char *built_in = ms_sheet_texts(language);
    if (!built_in)
        return refuse_language(context, language);
    worksheet->book.catalogues[1] = options->language || !options->texts ? built_in : NULL;
    if (!options->texts)
        return MS_OK;
    MS_TRY(ms_check_catalogue(context, options->texts));
    ms_buffer_add_string(&worksheet->texts, options->texts);
    worksheet->book.catalogues[0] = ms_buffer_string(&worksheet->texts);
    return worksheet->book.catalogues[0] ? MS_OK : MS_FAIL_NO_MEMORY(context);
}

static ms_status set_up(ms_context *context, ms_worksheet *worksheet,
                        const ms_sheet_options *options) {
    enum { MOST_CHARACTERS_IN_A_WORD = 1000 };
    if ((unsigned)options->paper > MS_PAPER_LETTER)
        return MS_ERROR(context, MS_INVALID, "misuse.number", "paper", MS_NUMBER(options->paper));
    if (options->sheets > MS_MAX_SHEETS)
        return MS_ERROR(context, MS_TOO_LARGE, "number.named-bounds", "1", MS_NUMBER(MS_MAX_SHEETS),
                        "sheets");
    worksheet->paper = options->paper;
    worksheet->sheets = MS_MAX(options->sheets, 1);
    MS_TRY(read_language(context, worksheet, options));
    if (options->title) {
        MS_TRY(ms_check_line(context, options->title, "title", MS_MAX_TITLE_CHARACTERS));
        ms_buffer_add_string(&worksheet->title, options->title);
    } else {
        ms_say(&worksheet->title, &worksheet->book, "title", (ms_blanks){0});
    }
    for (const char *const *word = options->footer_words; word && *word; word++)
        MS_TRY(ms_check_line(context, *word, "footer", MOST_CHARACTERS_IN_A_WORD));
    MS_TRY(read_tasks(context, worksheet, options));
    ms_start_footer(&worksheet->footer, worksheet, options);
    return ms_buffer_string(&worksheet->title) && ms_buffer_string(&worksheet->footer)
               ? MS_OK
               : MS_FAIL_NO_MEMORY(context);
}

ms_status ms_worksheet_new(ms_context *context, const ms_puzzle_rules *rules,
                           const ms_sheet_options *options, ms_worksheet **worksheet) {
    static const ms_sheet_options usual = {0};
    *worksheet = calloc(1, sizeof **worksheet);
    if (!*worksheet)
        return MS_FAIL_NO_MEMORY(context);
    (*worksheet)->rules = rules ? *rules : (ms_puzzle_rules){0};
    const ms_status status = set_up(context, *worksheet, options ? options : &usual);
    if (status != MS_OK) {
        ms_worksheet_free(*worksheet);
        *worksheet = NULL;
    }
    return status;
}

void ms_worksheet_free(ms_worksheet *worksheet) {
    if (!worksheet)
        return;
    for (size_t i = 0; i < worksheet->exercises.count; i++)
        ms_exercise_clear(&worksheet->exercises.items[i]);
    for (size_t i = 0; i < worksheet->solvers.count; i++)
        ms_solver_free(worksheet->solvers.items[i].solver);
    ms_exercise_clear(&worksheet->example.exercise);
    ms_history_free(worksheet->example.used);
    MS_RELEASE(&worksheet->exercises);
    MS_RELEASE(&worksheet->solvers);
    ms_buffer_free(&worksheet->title);
    ms_buffer_free(&worksheet->texts);
    ms_buffer_free(&worksheet->footer);
    free(worksheet);
}

/* ---- Exercises ----------------------------------------------------------------------------- */

/* With its defaults filled in, so that tasks which mean the same are the same. */
static ms_sheet_task spelt_out(ms_sheet_task task, const ms_solution *solution) {
    if (!ms_names_matches(task))
        task.least = task.most = solution->answers[0].matches;
    else if (!task.from_zero)
        task.least = MS_MAX(task.least, 1);
    task.most = MS_MAX(task.most, task.least);
    if (task.goal != MS_GOAL_TRUE && task.action == MS_ACTION_MOVE)
        task.least = 0;
    task.from_zero = task.least == 0;
    return task;
}

ms_status ms_make_exercise(ms_context *context, const ms_solution *solution, ms_sheet_task task,
                           ms_exercise *exercise) {
    size_t size = strlen(solution->puzzle) + 1;
    for (size_t i = 0; i < solution->count; i++)
        size += sizeof(ms_answer) + strlen(solution->answers[i].text) + 1;
    ms_answer *answers = malloc(size);
    if (!answers)
        return MS_FAIL_NO_MEMORY(context);
    *exercise = (ms_exercise){*solution, spelt_out(task, solution), answers};
    char *text = (char *)(answers + solution->count);
    for (size_t i = 0; i < solution->count; i++) {
        answers[i] = solution->answers[i];
        answers[i].text = text;
        text = stpcpy(text, solution->answers[i].text) + 1;
    }
    stpcpy(text, solution->puzzle);
    exercise->solution.puzzle = text;
    exercise->solution.answers = answers;
    return MS_OK;
}

void ms_exercise_clear(ms_exercise *exercise) {
    free(exercise->block);
    *exercise = (ms_exercise){0};
}

static ms_status check_room(ms_context *context, const ms_worksheet *worksheet, size_t answers) {
    if (worksheet->exercises.count == (size_t)worksheet->sheets * MS_MAX_SHEET_PUZZLES)
        return MS_ERROR(context, MS_TOO_LARGE, "sheet.full", MS_NUMBER(MS_MAX_SHEET_PUZZLES));
    if (answers > MS_MAX_DRAWN_ANSWERS)
        return MS_ERROR(context, MS_TOO_LARGE, "sheet.many-answers", MS_NUMBER(answers),
                        MS_NUMBER(MS_MAX_DRAWN_ANSWERS));
    if (worksheet->answers + answers > MS_MAX_SHEET_ANSWERS)
        return MS_ERROR(context, MS_TOO_LARGE, "sheet.keys-full", MS_NUMBER(MS_MAX_SHEET_ANSWERS));
    return MS_OK;
}

static ms_status refuse_unanswered(ms_context *context, const char *puzzle,
                                   const ms_solver *solver) {
    const ms_checked_puzzle_rules *rules = &solver->rules;
    char range[32];
    snprintf(range, sizeof range, rules->least < rules->most ? "%u..%u" : "%u", rules->least,
             rules->most);
    return MS_ERROR(context, MS_REASON_NO_ANSWER, "sheet.unanswered", MS_SHOW_STRING(puzzle),
                    MS_VALUE("%s %s", ms_action_name(rules->action), range));
}

ms_status ms_worksheet_add(ms_context *context, ms_worksheet *worksheet, const char *puzzle,
                           const char *action) {
    if (worksheet->is_generated)
        return MS_ERROR(context, MS_REASON_CONFLICT, "misuse.used");
    ms_sheet_task task = worksheet->tasks[worksheet->exercises.count % worksheet->task_count];
    const ms_status read = action ? ms_read_task(context, action, &task) : MS_OK;
    if (read != MS_OK)
        return MS_FAIL_AT(context, read, "action '%s'", MS_SHOW_STRING(action));
    ms_solver *solver = NULL;
    ms_solution solution;
    MS_TRY(ms_solver_for(context, worksheet, task, &solver));
    const ms_status status = ms_solve(context, solver, puzzle, &solution);
    if (status != MS_OK)
        return status == MS_NO ? refuse_unanswered(context, puzzle, solver) : status;
    MS_TRY(check_room(context, worksheet, solution.count));
    worksheet->exercises.failed = false;
    if (!MS_RESERVE(&worksheet->exercises, 1))
        return MS_FAIL_NO_MEMORY(context);
    MS_TRY(ms_make_exercise(context, &solution, task,
                            &worksheet->exercises.items[worksheet->exercises.count]));
    worksheet->exercises.count++;
    worksheet->answers += solution.count;
    return MS_OK;
}

/* Where they do not share evenly, the sheets differ by one puzzle. */
static size_t start_of_sheet(const ms_worksheet *worksheet, size_t index) {
    return (size_t)ms_divide_up((uint64_t)index * worksheet->exercises.count, worksheet->sheets);
}

ms_sheet ms_sheet_of(ms_worksheet *worksheet, unsigned number) {
    const size_t start = start_of_sheet(worksheet, number - 1);
    return (ms_sheet){worksheet, number, worksheet->exercises.items + start,
                      start_of_sheet(worksheet, number) - start};
}

bool ms_worksheet_puzzle(const ms_worksheet *worksheet, size_t index, ms_sheet_puzzle *puzzle) {
    if (index >= worksheet->exercises.count)
        return false;
    const ms_exercise *exercise = &worksheet->exercises.items[index];
    const size_t sheet = (size_t)((uint64_t)index * worksheet->sheets / worksheet->exercises.count);
    *puzzle = (ms_sheet_puzzle){exercise->solution, exercise->task, (unsigned)sheet + 1,
                                (unsigned)(index - start_of_sheet(worksheet, sheet)) + 1};
    return true;
}
