/* smallest and largest, which differ in one setting. */
#include "base/integer.h"
#include "commands/commands.h"
#include "commands/filter.h"
#include "commands/queries.h"
#include "commands/settings.h"
#include "io/output.h"

typedef struct {
    ms_context *context;
    ms_finder *finder;
    ms_format format;
    bool has_header;
    mpz_t number;
    ms_equation equation;
} finding;

/* The header waits for the first row, so that a refusal prints nothing. */
static bool write_rows(void *user, const char *bytes, size_t length) {
    finding *job = user;
    return write_under_header(job->format == MS_FORMAT_CSV ? "n,equation\n" : "", &job->has_header,
                              bytes, length);
}

/* The library refuses an n that is too large, however large. */
static ms_status read_matches(finding *job, ms_text text, uint64_t *n) {
    MS_TRY(ms_read_mpz(job->context, text, MS_NO_COMMAS, job->number));
    *n = ms_at_most_a_word(job->number);
    return MS_OK;
}

static ms_status answer(finding *job, uint64_t n, uint64_t multiple_of, bool may_say_none) {
    const ms_status status =
        ms_find_extreme(job->context, job->finder, n, multiple_of, &job->equation);
    if (status != MS_OK && !(status == MS_NO && may_say_none))
        return status;
    return ms_write_extreme(job->context, n, &job->equation, job->format,
                            (ms_sink){write_rows, job});
}

static ms_status answer_row(void *job, uint64_t n, uint64_t multiple_of) {
    return answer(job, n, multiple_of, true);
}

static ms_status answer_text_row(void *job, ms_text text, uint64_t multiple_of) {
    uint64_t n = 0;
    MS_TRY(read_matches(job, text, &n));
    return answer_row(job, n, multiple_of);
}

static ms_status answer_argument(finding *job, const char *argument, uint64_t multiple_of,
                                 bool is_alone) {
    if (strcmp(argument, "-") == 0)
        return MS_FAIL(job->context, MS_INVALID, "to read standard input, give - alone");
    ms_text from = ms_text_of(argument), to;
    uint64_t first = 0, last = 0;
    const bool is_range = ms_text_split(from, '.', 2, &from, &to);
    MS_TRY(read_matches(job, from, &first));
    if (!is_range)
        return answer(job, first, multiple_of, !is_alone);
    MS_TRY(read_matches(job, to, &last));
    return ms_extremes_range(job->context, job->finder, first, last, multiple_of, job->format,
                             (ms_sink){write_rows, job});
}

static ms_status answer_all(ms_context *context, const invocation *call, finding *job) {
    const uint64_t multiple_of = call->settings.multiple_of;
    MS_TRY(ms_blame_option(context, ms_finder_check(context, job->finder, 0, multiple_of),
                           "multiple-of", ms_settings_value(&call->settings, "multiple-of")));
    if (reads_standard_input(call)) {
        const query_taker taker = {.take = answer_row,
                                   .take_text = answer_text_row,
                                   .user = job,
                                   .if_some_lack_m = "give --multiple-of for those without"};
        return read_queries(context, call, &taker, multiple_of);
    }
    for (size_t i = 0; i < call->argument_count; i++) {
        const ms_status status =
            answer_argument(job, call->arguments[i], multiple_of, call->argument_count == 1);
        MS_TRY(status == MS_NO ? status : blame_argument(context, status, call->arguments[i]));
    }
    return MS_OK;
}

static ms_status find_in(ms_context *context, const invocation *call, ms_game *game) {
    finding job = {.context = context, .format = row_format(call)};
    const ms_extreme extreme =
        call->command == &LARGEST_COMMAND ? MS_EXTREME_LARGEST : MS_EXTREME_SMALLEST;
    MS_TRY(ms_finder_new(context, game, extreme, &job.finder));
    mpz_init(job.number);
    ms_equation_init(&job.equation);
    const ms_status status = answer_all(context, call, &job);
    ms_equation_clear(&job.equation);
    mpz_clear(job.number);
    ms_finder_free(job.finder);
    return status;
}

#define EXTREME_COMMAND(line_of_the_list)                                                          \
    .program = "matchstick", .arguments = "N... | FIRST..LAST... | -",                             \
    .description = "Prints the " line_of_the_list " line of 'list N --sort', without listing. N "  \
                   "goes up to 10,000, or to 10^7 with --pattern A. With a range among the "       \
                   "arguments, every line starts with n. With -, it reads lines 'n' or 'n m', "    \
                   "where m stands for --multiple-of. If a single N has no answer it exits with "  \
                   "1; among several, that line says 'none'.",                                     \
    .topics = MS_TOPICS_COUNTING | MS_TOPIC_AT_MOST | MS_TOPIC_MULTIPLES | MS_TOPIC_TABLE,         \
    .options = {OPTION_COUNT_FORMAT}, .least_arguments = 1, .most_arguments = SIZE_MAX,            \
    .run = run_with_game, .play = find_in

const command SMALLEST_COMMAND = {
    .name = "smallest",
    .summary = "find the smallest equation or number that uses n matches",
    .examples = {{"50", "prints 208-100=108"},
                 {"15 --pattern A", "prints 108"},
                 {"2..100 --pattern A --allow-zero", "an OEIS b-file"}},
    EXTREME_COMMAND("first"),
};

const command LARGEST_COMMAND = {
    .name = "largest",
    .summary = "find the largest equation or number that uses n matches",
    .examples = {{"30", "prints 71112-71111=1"},
                 {"20 --pattern A --only 3478", "prints 777773"},
                 {"6 --pattern A --at-most --multiple-of 3", "prints 111"}},
    EXTREME_COMMAND("last"),
};
