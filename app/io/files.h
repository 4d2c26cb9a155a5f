/* The programs' files heed their signals, inputs and standard output. */
#ifndef APP_IO_FILES_H
#define APP_IO_FILES_H

#include "files/folder.h"
#include "files/save.h"
#include "io/output.h"
#include "io/signals.h"
#include "io/source.h"

static inline output_hooks program_hooks(void) {
    return (output_hooks){standard_output(), flush_output, hold_signals, release_signals, was_read};
}

static inline output_folder folder_at(const char *path) {
    return (output_folder){path, program_hooks()};
}

#endif
