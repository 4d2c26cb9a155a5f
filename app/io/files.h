/* Files that appear whole and together or not at all, even across a full disk or Ctrl-C. */
#ifndef APP_IO_FILES_H
#define APP_IO_FILES_H

#include "base/buffer.h"
#include "base/text.h"

typedef struct {
    const char *path; /* "-" is standard output */
    const ms_buffer *contents;
} output_file;

/* Existing files are replaced only once all the new ones are complete, and never if the run has
 * read them. */
enum { MOST_FILES = 2 };
ms_status save_files(ms_context *context, const output_file *files, size_t count);

/* False, with errno set, if the descriptor is negative or not everything could be written. */
bool write_and_close(int descriptor, const char *bytes, size_t length, bool sync);

/* Words the cause that errno gives. */
ms_status fail_to_write(ms_context *context, const char *path);

#endif
