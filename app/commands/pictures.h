/* The picture options, which draw, solve and generate share. */
#ifndef APP_COMMANDS_PICTURES_H
#define APP_COMMANDS_PICTURES_H

#include "base/parallel.h"
#include "cli/command.h"
#include "picture/painter.h"

typedef struct {
    const painter *painter; /* NULL unless a file or a folder was asked for */
    picture_style style;
} picture_request;

/* Checks --output or --images, --width and --labels, before any work is done. */
ms_status read_picture_request(ms_context *context, const invocation *call,
                               picture_request *request);

ms_status save_picture(ms_context *context, const picture_request *request, const cell_row *rows,
                       size_t row_count, const char *path);

/* Paints a plain equation, and packs it into the task's text for an image folder. */
ms_status pack_picture(const ms_task *task, const picture_request *request, cell_row row,
                       uint64_t index, ms_text json);

#endif
