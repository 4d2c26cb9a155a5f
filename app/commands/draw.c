#include "commands/commands.h"
#include "commands/filter.h"
#include "commands/pictures.h"
#include "commands/settings.h"
#include "io/files.h"
#include "notation/equation.h"
#include "picture/terminal.h"

enum { MOST_SYMBOLS = 10000 };

typedef struct {
    digit_set digits;
    picture_request request;
    terminal_style terminal;
    const char *file;
} drawing;

static ms_status draw_row(const drawing *job, const ms_task *task, cell_row row, uint64_t index) {
    if (row.count == 0)
        return MS_FAIL_NO_MEMORY(task->context);
    if (job->file)
        return save_picture(task->context, &job->request, &row, 1, job->file);
    if (job->request.painter)
        return pack_picture(task, &job->request, row, index, (ms_text){0});
    ms_buffer_add_string(task->text, index > 0 ? "\n" : "");
    paint_in_text(task->text, row, job->terminal);
    return MS_OK;
}

static ms_status answer(void *user, const ms_task *task, const filter_item *item) {
    const drawing *job = user;
    ms_buffer plain = {0}, cells = {0};
    ms_status status =
        ms_read_equation(task->context, ms_text_of(item->text), job->digits.base, &plain);
    if (status == MS_OK && plain.length > MOST_SYMBOLS)
        status = MS_FAIL(task->context, MS_TOO_LARGE, "at most 10,000 symbols can be drawn");
    if (status == MS_OK)
        status =
            draw_row(job, task, row_showing(&job->digits.glyphs, plain.bytes, &cells), item->index);
    ms_buffer_free(&plain);
    ms_buffer_free(&cells);
    return status;
}

static ms_status run(ms_context *context, const invocation *call) {
    drawing job = {.terminal = style_of_output(call->values[OPTION_LABELS] != NULL),
                   .file = call->values[OPTION_OUTPUT]};
    if (job.file && (call->argument_count > 1 || reads_standard_input(call)))
        return MS_FAIL(context, MS_INVALID,
                       "--output draws one equation, given as an argument; "
                       "for several use --images DIR");
    MS_TRY(read_digit_set(context, call, &job.digits));
    MS_TRY(read_picture_request(context, call, &job.request));
    filter how = {.answer = answer, .user = &job, .items_per_task = 64};
    if (!call->values[OPTION_IMAGES])
        return filter_arguments(context, call, &how);
    image_folder folder;
    MS_TRY(open_image_folder(context, &folder, call->values[OPTION_IMAGES]));
    how.items_per_task = job.request.style.width > 2000 ? 1 : 8;
    how.sink = image_folder_sink(&folder);
    return close_image_folder(context, &folder, filter_arguments(context, call, &how));
}

const command DRAW_COMMAND = {
    .program = "matchstick",
    .name = "draw",
    .summary = "draw an equation in the terminal or as a picture",
    .arguments = "EQUATION... | -",
    .description = "Draws an equation, true or not, of up to 10,000 symbols: in the terminal, or "
                   "as wooden matches in a file. With -, it reads one equation a line. The same "
                   "command always gives the same bytes.",
    .examples = {{"9-5=4", "in the terminal"},
                 {"9-5=4 -o equation.png --width 1200", "as a picture"},
                 {"- --images pictures < equations.txt", "one picture for each line"}},
    .options = {OPTION_OUTPUT, OPTION_IMAGES, OPTION_WIDTH, OPTION_LABELS, OPTION_BASE,
                OPTION_GLYPH, COMMON_OPTIONS},
    .least_arguments = 1,
    .most_arguments = SIZE_MAX,
    .run = run,
};
