/* Where an input's bytes come from: files for the programs, and pasted text for the page. */
#ifndef APP_IO_SOURCE_H
#define APP_IO_SOURCE_H

#include "tables/input.h"

/* Sets the input's descriptor, name and size, and whether it is a terminal. */
ms_status source_open(ms_context *context, input *in, const char *path);
void source_close(const input *in);

/* Takes what has arrived, and waits only if that is nothing. *count is 0 at the end. */
ms_status source_read(ms_context *context, input *in, char *bytes, size_t room, size_t *count);

#endif
