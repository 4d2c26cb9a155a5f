/* Rows are gathered into a batch, which threads answer before more input is waited for. */
#include "commands/filter.h"

#include "io/output.h"
#include "io/source.h"
#include "tables/request.h"

enum { BATCH = 8192 };

typedef struct {
    ms_context *context;
    const filter *how;
    const table *rows; /* NULL for arguments */
    MS_ARRAY(filter_item) items;
    ms_buffer texts; /* of each item in turn: its text, partner and task, all terminated */
    uint64_t answered;
} batch;

static ms_status answer_job(void *user, const ms_job *job) {
    const batch *work = user;
    const size_t start = (size_t)job->index * work->how->items_per_job;
    for (size_t i = start; i < MS_MIN(work->items.count, start + work->how->items_per_job); i++) {
        const filter_item *item = &work->items.items[i];
        const size_t finished = job->text->length;
        const ms_status status = work->how->answer(work->how->user, job, item);
        if (status != MS_OK) {
            job->text->length = finished;
            return work->rows ? blame_row(job->context, status, work->rows, item->line)
                              : blame_argument(job->context, status, item->text);
        }
    }
    return MS_OK;
}

static ms_status answer_items(batch *work) {
    const filter *how = work->how;
    const size_t count = work->items.count;
    if (work->items.failed || work->texts.failed)
        return MS_FAIL_NO_MEMORY(work->context);
    const char *next = work->texts.bytes;
    for (filter_item *item = work->items.items; item < work->items.items + count; item++) {
        item->text = next;
        item->partner = next + strlen(next) + 1;
        item->task = item->partner + strlen(item->partner) + 1;
        next = item->task + strlen(item->task) + 1;
    }
    if (how->prepare)
        MS_TRY(how->prepare(work->context, how->user, work->items.items, count));
    return ms_parallel_text(work->context, ms_divide_up(count, how->items_per_job), answer_job,
                            work, how->sink.write ? how->sink : standard_output());
}

static ms_status answer_batch(void *user) {
    batch *work = user;
    const ms_status status = work->items.count || work->items.failed ? answer_items(work) : MS_OK;
    work->answered += work->items.count;
    MS_EMPTY(&work->items);
    ms_buffer_empty(&work->texts);
    return status;
}

static void add_item(batch *work, const table_row *row) {
    const filter_item item = {.index = work->answered + work->items.count, .line = row->line};
    MS_PUSH(&work->items, item);
    add_row_texts(&work->texts, row);
}

static ms_status gather_rows(batch *work, table *rows) {
    for (table_row row;;) {
        MS_TRY(table_next(work->context, rows, &row));
        if (row.line == 0)
            return MS_OK;
        add_item(work, &row);
        if (work->items.count == BATCH)
            MS_TRY(answer_batch(work));
    }
}

/* Answers what was gathered, even if reading then failed, and returns the outcome. */
static ms_status finish(batch *work, ms_status status) {
    const ms_failure failure = work->context->failure;
    const ms_status answered = answer_batch(work);
    MS_RELEASE(&work->items);
    ms_buffer_free(&work->texts);
    return answered != MS_OK ? answered : MS_FAIL_AGAIN(work->context, status, failure);
}

ms_status filter_rows(ms_context *context, const invocation *call, const filter *how) {
    table rows;
    batch work = {.context = context, .how = how, .rows = &rows};
    open_table(&rows, &call->settings, source_named(NULL),
               how->form ? how->form : &TABLE_OF_EQUATIONS);
    rows.in.before_reading = answer_batch;
    rows.in.user = &work;
    const ms_status status = finish(&work, gather_rows(&work, &rows));
    table_close(&rows);
    return status;
}

bool reads_standard_input(const invocation *call) {
    return call->argument_count == 1 && strcmp(call->arguments[0], "-") == 0;
}

ms_status filter_arguments(ms_context *context, const invocation *call, const filter *how) {
    if (reads_standard_input(call))
        return filter_rows(context, call, how);
    batch work = {.context = context, .how = how};
    ms_status status = MS_OK;
    for (size_t i = 0; status == MS_OK && i < call->argument_count; i++) {
        add_item(&work, &(table_row){.key = ms_text_of(call->arguments[i])});
        status = answer_batch(&work);
    }
    return finish(&work, status);
}
