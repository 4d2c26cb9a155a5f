/* Files, and standard input. */
#include "io/source.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

static ms_status fail_to_read(ms_context *context, const input *in) {
    return MS_FAIL(context, MS_IO_FAILED, "cannot read %s: %s", MS_SHOW_STRING(in->name),
                   strerror(errno));
}

ms_status source_open(ms_context *context, input *in, const char *path) {
    const bool is_standard = !path || strcmp(path, "-") == 0;
    in->descriptor = is_standard ? STDIN_FILENO : open(path, O_RDONLY | O_CLOEXEC);
    in->name = is_standard ? "standard input" : path;
    struct stat about;
    if (in->descriptor < 0 || fstat(in->descriptor, &about) != 0)
        return fail_to_read(context, in);
    in->size = S_ISREG(about.st_mode) ? (double)about.st_size : 0;
    in->is_terminal = S_ISCHR(about.st_mode) && isatty(in->descriptor);
    return MS_OK;
}

void source_close(const input *in) {
    if (in->descriptor > STDIN_FILENO)
        close(in->descriptor);
}

ms_status source_read(ms_context *context, input *in, char *bytes, size_t room, size_t *count) {
    ssize_t got = 0;
    do
        got = read(in->descriptor, bytes, room);
    while (got < 0 && errno == EINTR);
    *count = got < 0 ? 0 : (size_t)got;
    return got < 0 ? fail_to_read(context, in) : MS_OK;
}
