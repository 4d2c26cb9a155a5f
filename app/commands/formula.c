/* matchstick formula: the generating function of a game, and its recurrence. */
#include "commands/commands.h"
#include "commands/settings.h"
#include "io/output.h"

static ms_status print_formula(ms_context *context, const invocation *call, ms_game *game) {
    return ms_formula(context, game, (ms_formula_format)call->format, standard_output());
}

const command FORMULA_COMMAND = {
    .program = "matchstick",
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
    .run = run_with_game,
    .play = print_formula,
};
