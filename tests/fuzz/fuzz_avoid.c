/* Any text as a file for --avoid. What is read must do for a generator. */
#include "commands/puzzle_settings.h"
#include "fuzz/harness.h"
#include "puzzle/generate/history.h"

static const char *const STARTS[] = {"",
                                     "6+4=4\t0+4=4 8-4=4\n",
                                     "6+4=4\t",
                                     "puzzle,answers\n",
                                     "id;equation;answer\n1;XI+I=X;",
                                     "{\"puzzle\":\"6+4=4\",\"answers\":",
                                     "{\"puzzle\":\"6+4=4\",\"answers\":[{\"text\":\"8-4=4\"},",
                                     "{\"answers\":[\"8-4=4\"],\"puzzle\":\""};

ms_status fuzz(ms_context *context, ms_text text) {
    const unsigned choice = take_choice(&text);
    feed_standard_input(after_start(STARTS[choice % MS_LENGTH(STARTS)], text));
    invocation call = {.given = &(given_option){.id = OPTION_AVOID, .value = "-"},
                       .given_count = 1};
    call.values[OPTION_AVOID] = "-";
    ms_history *history = NULL;
    const ms_status status = read_avoided(context, &call, &history);
    if (status == MS_OK && ms_history_size(history) > 0)
        require(ms_generate(context, NULL, &(ms_recipe){.count = 1, .avoid = history},
                            MS_FORMAT_TEXT, NOWHERE) == MS_OK);
    ms_history_free(history);
    return status;
}
