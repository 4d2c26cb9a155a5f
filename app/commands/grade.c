#include "commands/commands.h"
#include "commands/filter.h"
#include "commands/puzzle_settings.h"
#include "commands/settings.h"
#include "io/fields.h"
#include "io/output.h"
#include "notation/equation.h"

typedef struct {
    ms_puzzle_book book;
    ms_crew crew;
    ms_format format;
    bool is_in_reply;
    struct {
        _Alignas(64) ms_buffer fields;
    } workers[MS_MAX_THREADS];
} grading;

static void add_verdict(ms_buffer *text, ms_format format, ms_verdict verdict) {
    static const char *const names[] = {"correct", "false", "unreachable", "unreadable"};
    ms_buffer_add_string(text, format == MS_FORMAT_JSON ? "{\"verdict\":\"" : "");
    ms_buffer_add_string(text, names[verdict]);
    ms_buffer_add_string(text, format == MS_FORMAT_JSON ? "\"}\n" : "\n");
}

typedef struct {
    ms_text puzzle, answer;
    char separator; /* 0 if the line has none */
    bool quote_is_open;
} record;

/* A puzzle has no tab, comma or semicolon, so the first of them is the line's separator. Columns
 * after the answer are the user's own. */
static record split_record(ms_text line) {
    line = ms_text_skip_blanks(line);
    const line_field puzzle = take_field(&line, "\t,;");
    line = ms_text_skip_blanks(line);
    const line_field answer = take_field(&line, (char[]){puzzle.separator, 0});
    return (record){puzzle.text, answer.text, puzzle.separator, answer.quote_is_open};
}

/* A quoted reply may run over several lines. It is unreadable, and lasts until a line has a puzzle
 * and a separator, so that a stray quote loses no row. */
static bool is_record(void *user, ms_text line) {
    grading *job = user;
    const record row = split_record(line);
    if (job->is_in_reply) {
        ms_context unheard = {0};
        if (!row.separator ||
            ms_read_equation(&unheard, row.puzzle, 10, &job->workers[0].fields) != MS_OK)
            return false;
    }
    job->is_in_reply = row.quote_is_open;
    return !is_column_name(row.puzzle) && row.puzzle.length + row.answer.length > 0;
}

static ms_status grade_line(void *user, const ms_task *task, const filter_item *item) {
    grading *job = user;
    const record row = split_record(ms_text_of(item->text));
    const ms_text puzzle = row.puzzle, answer = row.answer;

    if (ms_text_spells(puzzle, ms_text_of("answer")))
        return MS_FAIL(task->context, MS_INVALID,
                       "the header starts with the answer; put the puzzle column first");
    ms_buffer *fields = &job->workers[task->worker].fields;
    fields->length = 0;
    ms_buffer_add(fields, puzzle.bytes, puzzle.length);
    ms_buffer_add_char(fields, '\0');
    ms_buffer_add(fields, answer.bytes, answer.length);
    if (!ms_buffer_string(fields))
        return MS_FAIL_NO_MEMORY(task->context);

    ms_solver *solver = NULL;
    ms_verdict verdict = MS_VERDICT_UNREADABLE;
    MS_TRY(ms_crew_solver(task->context, &job->crew, task->worker, &solver));
    const ms_status status =
        ms_grade(task->context, solver, fields->bytes, fields->bytes + puzzle.length + 1, &verdict);
    if (status != MS_OK)
        return MS_FAIL_AT(task->context, status,
                          row.separator ? "the puzzle" : "the puzzle, which no tab ends");
    add_verdict(task->text, job->format, verdict);
    return MS_OK;
}

static ms_status grade_all(ms_context *context, const invocation *call, grading *job) {
    ms_solver *solver = NULL;
    job->crew.book = &job->book;
    MS_TRY(read_puzzle_book(context, call, &job->book));
    MS_TRY(ms_crew_solver(context, &job->crew, 0, &solver));
    MS_TRY(read_format(context, call, &job->format));
    if (reads_standard_input(call))
        return filter_lines(context, &(filter){.answer = grade_line,
                                               .user = job,
                                               .items_per_task = 128,
                                               .is_item = is_record});
    if (call->argument_count < 2)
        return MS_FAIL(context, MS_INVALID,
                       "the answer is missing; write 'matchstick grade PUZZLE ANSWER'");
    ms_verdict verdict = MS_VERDICT_UNREADABLE;
    MS_TRY(blame_argument(
        context, ms_grade(context, solver, call->arguments[0], call->arguments[1], &verdict),
        call->arguments[0]));
    add_verdict(&job->workers[0].fields, job->format, verdict);
    MS_TRY(ms_buffer_flush(context, &job->workers[0].fields, standard_output()));
    return verdict == MS_VERDICT_CORRECT ? MS_OK : plain_no(context);
}

static ms_status run(ms_context *context, const invocation *call) {
    grading job = {0};
    const ms_status status = grade_all(context, call, &job);
    ms_crew_clear(&job.crew);
    for (size_t i = 0; i < MS_MAX_THREADS; i++)
        ms_buffer_free(&job.workers[i].fields);
    return status;
}

const command GRADE_COMMAND = {
    .program = "matchstick",
    .name = "grade",
    .summary = "score an answer to a puzzle",
    .arguments = "PUZZLE ANSWER | -",
    .description =
        "Prints correct (solve would print it), false (not a true equation under the rules), "
        "unreachable (true, but not by that action) or unreadable, and exits with 1 unless "
        "correct. With -, it reads lines with a puzzle, a tab and an answer, prints a verdict for "
        "each, and exits with 0.",
    .examples = {{"6+4=4 8-4=4", "prints correct"},
                 {"- --move 1 < answers.tsv", "one verdict for each line"}},
    .options = {PUZZLE_OPTIONS, OPTION_FORMAT, COMMON_OPTIONS},
    .least_arguments = 1,
    .most_arguments = 2,
    .run = run,
};
