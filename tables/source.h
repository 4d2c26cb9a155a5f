/* Where an input's bytes come from: a file, or text in memory. */
#ifndef TABLES_SOURCE_H
#define TABLES_SOURCE_H

#include "base/text.h"

struct input;

/* Takes what has arrived, and waits only if that is nothing. *count is 0 at the end. */
typedef ms_status input_reader(ms_context *context, struct input *in, char *bytes, size_t room,
                               size_t *count);

/* All that it points to is borrowed. */
typedef struct {
    const char *name; /* which a failure gives with its line */
    const char *path;
    ms_text unread; /* of text in memory */
    input_reader *read;
    void (*close)(const struct input *in);
} input_source;

/* A path of NULL is standard input. The file is opened by the first read. */
input_source file_source(const char *path);
input_source text_source(const char *name, ms_text text);

/* How those two read, for a source that does something more around it. */
input_reader read_file, read_text;

#endif
