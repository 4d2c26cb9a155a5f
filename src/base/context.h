/* The inside of a context: failing with a message, and reporting progress. */
#ifndef MS_BASE_CONTEXT_H
#define MS_BASE_CONTEXT_H

#include <stdatomic.h>

#include "matchstick.h"

#define MS_PRINTF(format_at) __attribute__((format(printf, (format_at), (format_at) + 1)))
#define MS_LENGTH(array) (sizeof(array) / sizeof((array)[0]))
#define MS_MIN(a, b) ((a) < (b) ? (a) : (b))
#define MS_MAX(a, b) ((a) > (b) ? (a) : (b))

/* Returns from the calling function unless the call succeeds. */
#define MS_TRY(call)                                                                               \
    do {                                                                                           \
        const ms_status ms_tried = (call);                                                         \
        if (ms_tried != MS_OK)                                                                     \
            return ms_tried;                                                                       \
    } while (0)

enum { MS_MESSAGE_SIZE = 512 };

/* Why a call failed. It can be set aside while other work finishes, and put back. */
typedef struct {
    ms_reason reason;
    size_t offset;
    const char *culprit; /* in the text being read, until ms_locate makes it an offset */
    const char *input;   /* the file or pasted text that `line` is in */
    uint64_t line;       /* from 1; 0 unless the failure lies in such a text */
    char message[MS_MESSAGE_SIZE];
} ms_failure;

struct ms_context {
    unsigned threads; /* 0 until they are counted */
    ms_kernel kernel;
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

void ms_set_failure(ms_context *context, ms_reason reason, const char *format, ...) MS_PRINTF(3);
/* The same for a plain message, where formatting would cost more than the work that failed. */
void ms_set_plain_failure(ms_context *context, ms_reason reason, const char *message);

/* These two keep the reason. The second puts a place and ": " before the current message. */
void ms_set_message(ms_context *context, const char *format, ...) MS_PRINTF(2);
void ms_set_place(ms_context *context, const char *format, ...) MS_PRINTF(2);

/* A `code` is a reason, or a status where no reason says more. These are macros, so that static
 * analysis sees which status comes back. */
#define MS_REASON_OF(code) ((ms_reason)((int)(code) < 100 ? (int)(code)*100 : (int)(code)))
#define MS_STATUS_OF(code) ((ms_status)((int)(code) < 100 ? (int)(code) : (int)(code) / 100))
#define MS_FAIL(context, code, ...)                                                                \
    (ms_set_failure(context, MS_REASON_OF(code), __VA_ARGS__), MS_STATUS_OF(code))
#define MS_FAIL_ON(context, at, code, ...)                                                         \
    (ms_set_failure(context, MS_REASON_OF(code), __VA_ARGS__), (context)->failure.culprit = (at),  \
     MS_STATUS_OF(code))
#define MS_FAIL_AT(context, status, ...) (ms_set_place(context, __VA_ARGS__), (ms_status)(status))
#define MS_FAIL_AGAIN(context, status, earlier)                                                    \
    ((context)->failure = (earlier), (ms_status)(status))
#define MS_FAIL_NO_MEMORY(context) MS_FAIL(context, MS_NO_MEMORY, "out of memory")

/* Ends the reading of a whole text: if it failed on some byte, this sets that byte's offset. */
static inline ms_status ms_locate(ms_context *context, ms_status status, const char *text) {
    if (status != MS_OK && context->failure.culprit) {
        context->failure.offset = (size_t)(context->failure.culprit - text);
        context->failure.culprit = NULL;
    }
    return status;
}

/* Reports the part done. MS_CANCELLED means that the work must stop. */
ms_status ms_progress(ms_context *context, double done);

/* Repeats the last report, so that the work can be cancelled. */
ms_status ms_progress_unchanged(ms_context *context);

/* Later reports cover this part of the whole. Work in phases ends by going back to 0 and 1. */
void ms_progress_phase(ms_context *context, double start, double end);

#endif
