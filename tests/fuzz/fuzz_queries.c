/* Any text as a table of queries, from the reader through to the output. */
#include "commands/commands.h"
#include "fuzz/harness.h"

/* Runs `count -` itself, under rules whose counts cost next to nothing. */
ms_status fuzz(ms_context *context, ms_text text) {
    char dash[] = "-", *arguments[] = {dash, NULL};
    invocation call = {.command = &COUNT_COMMAND, .arguments = arguments, .argument_count = 1};
    MS_TRY(ms_game_new(context, &(ms_rules){.pattern = "A=7"}, &call.game));
    call.settings.modulus = text.length % 2 ? 97 : 0;
    call.format = text.length % 3 ? MS_FORMAT_TEXT : MS_FORMAT_CSV;
    feed_standard_input(text);
    const ms_status status = COUNT_COMMAND.run(context, &call);
    ms_game_free(call.game);
    return status;
}
