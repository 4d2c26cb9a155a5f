/* Any text as the action of a teacher's own puzzle. What is accepted must give a page. */
#include "fuzz/harness.h"

static const char *const STARTS[] = {"", "move ", "add 1..", "largest remove "};
static const char *const PUZZLES[] = {"6+4=4", "508", "I=V"};

static bool give_up(void *user, double done) {
    (void)user, (void)done;
    return false;
}

ms_status fuzz(ms_context *context, ms_text text) {
    const unsigned choice = take_choice(&text);
    text = after_start(STARTS[choice % MS_LENGTH(STARTS)], text);
    ms_worksheet *worksheet = NULL;
    require(ms_worksheet_new(context, NULL, NULL, &worksheet) == MS_OK);
    ms_context_set_progress(context, give_up, NULL); /* on a long search */
    const ms_status status =
        ms_worksheet_add(context, worksheet, PUZZLES[choice % MS_LENGTH(PUZZLES)], text.bytes);
    ms_context_set_progress(context, NULL, NULL);
    if (status == MS_OK) {
        ms_scene *scene = NULL;
        require(ms_scene_of_worksheet_part(context, worksheet, 0, 1, &scene) == MS_OK);
        write_scene(context, scene);
    }
    ms_worksheet_free(worksheet);
    return status;
}
