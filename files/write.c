/* A write may take only some of its bytes, and a close may be the first to report a full disk. */
#include "files/write.h"

#include <errno.h>
#include <poll.h>
#include <unistd.h>

bool write_all(int descriptor, const char *bytes, size_t length) {
    while (length > 0) {
        const ssize_t count = write(descriptor, bytes, length);
        if (count >= 0) {
            bytes += count;
            length -= (size_t)count;
        } else if (errno == EAGAIN) { /* whoever made the pipe left it non-blocking */
            poll(&(struct pollfd){descriptor, POLLOUT}, 1, -1);
        } else {
            return false;
        }
    }
    return true;
}

ms_status fail_to_write(ms_context *context, const char *path) {
    return MS_FAIL(context, MS_IO_FAILED, "cannot write '%s': %s", MS_SHOW_STRING(path),
                   strerror(errno));
}

bool write_and_close(int descriptor, const char *bytes, size_t length, bool sync) {
    if (descriptor < 0)
        return false;
    const bool written = write_all(descriptor, bytes, length) && (!sync || fsync(descriptor) == 0);
    const int error = errno;
    const bool closed = close(descriptor) == 0;
    errno = written ? errno : error;
    return written && closed;
}
