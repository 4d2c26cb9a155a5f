/* Files that appear whole and together or not at all, even across a full disk or Ctrl-C. */
#ifndef APP_IO_FILES_H
#define APP_IO_FILES_H

#include "files/folder.h"

typedef struct {
    const char *path; /* "-" is standard output */
    const ms_buffer *contents;
} output_file;

/* Existing files are replaced only once all the new ones are complete, and never if the run has
 * read them. */
enum { MOST_FILES = 2 };
ms_status save_files(ms_context *context, const output_file *files, size_t count);

/* A folder at that path, which heeds the program's signals and standard output. */
output_folder folder_at(const char *path);

#endif
