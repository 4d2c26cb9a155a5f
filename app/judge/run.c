/* The judge's side of a run: it makes the streams, forks a supervisor, and reads until that
 * reports. */
#include "judge/run.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/text.h"
#include "io/signals.h"

enum { MOST_ERROR_BYTES = 4096, MILLISECONDS_BETWEEN_LOOKS = 100 };
enum { OURS, THEIRS }; /* the ends of a pipe or of the line */

typedef struct {
    int input; /* a file in memory, so that the program may read it as it likes, or not at all */
    int output[2], errors[2], line[2];
} channels;

static bool open_pipe(int ends[2]) {
    return pipe2(ends, O_CLOEXEC) == 0 && fcntl(ends[OURS], F_SETFL, O_NONBLOCK) == 0;
}

static bool open_channels(channels *open, const ms_buffer *input) {
    *open = (channels){memfd_create("input", MFD_CLOEXEC), {-1, -1}, {-1, -1}, {-1, -1}};
    return open->input >= 0 &&
           pwrite(open->input, input->bytes, input->length, 0) == (ssize_t)input->length &&
           open_pipe(open->output) && open_pipe(open->errors) &&
           socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, open->line) == 0;
}

static void close_once(int *descriptor) {
    if (*descriptor >= 0)
        close(*descriptor);
    *descriptor = -1;
}

static void close_ends(channels *open, int side) {
    close_once(&open->output[side]);
    close_once(&open->errors[side]);
    close_once(&open->line[side]);
}

/* Reads once, keeps up to `most` bytes in all, and says whether anything came. */
static bool take(struct pollfd *stream, ms_buffer *kept, size_t most) {
    char bytes[1 << 16];
    const ssize_t count = read(stream->fd, bytes, sizeof bytes);
    if (count == 0)
        stream->fd = -1;
    if (count > 0)
        ms_buffer_add(kept, bytes, MS_MIN((size_t)count, most - kept->length));
    return count > 0;
}

/* Reads the program's streams until the supervisor has something to say, or a signal comes. */
static void collect(const channels *open, size_t most_output, run_record *run) {
    struct pollfd output = {open->output[OURS], POLLIN, 0};
    struct pollfd errors = {open->errors[OURS], POLLIN, 0};
    for (bool has_ended = false; !has_ended && !run->is_cut && !signal_is_pending();) {
        struct pollfd events[] = {{open->line[OURS], POLLIN, 0}, output, errors};
        has_ended =
            poll(events, MS_LENGTH(events), MILLISECONDS_BETWEEN_LOOKS) > 0 && events[0].revents;
        take(&errors, &run->errors, MOST_ERROR_BYTES);
        while (!run->is_cut && take(&output, &run->output, most_output))
            run->is_cut = run->output.length == most_output || run->output.failed;
    }
    shutdown(open->line[OURS], SHUT_WR);
}

static ms_status refuse_program(ms_context *context, const char *name, int error) {
    const char *mend = "check its name and that it is built";
    if (error == ENOENT && !strchr(name, '/') && access(name, F_OK) == 0)
        mend = "for a file in this folder, put ./ before its name";
    else if (error == EACCES || error == ENOEXEC)
        mend = "compile it first, or name its interpreter before it";
    return MS_FAIL(context, MS_INVALID, "cannot run '%s': %s; %s", MS_SHOW_STRING(name),
                   strerror(error), mend);
}

static ms_status run_through(ms_context *context, const program *solution, channels *open,
                             size_t most_output, run_record *run) {
    const pid_t supervisor = fork();
    if (supervisor < 0)
        return MS_FAIL(context, MS_IO_FAILED, "cannot start a process: %s", strerror(errno));
    if (supervisor == 0) {
        close_ends(open, OURS);
        run_supervisor(solution, (int[]){open->input, open->output[THEIRS], open->errors[THEIRS]},
                       open->line[THEIRS]);
    }
    close_ends(open, THEIRS);
    collect(open, most_output, run);
    const ssize_t heard = recv(open->line[OURS], &run->end, sizeof run->end, MSG_WAITALL);
    waitpid(supervisor, NULL, 0);
    if (heard != sizeof run->end) {
        end_descendants();
        return MS_FAIL(context, MS_IO_FAILED,
                       "the process that watched the program was killed, so there is no verdict");
    }
    if (run->end.start_error)
        return refuse_program(context, solution->words[0], run->end.start_error);
    return ms_buffer_string(&run->output) && ms_buffer_string(&run->errors)
               ? MS_OK
               : MS_FAIL_NO_MEMORY(context);
}

ms_status run_program(ms_context *context, const program *solution, const ms_buffer *input,
                      size_t most_output, run_record *run) {
    ms_buffer_empty(&run->output);
    ms_buffer_empty(&run->errors);
    run->is_cut = false;
    /* The supervisor would clean up anyway, but whoever waits for the judge should find that done.
     */
    hold_signals();
    adopt_orphans(); /* in case the supervisor is killed */
    channels open;
    const ms_status status =
        open_channels(&open, input)
            ? run_through(context, solution, &open, most_output, run)
            : MS_FAIL(context, MS_IO_FAILED, "cannot make the program's streams: %s",
                      strerror(errno));
    close_once(&open.input);
    close_ends(&open, OURS);
    close_ends(&open, THEIRS);
    release_signals();
    return status;
}
