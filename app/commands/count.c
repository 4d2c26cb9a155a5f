/* matchstick count. The questions come from the arguments, a table or the contest's input;
 * counter.c answers the first two kinds. */
#include "cli/bounds.h"
#include "commands/commands.h"
#include "commands/counter.h"
#include "commands/filter.h"
#include "commands/queries.h"
#include "commands/settings.h"
#include "io/output.h"
#include "io/source.h"

static ms_status count_argument(ms_context *context, counter *tally, const char *argument,
                                uint64_t modulus) {
    ms_text first, last;
    if (strcmp(argument, "-") == 0)
        return MS_FAIL(context, MS_INVALID, "to read standard input, give - alone");
    return ms_text_split(ms_text_of(argument), '.', 2, &first, &last)
               ? counter_add_range(tally, first, last, modulus)
               : counter_add_text(tally, ms_text_of(argument), modulus);
}

static ms_status count_arguments(ms_context *context, const invocation *call, counter *tally,
                                 uint64_t modulus) {
    for (size_t i = 0; i < call->argument_count; i++)
        MS_TRY(blame_argument(context, count_argument(context, tally, call->arguments[i], modulus),
                              call->arguments[i]));
    return MS_OK;
}

static ms_status solve_cases(ms_context *context, void *user, const ms_query *cases, size_t count,
                             uint64_t *answers) {
    const counter_settings *settings = user;
    return ms_count_batch(context, settings->game, settings->method, cases, count, answers);
}

static ms_status count_contest(ms_context *context, const invocation *call,
                               counter_settings settings) {
    if (settings.format == MS_FORMAT_JSON || settings.format == MS_FORMAT_CSV)
        return options_exclude(context, call, OPTION_CONTEST, OPTION_COUNT_FORMAT);
    if (call->argument_count > 1)
        return MS_FAIL(context, MS_INVALID, "--contest reads one file; name one, or none");
    contest_bounds bounds;
    MS_TRY(read_input_bounds(context, call, &bounds));
    const bool sweeps = settings.method == MS_METHOD_CARRY || settings.method == MS_METHOD_BORROW;
    if (sweeps && bounds.n.least <= MS_MAX_SWEEP_N && bounds.n.most > MS_MAX_SWEEP_N)
        bounds.n = (ms_bounds){"n, for this method,", bounds.n.least, MS_MAX_SWEEP_N};
    return run_contest(context, source_named(call->argument_count ? call->arguments[0] : NULL),
                       bounds, solve_cases, &settings, standard_output());
}

static ms_status count_with(ms_context *context, const invocation *call, ms_game *game) {
    const counter_settings settings = {
        .game = game, .method = call->settings.method, .format = row_format(call)};
    MS_TRY(ms_query_check(context, game, settings.method, &(ms_query){.modulus = 1}));
    if (call->values[OPTION_CONTEST])
        return count_contest(context, call, settings);
    if (call->values[OPTION_STRICT])
        return MS_FAIL(context, MS_INVALID, "--strict checks contest input; add --contest");
    if (call->values[OPTION_BOUNDS])
        return MS_FAIL(context, MS_INVALID,
                       "--bounds limits contest input; add --contest --strict");
    if (call->argument_count == 0)
        return MS_FAIL(context, MS_INVALID,
                       "n is missing; give a number, a range such as 0..100, "
                       "or - to read standard input");
    const uint64_t modulus = call->settings.modulus;
    counter *tally = counter_new(context, settings);
    if (!tally)
        return MS_FAIL_NO_MEMORY(context);
    return counter_finish(tally, reads_standard_input(call)
                                     ? count_queries(context, call, tally, modulus)
                                     : count_arguments(context, call, tally, modulus));
}

const command COUNT_COMMAND = {
    .program = "matchstick",
    .name = "count",
    .summary = "count the equations that use exactly n matches",
    .arguments = "N... | FIRST..LAST... | -",
    .description =
        "Counts the equations that use exactly N matches, and prints one count a line. With a "
        "range among the arguments, every line is 'n count'. With -, it reads lines 'n' or 'n m' "
        "from standard input. Numbers may be written as 500, 1e9+7 or 2^64-59. N goes up to 10^8 "
        "exactly, to 10^1000 with a modulus, and to 10^5 by the carry and borrow methods.",
    .examples = {{"20", "prints 38"},
                 {"0..1000", "an OEIS b-file"},
                 {"1e18 --mod 1e9+7", "prints 190492877"},
                 {"18 --pattern A+B=C --allow-zero", "prints 9"},
                 {"- < queries.csv", "one count for each row"},
                 {"--contest --base 8 < 1.in", "the contest, under other rules"},
                 {"--contest --mod 1e9+7 < 1.in", "a contest whose cases have only n"}},
    .topics =
        MS_TOPICS_COUNTING | MS_TOPIC_AT_MOST | MS_TOPIC_MODULUS | MS_TOPIC_METHOD | MS_TOPIC_TABLE,
    .options = {OPTION_COUNT_FORMAT, OPTION_CONTEST, OPTION_STRICT, OPTION_BOUNDS},
    .most_arguments = SIZE_MAX,
    .run = run_with_game,
    .play = count_with,
};
