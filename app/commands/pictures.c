/* A picture is finished in memory before any file is touched. */
#include "commands/pictures.h"

#include <strings.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "commands/settings.h"
#include "io/files.h"
#include "io/output.h"

ms_status picture_type_of(ms_context *context, const char *path, picture_type *type) {
    static const char *const endings[] = {".svg", ".png", ".pdf"};
    const char *ending = strrchr(path, '.');
    for (*type = 0; ending && *type < MS_LENGTH(endings); ++*type)
        if (strcasecmp(ending, endings[*type]) == 0)
            return MS_OK;
    return MS_FAIL(context, MS_INVALID, "the name must end in .svg, .png or .pdf");
}

static ms_status read_size(ms_context *context, const char *text, uint64_t *width,
                           uint64_t *height) {
    ms_text across, down;
    const char *times = strpbrk(text, "xX");
    if (!times || !ms_text_split(ms_text_of(text), *times, 1, &across, &down))
        return MS_FAIL(context, MS_INVALID, "write the width and the height, as in 448x448");
    MS_TRY(ms_read_u64(context, across, MS_THOUSANDS_COMMAS,
                       (ms_bounds){"the width", MS_MIN_PICTURE_WIDTH, MS_MAX_PICTURE_WIDTH},
                       width));
    return ms_read_u64(context, down, MS_THOUSANDS_COMMAS,
                       (ms_bounds){"the height", MS_MIN_PICTURE_WIDTH, MS_MAX_PICTURE_WIDTH},
                       height);
}

static ms_status read_options(ms_context *context, const invocation *call,
                              ms_picture_options *options) {
    const char *size = call->values[OPTION_SIZE];
    uint64_t width = 0, height = 0;
    unsigned style = MS_STYLE_WOOD;
    MS_TRY(options_exclude(context, call, OPTION_WIDTH, OPTION_SIZE));
    MS_TRY(option_number(context, call, OPTION_WIDTH, MS_MIN_PICTURE_WIDTH, MS_MAX_PICTURE_WIDTH,
                         &width));
    if (size)
        MS_TRY(blame_option(context, read_size(context, size, &width, &height), OPTION_SIZE, size));
    MS_TRY(option_choice(context, call, OPTION_STYLE, &style));
    *options = (ms_picture_options){.width = (unsigned)width,
                                    .height = (unsigned)height,
                                    .labels = call->values[OPTION_LABELS] != NULL,
                                    .style = (ms_style)style,
                                    .transparent = call->values[OPTION_TRANSPARENT] != NULL,
                                    .caption = call->values[OPTION_CAPTION]};
    return ms_check_picture_options(context, options);
}

static ms_status refuse_file_options(ms_context *context, const invocation *call) {
    static const option_id of_files[] = {FILE_PICTURE_OPTIONS};
    for (size_t i = 0; i < MS_LENGTH(of_files); i++)
        if (call->values[of_files[i]])
            return MS_FAIL(context, MS_INVALID,
                           "--%s is for picture files; ask for one, or drop it",
                           OPTIONS[of_files[i]].name);
    return MS_OK;
}

ms_status read_style_seed(ms_context *context, const invocation *call, picture_request *request) {
    if (request->options.style != MS_STYLE_RANDOM)
        return call->values[OPTION_SEED]
                   ? MS_FAIL(context, MS_INVALID,
                             "--seed is for --style random; add that, or drop it")
                   : MS_OK;
    MS_TRY(read_seed(context, call, &request->options.seed));
    announce_seed(call, request->options.seed);
    return MS_OK;
}

ms_status read_picture_request(ms_context *context, const invocation *call,
                               picture_request *request) {
    const char *file = call->values[OPTION_OUTPUT], *folder = call->values[OPTION_IMAGES];
    MS_TRY(options_exclude(context, call, OPTION_OUTPUT, OPTION_IMAGES));
    *request = (picture_request){file, folder, PICTURE_PNG};
    MS_TRY(read_options(context, call, &request->options));
    struct winsize window = {0};
    ioctl(STDOUT_FILENO, TIOCGWINSZ, &window);
    request->terminal =
        (ms_terminal_options){request->options.labels, output_has_colour(), window.ws_col};
    if (!file && !folder)
        return refuse_file_options(context, call);
    MS_TRY(file ? blame_option(context, picture_type_of(context, file, &request->type),
                               OPTION_OUTPUT, file)
                : check_folder(context, folder));
    return request->type == PICTURE_SVG ? MS_OK : load_painter(context, &request->painter);
}

static ms_status paint(ms_context *context, const picture_request *request, ms_scene *scene,
                       ms_buffer *file) {
    const ms_sink sink = ms_buffer_sink(file);
    const ms_status status = request->type == PICTURE_SVG ? ms_write_svg(context, scene, 0, sink)
                             : request->type == PICTURE_PNG
                                 ? request->painter.png(context, scene, 0, 1, sink)
                                 : request->painter.pdf(context, scene, sink);
    ms_scene_free(scene);
    return file->failed ? MS_FAIL_NO_MEMORY(context) : status;
}

ms_status save_scene(ms_context *context, const picture_request *request, ms_scene *scene) {
    ms_buffer file = {0};
    ms_status status = paint(context, request, scene, &file);
    if (status == MS_OK)
        status = save_files(context, &(output_file){request->file, &file}, 1);
    ms_buffer_free(&file);
    return status;
}

ms_status pack_scene(const ms_job *job, const picture_request *request, ms_scene *scene,
                     image_name name, ms_text metadata) {
    ms_buffer image = {0};
    const ms_status status = paint(job->context, request, scene, &image);
    if (status == MS_OK)
        pack_image(job->text, name, &image, metadata);
    ms_buffer_free(&image);
    return status;
}
