/* A context's settings, and its reports of progress. */
#include "base/context.h"

#include <stdlib.h>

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
                           .spelling = context->spelling,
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

void ms_context_set_spelling(ms_context *context, ms_spelling spelling) {
    context->spelling = spelling;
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
        return MS_ERROR(context, MS_INVALID, "misuse.number", "kernel", MS_NUMBER(kernel));
    if (kernel > ms_cpu_best_kernel())
        return MS_ERROR(context, MS_REASON_UNSUPPORTED, "kernel", ms_kernel_name(kernel),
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

ms_status ms_progress_unchanged(ms_context *context) {
    if ((context->abandoned && atomic_load(context->abandoned)) ||
        (context->progress && !context->progress(context->progress_user, context->last_reported)))
        return MS_ERROR(context, MS_CANCELLED, "cancelled");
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
