/* Numbered jobs shared among the context's threads, the calling thread among them.
 *
 * The outcome is that of a plain loop: the status and message are those of the lowest job that
 * failed, and text appears in job order. Where a thread cannot be started, the others do its
 * share. Progress moves on between jobs, and the work can be cancelled inside them too. */
#ifndef MS_BASE_PARALLEL_H
#define MS_BASE_PARALLEL_H

#include "base/buffer.h"

typedef struct {
    ms_context *context; /* the job's own: fail through this one */
    uint64_t index;
    unsigned worker;   /* below ms_context_threads(); selects scratch space */
    ms_buffer *text;   /* empty at the start; for ms_parallel_text */
    ms_context *whole; /* for a job that knows how far the whole work is, to report through */
} ms_job;

typedef ms_status ms_job_fn(void *user, const ms_job *job);

/* A lone job is given the caller's context, so it may use the threads itself. */
ms_status ms_parallel_for(ms_context *context, uint64_t jobs, ms_job_fn *run, void *user);

/* Also sends each job's text to the sink. What a failing job wrote is sent too. */
ms_status ms_parallel_text(ms_context *context, uint64_t jobs, ms_job_fn *run, void *user,
                           ms_sink sink);

/* The same with progress held still, for one short round of work that reports its own progress. The
 * sink may be {0}. */
ms_status ms_parallel_quietly(ms_context *context, uint64_t jobs, ms_job_fn *run, void *user,
                              ms_sink sink);

#endif
