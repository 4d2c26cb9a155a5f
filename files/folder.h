/* A new or empty folder, whose files appear together once the work has succeeded. */
#ifndef FILES_FOLDER_H
#define FILES_FOLDER_H

#include <limits.h>

#include "base/buffer.h"
#include "files/write.h"
#include "matchstick/painter.h"

/* The caller fills in the path and the hooks. */
typedef struct {
    const char *path;
    output_hooks hooks; /* whose results get the lines that tell what was saved */

    char draft[PATH_MAX]; /* a folder inside it, which has the files until the end */
    bool is_new;
    int descriptor, metadata; /* of the draft or the part of it in hand, and its metadata.jsonl */
    int error;                /* the errno of a failure */
} output_folder;

/* The folder must be new or empty. Checking makes nothing. */
ms_status check_folder(ms_context *context, output_folder *folder);
ms_status open_folder(ms_context *context, output_folder *folder);

/* Takes the outcome of the work that filled it, and returns that or its own failure. The files are
 * kept for MS_OK and MS_NO. Otherwise the folder is left as it was found. */
ms_status close_folder(ms_context *context, output_folder *folder, ms_status status);

/* Later files go into a new folder of that name, inside this one. */
ms_status start_part(ms_context *context, output_folder *folder, const char *name);

ms_status save_in_folder(ms_context *context, output_folder *folder, const char *name,
                         const ms_buffer *contents);

/* "000001.png", for index 0. */
typedef struct {
    char string[48];
} image_name;
image_name name_of_image(uint64_t index);

typedef __typeof__(ms_paint_png) png_painter;

/* Threads pack images into their text, and the sink, which takes that in order, saves them. Results
 * that are packed after them are passed on once they are saved. pack_image frees the scene. */
ms_status pack_image(ms_context *context, ms_buffer *text, png_painter *paint, ms_scene *scene,
                     image_name name, ms_text metadata);
void pack_results(ms_buffer *text, const ms_buffer *results);
ms_sink image_folder_sink(output_folder *folder);

#endif
