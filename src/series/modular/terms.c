/* A batch of terms: like queries are put side by side in lanes, and the groups shared among
 * threads. */
#include <stdlib.h>

#include "base/parallel.h"
#include "base/word.h"
#include "series/modular/arithmetic.h"

/* A task has about this many products, some hundred microseconds, so that a thread pays. */
enum { TASK_PRODUCTS = 1 << 21, FULL_GROUP = 8 };

typedef struct {
    const ms_series *series;
    const ms_term_query *queries;
    size_t count;
    size_t per_task;
    void *scratch[MS_MAX_THREADS];
} batch;

static int by_length_of_n(const void *left, const void *right) {
    const ms_term_query *a = left, *b = right;
    return (a->n_bits < b->n_bits) - (a->n_bits > b->n_bits);
}

/* A group runs as long as its longest n, and shares one arithmetic. */
static void sort_into_groups(ms_kernel kernel, ms_term_query *queries, size_t count) {
    for (size_t start = 0, end = 0; start < count; start = end) {
        const ms_arithmetic *arithmetic = ms_arithmetic_for(kernel, queries[start].modulus);
        bool one_length = true;
        for (size_t i = start; i < count; i++) {
            const ms_term_query query = queries[i];
            if (ms_arithmetic_for(kernel, query.modulus) != arithmetic)
                continue;
            one_length &= query.n_bits == queries[start].n_bits;
            queries[i] = queries[end];
            queries[end++] = query;
        }
        if (!one_length)
            qsort(queries + start, end - start, sizeof *queries, by_length_of_n);
    }
}

static ms_status answer_task(void *job, const ms_task *task) {
    batch *work = job;
    void **scratch = &work->scratch[task->worker];
    if (!*scratch)
        *scratch =
            aligned_alloc(MS_LANE_ALIGNMENT, ms_scratch_length(work->series) * MS_LANE_ALIGNMENT);
    if (!*scratch)
        return MS_FAIL_NO_MEMORY(task->context);

    const ms_kernel kernel = task->context->kernel;
    const size_t first = (size_t)task->index * work->per_task;
    const size_t end = MS_MIN(work->count, first + work->per_task);
    for (size_t start = first, size = 0; start < end; start += size) {
        const ms_term_query *group = work->queries + start;
        const ms_arithmetic *arithmetic = ms_arithmetic_for(kernel, group->modulus);
        for (size = 1; size < arithmetic->lanes && start + size < end; size++)
            if (ms_arithmetic_for(kernel, group[size].modulus) != arithmetic)
                break;
        if (size == 1) /* one lane of a vector is slower than a plain word */
            arithmetic = ms_arithmetic_for(MS_KERNEL_PORTABLE, group->modulus);
        ms_status status = MS_OK;
        MS_ROUNDING_TO_NEAREST(
            status = arithmetic->terms(task->context, work->series, group, size, *scratch));
        MS_TRY(status);
    }
    return MS_OK;
}

ms_status ms_series_terms(ms_context *context, const ms_series *series, ms_term_query *queries,
                          size_t count) {
    if (count == 0)
        return MS_OK;
    sort_into_groups(context->kernel, queries, count);
    const uint64_t length = ms_working_length(series);
    const uint64_t group_products = FULL_GROUP * length * length * (queries->n_bits + 1);
    const size_t groups_per_task = (size_t)ms_divide_up(TASK_PRODUCTS, group_products);
    batch work = {series, queries, count, FULL_GROUP * groups_per_task, {0}};
    const ms_status status =
        ms_parallel_for(context, ms_divide_up(count, work.per_task), answer_task, &work);
    for (size_t i = 0; i < MS_MAX_THREADS; i++)
        free(work.scratch[i]);
    return status;
}
