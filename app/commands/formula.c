/* matchstick formula: the generating function of a game, and its recurrence. */
#include "commands/commands.h"

static ms_status run(ms_context *context, const invocation *call) {
    return ms_formula(context, call->game, (ms_formula_format)call->format, standard_output());
}

const command FORMULA_COMMAND = {
    .name = "formula",
    .summary = "derive the generating function and the recurrence",
    .arguments = "",
    .description = "Prints the counts' generating function in lowest terms, their recurrence and "
                   "the n from which it holds, their growth rate, and the first terms. All of it "
                   "is derived from the rules by exact algebra.",
    .examples = {{"--pattern A+B=C", "for reading"},
                 {"--format gp", "one expression for PARI/GP"},
                 {"--pattern A --allow-zero --format oeis", "the lines of an OEIS entry"}},
    .topics = MS_TOPICS_COUNTING | MS_TOPIC_AT_MOST,
    .options = {OPTION_FORMULA_FORMAT},
    .run = run,
};
