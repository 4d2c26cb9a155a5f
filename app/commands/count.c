#include "base/decimal.h"
#include "commands/commands.h"
#include "commands/counter.h"
#include "commands/filter.h"
#include "commands/settings.h"
#include "io/contest.h"
#include "io/input.h"
#include "io/query_line.h"

typedef struct {
    ms_context *context;
    counter *tally;
    uint64_t default_modulus;
    bool has_exact, has_modular;
    query_layout layout;
} query_stream;

/* Settles a line's modulus, which is 0 if it names none. */
static ms_status settle_modulus(query_stream *stream, uint64_t *modulus) {
    *modulus = *modulus ? *modulus : stream->default_modulus;
    *(*modulus ? &stream->has_modular : &stream->has_exact) = true;
    if (stream->has_exact && stream->has_modular)
        return MS_FAIL(stream->context, MS_INVALID,
                       "some lines have an m and some do not; give --mod for those without, or "
                       "--contest if the first line is the number of cases");
    return MS_OK;
}

static ms_status blame_field(ms_context *context, ms_status status, ms_text field) {
    if (status == MS_INVALID || status == MS_TOO_LARGE)
        ms_set_place(context, "'%s'", MS_SHOW(field));
    return status;
}

/* Most lines are one plain number, or two and one separator. */
static bool scan_plain_line(const query_layout *layout, input_line line, uint64_t *n,
                            uint64_t *modulus) {
    const char *end = layout->n_at == 0 ? ms_scan_u64(line.text, n) : NULL;
    if (end == line.text + line.length)
        return true;
    if (!end || layout->m_at != 1 || (*end != ',' && *end != ' ' && *end != '\t'))
        return false;
    return ms_scan_u64(end + 1, modulus) == line.text + line.length && *modulus > 0;
}

static ms_status answer_line(query_stream *stream, input_line line) {
    ms_context *context = stream->context;
    uint64_t n = 0, modulus = 0;
    if (scan_plain_line(&stream->layout, line, &n, &modulus)) {
        MS_TRY(settle_modulus(stream, &modulus));
        return counter_add(stream->tally, n, modulus);
    }
    query_fields fields;
    MS_TRY(split_query_line(context, &stream->layout, (ms_text){line.text, line.length}, &fields));
    if (fields.n.length == 0)
        return MS_OK;
    modulus = 0;
    if (fields.m.length > 0)
        MS_TRY(blame_field(
            context, ms_read_u64(context, fields.m, MS_NO_COMMAS, CONTEST_OPEN_BOUNDS.m, &modulus),
            fields.m));
    MS_TRY(settle_modulus(stream, &modulus));
    return blame_field(context, counter_add_text(stream->tally, fields.n, modulus), fields.n);
}

static ms_status answer_lines(query_stream *stream, input *in) {
    for (;;) {
        MS_TRY(input_refill(stream->context, in));
        if (in->at == in->end)
            return MS_OK;
        for (input_line line; in->at < in->end;) {
            MS_TRY(input_next_line(stream->context, in, &line));
            if (line.text)
                MS_TRY(blame_line(stream->context, answer_line(stream, line), in, line.number));
        }
        MS_TRY(counter_flush(stream->tally));
    }
}

static ms_status count_input(ms_context *context, counter *tally, uint64_t modulus) {
    input in;
    ms_status status = input_open(context, &in, NULL, BETWEEN_LINES, LONGEST_QUERY);
    if (status == MS_OK)
        status = answer_lines(&(query_stream){.context = context,
                                              .tally = tally,
                                              .default_modulus = modulus,
                                              .layout = PLAIN_QUERIES},
                              &in);
    input_close(&in);
    return status;
}

static bool split_range(const char *argument, ms_text *first, ms_text *last) {
    return ms_text_split(ms_text_of(argument), '.', 2, first, last);
}

static ms_status count_argument(ms_context *context, counter *tally, const char *argument,
                                uint64_t modulus) {
    ms_text first, last;
    if (strcmp(argument, "-") == 0)
        return MS_FAIL(context, MS_INVALID, "to read standard input, give - alone");
    return split_range(argument, &first, &last)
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
    MS_TRY(options_exclude(context, call, OPTION_CONTEST, OPTION_MOD));
    if (settings.format != MS_FORMAT_TEXT)
        return options_exclude(context, call, OPTION_CONTEST, OPTION_COUNT_FORMAT);
    if (call->argument_count > 1)
        return MS_FAIL(context, MS_INVALID, "--contest reads one file; name one, or none");
    contest_bounds bounds = CONTEST_OPEN_BOUNDS;
    if (settings.method == MS_METHOD_CARRY || settings.method == MS_METHOD_BORROW)
        bounds.n = (ms_bounds){"n, for this method,", 0, MS_MAX_SWEEP_N};
    return run_contest(context, call->argument_count ? call->arguments[0] : NULL,
                       call->values[OPTION_STRICT] ? CONTEST_STRICT_BOUNDS : bounds, solve_cases,
                       &settings);
}

static ms_status read_settings(ms_context *context, const invocation *call,
                               counter_settings *settings) {
    unsigned method = MS_METHOD_AUTO, format = MS_FORMAT_TEXT;
    MS_TRY(option_choice(context, call, OPTION_METHOD, &method));
    MS_TRY(option_choice(context, call, OPTION_COUNT_FORMAT, &format));
    settings->method = (ms_method)method;
    settings->format = (ms_format)format;
    ms_text first, last;
    for (size_t i = 0; i < call->argument_count; i++)
        settings->shows_n |= split_range(call->arguments[i], &first, &last);
    return ms_query_check(context, settings->game, settings->method, &(ms_query){.modulus = 1});
}

static ms_status count_with(ms_context *context, const invocation *call, ms_game *game) {
    counter_settings settings = {.game = game};
    MS_TRY(read_settings(context, call, &settings));
    if (call->values[OPTION_CONTEST])
        return count_contest(context, call, settings);
    if (call->values[OPTION_STRICT])
        return MS_FAIL(context, MS_INVALID, "--strict checks contest input; add --contest");
    if (call->argument_count == 0)
        return MS_FAIL(context, MS_INVALID,
                       "n is missing; give a number, a range such as 0..100, "
                       "or - to read standard input");
    uint64_t modulus = 0;
    MS_TRY(option_number(context, call, OPTION_MOD, 1, UINT64_MAX, &modulus));
    counter *tally = counter_new(context, settings);
    if (!tally)
        return MS_FAIL_NO_MEMORY(context);
    return counter_finish(tally, reads_standard_input(call)
                                     ? count_input(context, tally, modulus)
                                     : count_arguments(context, call, tally, modulus));
}

static ms_status run(ms_context *context, const invocation *call) {
    return with_game(context, call, count_with);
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
                 {"--contest --base 8 < 1.in", "the contest, under other rules"}},
    .options = {OPTION_MOD, COUNTING_OPTIONS, OPTION_AT_MOST, OPTION_COUNT_FORMAT, OPTION_METHOD,
                OPTION_CONTEST, OPTION_STRICT, COMMON_OPTIONS},
    .most_arguments = SIZE_MAX,
    .run = run,
};
