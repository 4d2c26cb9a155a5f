/* Files and standard input as sources. A module with no file system never links this. */
#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include "tables/input.h"

static bool open_file(input *in) {
    struct stat about;
    in->descriptor = in->source.path ? open(in->source.path, O_RDONLY | O_CLOEXEC) : STDIN_FILENO;
    if (in->descriptor < 0 || fstat(in->descriptor, &about) != 0)
        return false;
    in->size = S_ISREG(about.st_mode) ? (double)about.st_size : 0;
    in->is_terminal = S_ISCHR(about.st_mode) && isatty(in->descriptor);
    return true;
}

static void close_file(const input *in) {
    if (in->source.path && in->descriptor >= 0)
        close(in->descriptor);
}

ms_status read_file(ms_context *context, input *in, char *bytes, size_t room, size_t *count) {
    while (in->descriptor >= 0 || open_file(in)) {
        const ssize_t got = read(in->descriptor, bytes, room);
        if (got >= 0) {
            *count = (size_t)got;
            return MS_OK;
        }
        if (errno == EAGAIN) /* whoever made the pipe left it non-blocking */
            poll(&(struct pollfd){in->descriptor, POLLIN}, 1, -1);
        else if (errno != EINTR)
            break;
        MS_TRY(ms_progress_unchanged(context));
    }
    return MS_ERROR(context, MS_IO_FAILED, "cannot-read", MS_SHOW_STRING(in->source.name),
                    strerror(errno));
}

input_source file_source(const char *path) {
    return (input_source){.name = path ? path : "standard input",
                          .path = path,
                          .read = read_file,
                          .close = close_file};
}
