/* The programs' inputs. The page has a stand-in for this, which reads pasted text. */
#ifndef APP_IO_SOURCE_H
#define APP_IO_SOURCE_H

#include "tables/input.h"

/* A path of NULL or "-" is standard input. */
input_source source_named(const char *path);

#endif
