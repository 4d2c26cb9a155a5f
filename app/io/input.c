#include "io/input.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/decimal.h"
#include "io/output.h"

enum { FIRST_CAPACITY = 1 << 16 };

static ms_status fail_to_read(ms_context *context, const input *in) {
    return MS_FAIL(context, MS_IO_FAILED, "cannot read %s: %s", MS_SHOW_STRING(in->name),
                   strerror(errno));
}

ms_status input_open(ms_context *context, input *in, const char *path, input_cut cut,
                     size_t longest) {
    const bool is_standard = !path || strcmp(path, "-") == 0;
    *in = (input){.descriptor = is_standard ? STDIN_FILENO : open(path, O_RDONLY | O_CLOEXEC),
                  .name = is_standard ? "standard input" : path,
                  .cut = cut,
                  .longest = longest,
                  .line = 1};
    struct stat about;
    if (in->descriptor < 0 || fstat(in->descriptor, &about) != 0)
        return fail_to_read(context, in);
    in->size = S_ISREG(about.st_mode) ? (double)about.st_size : 0;
    in->is_terminal = S_ISCHR(about.st_mode) && isatty(in->descriptor);
    return MS_OK;
}

void input_close(input *in) {
    if (in->descriptor > STDIN_FILENO)
        close(in->descriptor);
    free(in->buffer);
}

static ms_status make_room(ms_context *context, input *in) {
    if (in->buffer && in->filled < in->capacity)
        return MS_OK;
    if (in->capacity >= in->longest) {
        ms_set_message(context, "the %s is over %zu MiB long; is this the right input?",
                       in->cut == BETWEEN_LINES ? "line" : "word", in->longest >> 20);
        return blame_line(context, MS_TOO_LARGE, in, in->line);
    }
    const size_t capacity = in->capacity ? 2 * in->capacity : FIRST_CAPACITY;
    char *buffer = realloc(in->buffer, capacity + MS_SCAN_ROOM);
    if (!buffer)
        return blame_line(context, MS_FAIL_NO_MEMORY(context), in, in->line);
    in->buffer = buffer;
    in->capacity = capacity;
    return MS_OK;
}

/* A zero byte ends a piece too, so that binary input is seen at once. */
static bool ends_piece(const input *in, char byte) {
    return byte == '\n' || byte == '\r' || byte == '\0' ||
           (in->cut == BETWEEN_WORDS && (byte == ' ' || byte == '\t'));
}

/* Reads once, and sets *piece to the length of what is now whole, if any is. */
static ms_status read_more(ms_context *context, input *in, size_t *piece) {
    MS_TRY(make_room(context, in));
    const size_t start = in->filled;
    const ssize_t count = read(in->descriptor, in->buffer + start, in->capacity - start);
    if (count < 0)
        return errno == EINTR ? MS_OK : fail_to_read(context, in);
    in->filled += (size_t)count;
    in->is_exhausted = count == 0;
    memset(in->buffer + in->filled, 0, MS_SCAN_ROOM);
    size_t end = in->filled;
    while (end > start && !ends_piece(in, in->buffer[end - 1]))
        end--;
    *piece = end > start || in->is_exhausted ? end : 0;
    return MS_OK;
}

ms_status input_refill(ms_context *context, input *in) {
    if (in->buffer) {
        const size_t used = (size_t)(in->end - in->buffer);
        in->consumed += (double)used;
        in->filled -= used;
        memmove(in->buffer, in->end, in->filled);
        if (in->size == 0)
            MS_TRY(flush_output(context));
    }
    size_t piece = 0;
    while (piece == 0 && !in->is_exhausted)
        MS_TRY(read_more(context, in, &piece));
    in->at = in->buffer;
    in->end = in->buffer + piece;
    progress_through_input(in->size > 0 ? in->consumed / in->size : -1, in->is_terminal);
    return ms_progress(context, 0);
}

bool starts_comment(ms_text text) {
    static const char *const failed_cells[] = {"#N/A",  "#NAME?",  "#VALUE!", "#REF!",
                                               "#NUM!", "#DIV/0!", "#NULL!"};
    if (ms_text_peek(text) != '#')
        return false;
    for (size_t i = 0; i < MS_LENGTH(failed_cells); i++)
        if (text.length >= strlen(failed_cells[i]) &&
            memcmp(text.bytes, failed_cells[i], strlen(failed_cells[i])) == 0)
            return false;
    return true;
}

static bool says_something(ms_text line) {
    line = ms_text_skip_blanks(line);
    return line.length > 0 && !starts_comment(line);
}

ms_status input_next_line(ms_context *context, input *in, input_line *line) {
    while (in->at < in->end) {
        *line = (input_line){in->at, strcspn(in->at, "\r\n"), in->line};
        char *end = in->at + line->length;
        if (end < in->end && *end == '\0')
            return blame_line(context, MS_FAIL_CHARACTER(context, ((ms_text){end, 1}), ""), in,
                              in->line);
        in->after_carriage_return &= line->length == 0;
        input_pass_blank(in, *end);
        *end = '\0';
        in->at = MS_MIN(end + 1, in->end);
        if (says_something((ms_text){line->text, line->length}))
            return MS_OK;
    }
    line->text = NULL;
    return MS_OK;
}

ms_status blame_line(ms_context *context, ms_status status, const input *in, uint64_t line) {
    if (status != MS_OK && status != MS_IO_FAILED)
        ms_set_place(context, "%s, line %" PRIu64, MS_SHOW_STRING(in->name), line);
    return status;
}
