/* The programs' inputs. */
#ifndef APP_IO_SOURCE_H
#define APP_IO_SOURCE_H

#include <sys/stat.h>

#include "tables/source.h"

/* A path of NULL or "-" is standard input. */
input_source source_named(const char *path);

/* Whether a source has read this file, under whatever name. */
bool was_read(const void *unused, const struct stat *file);
bool pipe_was_read(void);

#endif
