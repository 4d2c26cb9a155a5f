/* Results are flushed before any wait, so that a person or another program can hold a dialogue. */
#include "io/source.h"

#include "io/output.h"

static ms_status flush_and_read(ms_context *context, input *in, char *bytes, size_t room,
                                size_t *count) {
    if (in->size == 0)
        MS_TRY(flush_output(context));
    MS_TRY(read_file(context, in, bytes, room, count));
    progress_through_input(in->size > 0 ? in->consumed / in->size : -1, in->is_terminal);
    return MS_OK;
}

input_source source_named(const char *path) {
    input_source source = file_source(path && strcmp(path, "-") != 0 ? path : NULL);
    source.read = flush_and_read;
    return source;
}
