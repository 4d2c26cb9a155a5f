/* The programs' inputs.  */
#ifndef APP_IO_SOURCE_H
#define APP_IO_SOURCE_H

#include <sys/stat.h>

#include "base/buffer.h"
#include "tables/input.h"

/* A path of NULL or "-" is standard input. */
input_source source_named(const char *path);

static inline bool is_same_file(const struct stat *one, const struct stat *other) {
    return one->st_dev == other->st_dev && one->st_ino == other->st_ino;
}

/* Whether a source has read this regular file, under whatever name. A pipe hides the name, so there
 * it is known by its bytes, if piped input is kept and the replacement has other bytes. */
bool is_input(const char *path, const struct stat *file, const ms_buffer *replacement);
extern bool keeps_piped_input;

#endif
