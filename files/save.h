/* Files that appear whole and together or not at all, even across a full disk or Ctrl-C. */
#ifndef FILES_SAVE_H
#define FILES_SAVE_H

#include "files/write.h"

typedef struct {
    const char *path; /* "-" is the hooks' results, if they have any */
    ms_text contents;
    bool may_be_piped; /* into the run: then a file that has other bytes is not replaced */
    int error;         /* the errno, if this file could not be written */
} output_file;

/* Existing files are replaced only once all the new ones are complete, and never if they are
 * inputs. A device, a pipe or an open descriptor such as /dev/stderr is only written to. */
enum { MOST_FILES = 2 };
ms_status save_files(ms_context *context, output_file *files, size_t count, output_hooks hooks);

#endif
