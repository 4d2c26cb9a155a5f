/* What single files and folders share: the caller's hooks, and writing to a descriptor. */
#ifndef FILES_WRITE_H
#define FILES_WRITE_H

#include <sys/stat.h>

#include "base/text.h"

/* Any may be left out. */
typedef struct {
    ms_sink results;                                 /* standard output */
    ms_status (*flush_results)(ms_context *context); /* which must succeed for the files to stay */
    void (*hold_signals)(void);                      /* before a step that must not be cut short */
    void (*release_signals)(void);
    bool (*is_input)(const void *user, const struct stat *file);
    const void *user;
} output_hooks;

static inline void call_hook(void (*hook)(void)) {
    if (hook)
        hook();
}

static inline bool is_same_file(const struct stat *one, const struct stat *other) {
    return one->st_dev == other->st_dev && one->st_ino == other->st_ino;
}

/* False, with errno set, if not everything could be written. The second takes a failed open too. */
bool write_all(int descriptor, const char *bytes, size_t length);
bool write_and_close(int descriptor, const char *bytes, size_t length, bool sync);

/* Words the cause that errno gives. */
ms_status fail_to_write(ms_context *context, const char *path);

#endif
