/* smallest and largest, which differ in one setting. */
#include "commands/queries.h"

typedef struct {
    ms_context *context;
    ms_finder *finder;
    ms_format format;
    bool may_say_none; /* among several answers */
    ms_equation equation;
} finding;

/* A query's modulus is what the answer must be a multiple of. */
static ms_status answer(void *user, ms_query query) {
    finding *self = user;
    const ms_status status =
        ms_find_extreme(self->context, self->finder, query.n, query.modulus, &self->equation);
    if (status != MS_OK && !(status == MS_NO && self->may_say_none))
        return status;
    return ms_write_extreme(self->context, query.n, &self->equation, self->format,
                            standard_output());
}

/* The library refuses an n that is too large, however large. */
static ms_status answer_range(void *user, const mpz_t first, const mpz_t last, uint64_t modulus) {
    const finding *self = user;
    return ms_extremes_range(self->context, self->finder, ms_at_most_a_word(first),
                             ms_at_most_a_word(last), modulus, self->format, standard_output());
}

static ms_status run(ms_context *context, const invocation *call) {
    const uint64_t multiple_of = call->settings.multiple_of;
    const ms_extreme extreme =
        call->command == &LARGEST_COMMAND ? MS_EXTREME_LARGEST : MS_EXTREME_SMALLEST;
    finding self = {context, .format = row_format(call),
                    .may_say_none = call->argument_count > 1 || reads_standard_input(call)};
    if (self.format == MS_FORMAT_CSV)
        set_header("n,equation\n");
    MS_TRY(ms_finder_new(context, call->game, extreme, &self.finder));
    ms_equation_init(&self.equation);
    ms_status status =
        ms_blame_option(context, ms_finder_check(context, self.finder, 0, multiple_of),
                        "multiple-of", ms_settings_value(&call->settings, "multiple-of"));
    if (status == MS_OK)
        status = answer_queries(context, call,
                                (query_handler){answer, answer_range, NULL, &self, multiple_of,
                                                "give --multiple-of for those without"});
    ms_equation_clear(&self.equation);
    ms_finder_free(self.finder);
    return status;
}

#define EXTREME_COMMAND(line_of_the_list)                                                          \
    .arguments = "N... | FIRST..LAST... | -",                                                      \
    .description = "Prints the " line_of_the_list " line of 'list N --sort', without listing. N "  \
                   "goes up to 10,000, or to 10^7 with --pattern A. With a range among the "       \
                   "arguments, every line starts with n. With -, it reads lines 'n' or 'n m', "    \
                   "where m stands for --multiple-of. If a single N has no answer it exits with "  \
                   "1; among several, that line says 'none'.",                                     \
    .topics = MS_TOPICS_COUNTING | MS_TOPIC_AT_MOST | MS_TOPIC_MULTIPLES | MS_TOPIC_TABLE,         \
    .options = {OPTION_COUNT_FORMAT}, .least_arguments = 1, .most_arguments = SIZE_MAX, .run = run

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
