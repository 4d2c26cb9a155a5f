/* matchstick draw: equations in the terminal, in a file, or in a folder of images. */
#include <inttypes.h>

#include "commands/filter.h"
#include "commands/pictures.h"

typedef struct {
    const ms_rules *digits; /* their base and glyphs */
    picture_request request;
} drawing;

static ms_status describe(ms_context *context, const ms_rules *digits, const char *text,
                          image_name name, ms_buffer *line) {
    ms_equation equation;
    ms_equation_init(&equation);
    ms_status status = ms_equation_read(context, text, digits->base, &digits->glyphs, &equation);
    if (status == MS_OK) /* neither text has a character that JSON escapes */
        ms_buffer_printf(line,
                         "{\"file_name\":\"%s\",\"equation\":\"%s\",\"matches\":%" PRIu64 "}\n",
                         name.string, equation.text, equation.matches);
    ms_equation_clear(&equation);
    return line->failed ? MS_FAIL_NO_MEMORY(context) : status;
}

static ms_status make_scene(ms_context *context, const drawing *self, const filter_item *item,
                            ms_scene **scene) {
    ms_picture_options options = self->request.options;
    options.seed += item->index; /* so that an equation that comes again looks different */
    return ms_scene_of_equation(context, item->text, self->digits->base, &self->digits->glyphs,
                                &options, scene);
}

static ms_status pack(const drawing *self, const ms_job *job, const filter_item *item) {
    const image_name name = name_of_image(item->index);
    ms_buffer line = {0};
    ms_scene *scene = NULL;
    ms_status status = describe(job->context, self->digits, item->text, name, &line);
    if (status == MS_OK)
        status = make_scene(job->context, self, item, &scene);
    if (status == MS_OK)
        status = pack_image(job->context, job->text, self->request.painter.png, scene, name,
                            (ms_text){line.bytes, line.length});
    ms_buffer_free(&line);
    return status;
}

static ms_status answer(void *user, const ms_job *job, const filter_item *item) {
    const drawing *self = user;
    const picture_request *request = &self->request;
    if (request->folder)
        return pack(self, job, item);
    if (request->file) {
        ms_scene *scene = NULL;
        MS_TRY(make_scene(job->context, self, item, &scene));
        return save_scene(job->context, request, scene);
    }
    ms_buffer_add_string(job->text, item->index > 0 ? "\n" : "");
    return ms_draw_equation(job->context, item->text, self->digits->base, &self->digits->glyphs,
                            &request->terminal, ms_buffer_sink(job->text));
}

static ms_status run(ms_context *context, const invocation *call) {
    drawing self = {&call->settings.game};
    if (call->values[OPTION_OUTPUT] && (call->argument_count > 1 || reads_standard_input(call)))
        return MS_FAIL(context, MS_INVALID,
                       "--output draws one equation, given as an argument; "
                       "for several use --images DIR");
    MS_TRY(read_picture_request(context, call, &self.request));
    MS_TRY(read_style_seed(context, call, &self.request));
    const bool is_large = self.request.options.width > 2000 || self.request.options.height > 2000;
    const size_t images_per_job = is_large ? 1 : 8;
    return run_filter(context, call,
                      &(filter){.answer = answer,
                                .user = &self,
                                .items_per_job = self.request.folder ? images_per_job : 64,
                                .image_folder = self.request.folder});
}

const command DRAW_COMMAND = {
    .name = "draw",
    .summary = "draw an equation in the terminal or as a picture",
    .arguments = "EQUATION... | -",
    .description = "Draws an equation, true or not, of up to 10,000 symbols: in the terminal, or "
                   "as matches in a file. With -, it reads one equation a line. The same "
                   "command always gives the same bytes.",
    .examples = {{"9-5=4", "in the terminal"},
                 {"9-5=4 -o equation.png --width 1200", "as a picture"},
                 {"9-5=4 -o slide.svg --style paper --caption 'Move one match'", "on white"},
                 {"- --images pictures < equations.txt", "one picture for each line"}},
    .topics = MS_TOPIC_DIGITS | MS_TOPIC_PICTURE | MS_TOPIC_TURNING | MS_TOPIC_TABLE,
    .options = {OPTION_OUTPUT, OPTION_IMAGES},
    .least_arguments = 1,
    .most_arguments = SIZE_MAX,
    .run = run,
};
