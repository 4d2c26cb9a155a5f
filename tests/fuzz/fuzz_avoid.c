/* Any text as a file for --avoid. What is read must do for a generator. */
#include "fuzz/harness.h"
#include "puzzle/generate/history.h"
#include "tables/request.h"

static const char *const STARTS[] = {"",
                                     "6+4=4\t0+4=4 8-4=4\n",
                                     "6+4=4\t",
                                     "puzzle,answers\n",
                                     "id;equation;answer\n1;XI+I=X;",
                                     "{\"puzzle\":\"6+4=4\",\"answers\":",
                                     "{\"puzzle\":\"6+4=4\",\"answers\":[{\"text\":\"8-4=4\"},",
                                     "{\"answers\":[\"8-4=4\"],\"puzzle\":\""};

static input_source source_of(const void *text, const char *name) {
    return text_source(name, *(const ms_text *)text);
}

ms_status fuzz(ms_context *context, ms_text text) {
    const unsigned choice = take_choice(&text);
    text = after_start(STARTS[choice % MS_LENGTH(STARTS)], text);
    ms_settings settings = {MS_TOPIC_RECIPE};
    require(ms_settings_set(context, &settings, "avoid", "file") == MS_OK);
    ms_history *history = NULL;
    const ms_status status =
        read_avoided(context, &(file_request){&settings, source_of, &text}, &history);
    ms_settings_clear(&settings);
    if (status == MS_OK && ms_history_size(history) > 0)
        require(ms_generate(context, NULL, &(ms_recipe){.count = 1, .avoid = history},
                            MS_FORMAT_TEXT, NOWHERE) == MS_OK);
    ms_history_free(history);
    return status;
}
