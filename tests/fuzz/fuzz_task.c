/* Any text as the action of a teacher's own puzzle. What is accepted must give a page. */
#include <time.h>

#include "fuzz/harness.h"

static const char *const STARTS[] = {"", "move ", "add 1..", "largest remove "};
static const char *const PUZZLES[] = {"6+4=4", "508", "I=V"};

/* Some tasks rightly take long to solve, or to find an example for. */
static bool is_in_time(void *start, double done) {
    (void)done;
    return clock() - *(const clock_t *)start < CLOCKS_PER_SEC / 4;
}

static ms_status lay_out(ms_context *context, ms_worksheet *worksheet) {
    ms_scene *scene = NULL;
    const ms_status status = ms_scene_of_worksheet_part(context, worksheet, 0, 1, &scene);
    require(status == MS_OK || status == MS_CANCELLED);
    if (status == MS_OK)
        write_scene(context, scene);
    return status;
}

ms_status fuzz(ms_context *context, ms_text text) {
    static clock_t start;
    const unsigned choice = take_choice(&text);
    text = after_start(STARTS[choice % MS_LENGTH(STARTS)], text);
    ms_worksheet *worksheet = NULL;
    require(ms_worksheet_new(context, NULL, NULL, &worksheet) == MS_OK);
    start = clock();
    ms_context_set_progress(context, is_in_time, &start);
    ms_status status =
        ms_worksheet_add(context, worksheet, PUZZLES[choice % MS_LENGTH(PUZZLES)], text.bytes);
    status = status == MS_OK ? lay_out(context, worksheet) : status;
    ms_worksheet_free(worksheet);
    return status;
}
