/* The inside of a context, and the reporting of progress. */
#ifndef MS_BASE_CONTEXT_H
#define MS_BASE_CONTEXT_H

#include <stdatomic.h>

#include "base/failure.h"

#define MS_LENGTH(array) (sizeof(array) / sizeof((array)[0]))
#define MS_MIN(a, b) ((a) < (b) ? (a) : (b))
#define MS_MAX(a, b) ((a) > (b) ? (a) : (b))

struct ms_context {
    unsigned threads; /* 0 until they are counted */
    ms_kernel kernel;
    ms_spelling spelling;
    uint64_t memory_limit;
    ms_progress_fn *progress;
    void *progress_user;
    double phase_start, phase_end; /* the part of the whole work that is under way */
    double last_reported;
    const atomic_bool *abandoned; /* in a worker: set once its result is of no more use */
    ms_failure failure;
};

void ms_context_init(ms_context *context);
/* For work on another thread: the same kernel and limits, with no threads or reports of its own. */
void ms_context_init_worker(ms_context *worker, const ms_context *context);

unsigned ms_context_threads(ms_context *context);

/* Reports the part done. MS_CANCELLED means that the work must stop. */
ms_status ms_progress(ms_context *context, double done);

/* Repeats the last report, so that the work can be cancelled. */
ms_status ms_progress_unchanged(ms_context *context);

/* Later reports cover this part of the whole. Work in phases ends by going back to 0 and 1. */
void ms_progress_phase(ms_context *context, double start, double end);

#endif
