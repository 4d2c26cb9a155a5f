/* matchstick judge: its options. The trial itself is in app/judge. */
#include "cli/bounds.h"
#include "commands/commands.h"
#include "judge/trial.h"

static ms_status read_time_limit(ms_context *context, const invocation *call, double *seconds) {
    const char *text = call->values[OPTION_TIME_LIMIT];
    if (!text)
        return MS_OK;
    char *end = NULL;
    *seconds = strtod(text, &end);
    if (!*end && !text[strspn(text, "0123456789.eE+-")] && *seconds >= 0.01 && *seconds <= 3600)
        return MS_OK;
    return ms_blame_option(
        context, MS_FAIL(context, MS_INVALID, "give seconds from 0.01 to 3600, as in 1.5"),
        "time-limit", text);
}

static ms_status try_program(trial *test, ms_format format) {
    MS_TRY(trial_run(test));
    MS_TRY(print_report(test, format));
    return test->failure.verdict == ACCEPTED ? MS_OK : no_without_message(test->context);
}

static ms_status run(ms_context *context, const invocation *call) {
    const char *folder = call->values[OPTION_SAVE];
    suite tests = {call->game};
    program solution = {call->arguments, .time_limit = 2};
    trial test = {context, &solution, &tests};
    MS_TRY(read_bounds(context, call, true, &tests.bounds));
    MS_TRY(read_time_limit(context, call, &solution.time_limit));
    if (!folder && call->argument_count == 0)
        return MS_FAIL(context, MS_INVALID,
                       "the program is missing; write 'matchstick judge -- ./solution', or "
                       "--save DIR for the test files alone");
    ms_status status = suite_make(context, &tests);
    if (status == MS_OK && folder)
        status = suite_save(context, &tests, folder);
    if (status == MS_OK && call->argument_count > 0)
        status = try_program(&test, call->format);
    trial_free(&test);
    suite_free(&tests);
    return status;
}

const command JUDGE_COMMAND = {
    .name = "judge",
    .summary = "try a solution of the contest problem, and find its mistake",
    .arguments = "-- PROGRAM [ARG]...",
    .description =
        "Runs a solution of HDU 5456, or of a variant, on legal inputs that cover every n and the "
        "moduli that break solutions. Prints 'accepted', or exits with 1 after 'wrong answer', "
        "'wrong format', 'crashed' or 'too slow' and the smallest input found to fail. Where the "
        "wrong answers fit a known mistake, it names that. The program is run directly, not "
        "through a shell. It is not sandboxed: judge only what you would run yourself.",
    .examples = {{"-- ./solution", "judge a compiled program"},
                 {"--time-limit 10 -- python3 solution.py", "or a script"},
                 {"--pattern A+B=C --bounds n=5..1000 -- ./solution", "a variant of the problem"},
                 {"--save tests", "write the .in and .ans files"}},
    .topics = MS_TOPICS_COUNTING | MS_TOPIC_AT_MOST | MS_TOPIC_MODULUS,
    .options = {OPTION_BOUNDS, OPTION_TIME_LIMIT, OPTION_SAVE, OPTION_FORMAT},
    .most_arguments = SIZE_MAX,
    .run = run,
};
