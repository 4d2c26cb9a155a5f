/* Results are flushed before any wait, so that a person or another program can hold a dialogue. */
#include "io/source.h"

#include "base/array.h"
#include "files/write.h"
#include "io/output.h"
#include "tables/input.h"

static MS_ARRAY(struct stat) files_read;
static bool has_piped_input;

bool was_read(const void *unused, const struct stat *file) {
    (void)unused;
    for (size_t i = 0; i < files_read.count; i++)
        if (is_same_file(file, &files_read.items[i]))
            return true;
    return false;
}

bool pipe_was_read(void) {
    return has_piped_input;
}

static ms_status flush_and_read(ms_context *context, input *in, char *bytes, size_t room,
                                size_t *count) {
    const bool is_first = in->descriptor < 0;
    if (in->size == 0)
        MS_TRY(flush_output(context));
    MS_TRY(read_file(context, in, bytes, room, count));
    progress_through_input(in->size > 0 ? in->consumed / in->size : -1, in->is_terminal);
    struct stat about;
    if (is_first && fstat(in->descriptor, &about) == 0) {
        MS_PUSH(&files_read, about);
        has_piped_input |= S_ISFIFO(about.st_mode) || S_ISSOCK(about.st_mode);
    }
    return files_read.failed ? MS_FAIL_NO_MEMORY(context) : MS_OK;
}

input_source source_named(const char *path) {
    input_source source = file_source(path && strcmp(path, "-") != 0 ? path : NULL);
    source.read = flush_and_read;
    return source;
}
