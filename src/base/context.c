/* A context's settings, its last failure, and its reports of progress. */
#include "base/context.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#include "platform/cpu.h"

const char *ms_version(void) {
    return MS_VERSION;
}

void ms_context_init(ms_context *context) {
    *context = (ms_context){
        .kernel = ms_cpu_best_kernel(), .phase_end = 1, .failure.offset = MS_NO_OFFSET};
}

void ms_context_init_worker(ms_context *worker, const ms_context *context) {
    *worker = (ms_context){.threads = 1,
                           .kernel = context->kernel,
                           .memory_limit = context->memory_limit,
                           .phase_end = 1,
                           .abandoned = context->abandoned};
}

void ms_free(void *memory) {
    free(memory);
}

const char *ms_kernel_name(ms_kernel kernel) {
    static const char *const names[] = {"portable", "avx2", "avx512"};
    return (size_t)kernel < MS_LENGTH(names) ? names[kernel] : NULL;
}

ms_context *ms_context_new(void) {
    ms_context *context = malloc(sizeof *context);
    if (context)
        ms_context_init(context);
    return context;
}

void ms_context_free(ms_context *context) {
    free(context);
}

const char *ms_context_message(const ms_context *context) {
    return context->failure.message;
}

ms_reason ms_context_reason(const ms_context *context) {
    return context->failure.reason;
}

size_t ms_context_offset(const ms_context *context) {
    return context->failure.offset;
}

void ms_context_set_threads(ms_context *context, unsigned threads) {
    context->threads = threads;
}

unsigned ms_context_threads(ms_context *context) {
    if (context->threads == 0)
        context->threads = ms_cpu_cores();
    return MS_MIN(context->threads, MS_MAX_THREADS);
}

ms_status ms_context_set_kernel(ms_context *context, ms_kernel kernel) {
    if (!ms_kernel_name(kernel))
        return MS_FAIL(context, MS_INVALID, "there is no kernel number %d", (int)kernel);
    if (kernel > ms_cpu_best_kernel())
        return MS_FAIL(context, MS_REASON_UNSUPPORTED,
                       "this CPU cannot run the %s kernel; its best is %s", ms_kernel_name(kernel),
                       ms_kernel_name(ms_cpu_best_kernel()));
    context->kernel = kernel;
    return MS_OK;
}

void ms_context_set_memory_limit(ms_context *context, uint64_t bytes) {
    context->memory_limit = bytes;
}

void ms_context_set_progress(ms_context *context, ms_progress_fn *progress, void *user) {
    context->progress = progress;
    context->progress_user = user;
}

static void set_reason(ms_context *context, ms_reason reason) {
    context->failure.reason = reason;
    context->failure.offset = MS_NO_OFFSET;
    context->failure.culprit = NULL;
    context->failure.line = 0;
}

void ms_set_failure(ms_context *context, ms_reason reason, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(context->failure.message, sizeof context->failure.message, format, arguments);
    va_end(arguments);
    set_reason(context, reason);
}

void ms_set_plain_failure(ms_context *context, ms_reason reason, const char *message) {
    const size_t length = strnlen(message, MS_MESSAGE_SIZE - 1);
    *(char *)mempcpy(context->failure.message, message, length) = '\0';
    set_reason(context, reason);
}

void ms_set_message(ms_context *context, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(context->failure.message, sizeof context->failure.message, format, arguments);
    va_end(arguments);
}

void ms_set_place(ms_context *context, const char *format, ...) {
    char place[MS_MESSAGE_SIZE / 2];
    char cause[MS_MESSAGE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(place, sizeof place, format, arguments);
    va_end(arguments);
    memcpy(cause, context->failure.message, sizeof cause);
    ms_set_message(context, "%s: %s", place, cause);
}

ms_status ms_progress_unchanged(ms_context *context) {
    if ((context->abandoned && atomic_load(context->abandoned)) ||
        (context->progress && !context->progress(context->progress_user, context->last_reported)))
        return MS_FAIL(context, MS_CANCELLED, "cancelled");
    return MS_OK;
}

ms_status ms_progress(ms_context *context, double done) {
    context->last_reported =
        context->phase_start + done * (context->phase_end - context->phase_start);
    return ms_progress_unchanged(context);
}

void ms_progress_phase(ms_context *context, double start, double end) {
    context->phase_start = start;
    context->phase_end = end;
}
