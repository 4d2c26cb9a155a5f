/* Results are flushed before any wait, so that a person or another program can hold a dialogue. */
#include "io/source.h"

#include <fcntl.h>
#include <sys/mman.h>
#include <unistd.h>

#include "base/array.h"
#include "io/output.h"

static MS_ARRAY(struct stat) files_read;
static ms_buffer piped;
bool keeps_piped_input;

static bool was_piped(const char *path, size_t size, const ms_buffer *replacement) {
    const int descriptor = size > 0 && size <= piped.length ? open(path, O_RDONLY | O_CLOEXEC) : -1;
    if (descriptor < 0)
        return false;
    char *bytes = mmap(NULL, size, PROT_READ, MAP_PRIVATE, descriptor, 0);
    close(descriptor);
    if (bytes == MAP_FAILED)
        return false;
    const bool is_lost =
        memmem(piped.bytes, piped.length, bytes, size) &&
        !ms_text_equals((ms_text){bytes, size}, (ms_text){replacement->bytes, replacement->length});
    munmap(bytes, size);
    return is_lost;
}

bool is_input(const char *path, const struct stat *file, const ms_buffer *replacement) {
    for (size_t i = 0; i < files_read.count; i++)
        if (is_same_file(file, &files_read.items[i]))
            return true;
    return S_ISREG(file->st_mode) && was_piped(path, (size_t)file->st_size, replacement);
}

static ms_status flush_and_read(ms_context *context, input *in, char *bytes, size_t room,
                                size_t *count) {
    const bool is_first = in->descriptor < 0;
    if (in->size == 0)
        MS_TRY(flush_output(context));
    MS_TRY(read_file(context, in, bytes, room, count));
    progress_through_input(in->size > 0 ? in->consumed / in->size : -1, in->is_terminal);
    struct stat about;
    if (is_first && fstat(in->descriptor, &about) == 0 && S_ISREG(about.st_mode))
        MS_PUSH(&files_read, about);
    if (keeps_piped_input && in->size == 0)
        ms_buffer_add(&piped, bytes, *count);
    return files_read.failed || piped.failed ? MS_FAIL_NO_MEMORY(context) : MS_OK;
}

input_source source_named(const char *path) {
    input_source source = file_source(path && strcmp(path, "-") != 0 ? path : NULL);
    source.read = flush_and_read;
    return source;
}
