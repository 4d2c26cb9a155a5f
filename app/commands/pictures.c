#include "commands/pictures.h"

#include "io/files.h"

ms_status read_picture_request(ms_context *context, const invocation *call,
                               picture_request *request) {
    const char *file = call->values[OPTION_OUTPUT], *folder = call->values[OPTION_IMAGES];
    uint64_t width = 0;
    MS_TRY(options_exclude(context, call, OPTION_OUTPUT, OPTION_IMAGES));
    MS_TRY(option_number(context, call, OPTION_WIDTH, LEAST_PICTURE_WIDTH, MOST_PICTURE_WIDTH,
                         &width));
    *request = (picture_request){
        NULL, {PICTURE_PNG, (unsigned)width, call->values[OPTION_LABELS] != NULL}};
    if (!file && !folder)
        return width ? MS_FAIL(context, MS_INVALID,
                               "--width is for picture files; ask for one, or drop it")
                     : MS_OK;
    MS_TRY(file ? blame_option(context, picture_type_of(context, file, &request->style.type),
                               OPTION_OUTPUT, file)
                : check_image_folder(context, folder));
    return load_painter(context, &request->painter);
}

ms_status save_picture(ms_context *context, const picture_request *request, const cell_row *rows,
                       size_t row_count, const char *path) {
    ms_buffer file = {0};
    ms_status status =
        request->painter->paint_picture(context, rows, row_count, request->style, &file);
    if (status == MS_OK)
        status = save_file(context, path, &file);
    ms_buffer_free(&file);
    return status;
}

ms_status pack_picture(const ms_task *task, const picture_request *request, cell_row row,
                       uint64_t index, ms_text json) {
    if (row.count == 0)
        return MS_FAIL_NO_MEMORY(task->context);
    ms_buffer image = {0};
    const ms_status status =
        request->painter->paint_picture(task->context, &row, 1, request->style, &image);
    if (status == MS_OK)
        pack_image(task->text, index, &image, json);
    ms_buffer_free(&image);
    return status;
}
