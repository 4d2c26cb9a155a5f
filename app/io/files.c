/* Each file is written under another name, and then all are renamed. Contents are finished in
 * memory first, so writing is brief, and a signal can wait for its end. */
#include "io/files.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "files/write.h"
#include "io/output.h"
#include "io/signals.h"
#include "io/source.h"

typedef struct {
    output_file file;
    enum { NEW_FILE, OLD_FILE, STREAM, STANDARD_OUTPUT } kind; /* a stream cannot be replaced */
    struct stat about;     /* of the file, or of a new file's folder */
    char target[PATH_MAX]; /* behind any links, since a link stays a link */
    size_t name_start;     /* in the target */
    char draft[PATH_MAX + 32], spare[PATH_MAX + 40];
} destination;

static mode_t mode_of_new_files(void) {
    const mode_t mask = umask(0);
    umask(mask);
    return 0666 & ~mask;
}

/* realpath fails where the last link leads to a file that is still to be made. */
static bool follow_links(const char *path, char target[PATH_MAX]) {
    enum { MOST_LINKS = 40 };
    if (snprintf(target, PATH_MAX, "%s", path) >= PATH_MAX)
        return errno = ENAMETOOLONG, false;
    for (int i = 0; i < MOST_LINKS; i++) {
        char next[PATH_MAX] = "";
        const ssize_t length = readlink(target, next, sizeof next - 1);
        if (length < 0)
            return true;
        const char *slash = strrchr(target, '/');
        const size_t folder = next[0] != '/' && slash ? (size_t)(slash + 1 - target) : 0;
        if (folder + (size_t)length >= PATH_MAX)
            return errno = ENAMETOOLONG, false;
        memcpy(target + folder, next, (size_t)length + 1);
    }
    return errno = ELOOP, false;
}

static ms_status locate(ms_context *context, output_file file, destination *place) {
    struct stat output = {0};
    fstat(STDOUT_FILENO, &output);
    *place = (destination){file, STANDARD_OUTPUT, output};
    if (strcmp(file.path, "-") == 0)
        return MS_OK;
    if (!follow_links(file.path, place->target))
        return fail_to_write(context, file.path);
    const char *slash = strrchr(place->target, '/');
    place->name_start = slash ? (size_t)(slash + 1 - place->target) : 0;
    if (stat(file.path, &place->about) != 0) {
        char folder[PATH_MAX + 1];
        snprintf(folder, sizeof folder, "%.*s.", (int)place->name_start, place->target);
        place->kind = NEW_FILE;
        return errno == ENOENT && stat(folder, &place->about) == 0
                   ? MS_OK
                   : fail_to_write(context, file.path);
    }
    /* As in --list /dev/stdout >> all.txt. */
    if (is_same_file(&place->about, &output) && (fcntl(STDOUT_FILENO, F_GETFL) & O_APPEND))
        return MS_OK;
    if (is_input(file.path, &place->about, file.contents))
        return MS_FAIL(context, MS_REASON_CONFLICT,
                       "'%s' is an input, and would be replaced; name a new file",
                       MS_SHOW_STRING(file.path));
    place->kind = S_ISREG(place->about.st_mode) ? OLD_FILE : STREAM;
    return access(file.path, W_OK) == 0 ? MS_OK : fail_to_write(context, file.path);
}

static bool is_replaced(const destination *place) {
    return place->kind == NEW_FILE || place->kind == OLD_FILE;
}

static bool is_one_file(const destination *one, const destination *other) {
    const bool are_new = one->kind == NEW_FILE && other->kind == NEW_FILE;
    return is_same_file(&one->about, &other->about) &&
           (are_new ? strcmp(one->target + one->name_start, other->target + other->name_start) == 0
                    : S_ISREG(one->about.st_mode));
}

static ms_status write_stream(ms_context *context, const destination *place) {
    const ms_buffer *contents = place->file.contents;
    if (place->kind == STANDARD_OUTPUT)
        return ms_sink_write(context, standard_output(), contents->bytes, contents->length);
    return write_and_close(open(place->file.path, O_WRONLY | O_CLOEXEC), contents->bytes,
                           contents->length, false)
               ? MS_OK
               : fail_to_write(context, place->file.path);
}

static bool write_draft(destination *place) {
    snprintf(place->draft, sizeof place->draft, "%.*s.matchstick-XXXXXX", (int)place->name_start,
             place->target);
    const int descriptor = mkstemp(place->draft);
    if (descriptor < 0) {
        place->draft[0] = '\0';
        return false;
    }
    /* Some file systems have no modes. */
    fchmod(descriptor, place->kind == OLD_FILE ? place->about.st_mode & 0777 : mode_of_new_files());
    return write_and_close(descriptor, place->file.contents->bytes, place->file.contents->length,
                           true);
}

/* Until the last file is in place, an old one keeps a spare name, by which it can be put back. */
static bool put_in_place(destination *place, bool is_last) {
    if (place->kind == OLD_FILE && !is_last) {
        stpcpy(stpcpy(place->spare, place->draft), ".old");
        if (link(place->target, place->spare) != 0)
            place->spare[0] = '\0';
    }
    return rename(place->draft, place->target) == 0;
}

static ms_status replace_files(ms_context *context, destination *places, size_t count) {
    size_t written = 0, placed = 0;
    hold_signals();
    while (written < count && write_draft(&places[written]))
        written++;
    while (written == count && placed < count && put_in_place(&places[placed], placed + 1 == count))
        placed++;
    const ms_status status =
        placed == count
            ? MS_OK
            : fail_to_write(context, places[written < count ? written : placed].file.path);
    for (size_t i = 0; i < count; i++) {
        if (i >= placed)
            unlink(places[i].draft);
        else if (status != MS_OK && places[i].kind == NEW_FILE)
            unlink(places[i].target);
        else if (status != MS_OK && rename(places[i].spare, places[i].target) != 0)
            continue;
        unlink(places[i].spare);
    }
    release_signals();
    return status;
}

ms_status save_files(ms_context *context, const output_file *files, size_t count) {
    destination places[MOST_FILES];
    for (size_t i = 0; i < count; i++) {
        MS_TRY(locate(context, files[i], &places[i]));
        if (i > 0 && is_one_file(&places[i], &places[0]))
            return MS_FAIL(context, MS_REASON_CONFLICT,
                           "'%s' and '%s' are one file; give each its own",
                           MS_SHOW_STRING(files[0].path), MS_SHOW_STRING(files[i].path));
    }
    /* Streams go first, since they may block or fail, and cannot be taken back. */
    size_t replaced = 0;
    for (size_t i = 0; i < count; i++)
        if (is_replaced(&places[i]))
            places[replaced++] = places[i];
        else
            MS_TRY(write_stream(context, &places[i]));
    MS_TRY(flush_output(context));
    return replace_files(context, places, replaced);
}

output_folder folder_at(const char *path) {
    return (output_folder){path, standard_output(), flush_output, hold_signals, release_signals};
}
