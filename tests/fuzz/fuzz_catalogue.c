/* Any text as a worksheet's texts. What is accepted must give a page. */
#include "fuzz/harness.h"

static const char *const STARTS[] = {"",
                                     "title = ",
                                     "task.move = {most} ",
                                     "level = {most}",
                                     "language = ",
                                     "times = ",
                                     "write = ",
                                     "key.or = ",
                                     "name = ",
                                     "key.legend = ",
                                     "# a\r\nmixed = ",
                                     "sheet = {number}"};

static ms_status lay_out(ms_context *context, ms_worksheet *worksheet) {
    require(ms_worksheet_add(context, worksheet, "6+4=4", "move 1") == MS_OK);
    require(ms_worksheet_add(context, worksheet, "2*3=5", "add 1") == MS_OK);
    require(ms_worksheet_add(context, worksheet, "9-5=3", "move 2") == MS_OK);
    ms_scene *scene = NULL;
    MS_TRY(ms_scene_of_worksheet(context, worksheet, &scene));
    write_scene(context, scene);
    return MS_OK;
}

/* The first byte picks the start, and whether English gives the rest. */
ms_status fuzz(ms_context *context, ms_text text) {
    const unsigned choice = take_choice(&text);
    text = after_start(STARTS[choice % MS_LENGTH(STARTS)], text);
    const ms_sheet_options options = {
        .language = choice < 224 ? "en" : NULL, .texts = text.bytes, .sheets = 2};
    ms_worksheet *worksheet = NULL;
    ms_status status = ms_worksheet_new(context, NULL, &options, &worksheet);
    if (status == MS_OK) {
        status = lay_out(context, worksheet);
        require(status == MS_OK || !options.language);
    } else {
        require(ms_context_offset(context) <= text.length);
    }
    ms_worksheet_free(worksheet);
    return status;
}
