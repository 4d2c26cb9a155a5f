/* Work on threads ends as a plain loop would, and can be cancelled or refused. */
#include "base/memory.h"
#include "base/parallel.h"
#include "support/support.h"

enum { JOBS = 500 };

static ms_status write_index(void *user, const ms_job *job) {
    const uint64_t *first_failure = user;
    ms_buffer_add_u64(job->text, job->index);
    ms_buffer_add_char(job->text, ' ');
    return job->index >= *first_failure
               ? MS_FAIL(job->context, MS_INVALID, "job %u.", (unsigned)job->index)
               : MS_OK;
}

static void threads_act_like_a_loop(UNUSED_STATE) {
    ms_buffer got = {0}, wanted = {0};
    for (unsigned round = 0; round < rounds(24); round++) {
        uint64_t first_failure = round % 3 ? random_below(JOBS) : JOBS;
        char message[32] = "";
        if (first_failure < JOBS)
            snprintf(message, sizeof message, "job %u.", (unsigned)first_failure);
        const ms_status status = first_failure < JOBS ? MS_INVALID : MS_OK;
        for (unsigned i = 0; i <= first_failure && i < JOBS; i++)
            ms_buffer_printf(&wanted, "%u ", i);
        ms_context_set_threads(context, 1 + round % 4);
        assert_fails(
            ms_parallel_text(context, JOBS, write_index, &first_failure, ms_buffer_sink(&got)),
            status, message);
        assert_string_equal(take_text(&got), take_text(&wanted));
        assert_fails(ms_parallel_for(context, JOBS, write_index, &first_failure), status, message);
    }
    ms_buffer_free(&got);
    ms_buffer_free(&wanted);
}

static bool refuse_text(void *user, const char *bytes, size_t length) {
    (void)user, (void)bytes, (void)length;
    return false;
}

static bool cancel(void *user, double done) {
    (void)user;
    return done < 0;
}

static void endless_work_can_be_stopped(UNUSED_STATE) {
    uint64_t never = UINT64_MAX;
    ms_context_set_threads(context, 3);
    assert_fails(
        ms_parallel_text(context, UINT64_MAX, write_index, &never, (ms_sink){refuse_text, NULL}),
        MS_IO_FAILED, "cannot write");
    ms_context_set_progress(context, cancel, NULL);
    assert_fails(ms_parallel_for(context, UINT64_MAX, write_index, &never), MS_CANCELLED,
                 "cancelled");
}

/* One job ends only when it is cancelled. The other ends once both have started. */
typedef struct {
    unsigned endless_worker;
    atomic_uint started;
} endless_pair;

static ms_status wait_to_be_cancelled(void *argument, const ms_job *job) {
    endless_pair *self = argument;
    for (self->started++; self->started < 2;)
        continue;
    while (job->worker == self->endless_worker)
        MS_TRY(ms_progress(job->context, 0.5));
    return MS_OK;
}

static bool cancel_third_report(void *reports, double done) {
    (void)done;
    return ++*(unsigned *)reports < 3;
}

static void a_long_job_can_be_cancelled_on_any_thread(UNUSED_STATE) {
    ms_context_set_threads(context, 2);
    for (unsigned worker = 0; worker < 2; worker++) {
        unsigned reports = 0;
        ms_context_set_progress(context, cancel_third_report, &reports);
        assert_fails(ms_parallel_quietly(context, 2, wait_to_be_cancelled,
                                         &(endless_pair){.endless_worker = worker}, (ms_sink){0}),
                     MS_CANCELLED, "cancelled");
    }
}

static void memory_is_refused_with_the_estimate(UNUSED_STATE) {
    assert_fails(ms_require_memory(context, 1e18), MS_TOO_LARGE, "this needs about");
    ms_context_set_memory_limit(context, 5000000);
    assert_ok(ms_require_memory(context, 4e6));
    assert_fails(ms_require_memory(context, 7.6e6), MS_TOO_LARGE, "8 MB of memory and 5 MB");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(threads_act_like_a_loop), TEST(endless_work_can_be_stopped),
        TEST(a_long_job_can_be_cancelled_on_any_thread), TEST(memory_is_refused_with_the_estimate)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
