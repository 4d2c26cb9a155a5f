#include "commands/filter.h"

#include "io/input.h"
#include "io/output.h"

enum { BATCH = 8192 };

typedef struct {
    const filter *how;
    const input *in; /* NULL for arguments */
    const filter_item *items;
    size_t count;
} batch;

static ms_status answer_task(void *job, const ms_task *task) {
    const batch *work = job;
    const size_t start = task->index * work->how->items_per_task;
    for (size_t i = start; i < MS_MIN(work->count, start + work->how->items_per_task); i++) {
        const filter_item *item = &work->items[i];
        const size_t finished = task->text->length;
        const ms_status status = work->how->answer(work->how->user, task, item);
        if (status != MS_OK) {
            task->text->length = finished;
            if (status == MS_INVALID && work->in && !work->how->is_item && strchr(item->text, '\t'))
                ms_set_place(task->context, "it has a tab (for one column, use 'cut -f1')");
            return work->in ? blame_line(task->context, status, work->in, item->line)
                            : blame_argument(task->context, status, item->text);
        }
    }
    return MS_OK;
}

static ms_status answer_batch(ms_context *context, batch *work) {
    const filter *how = work->how;
    if (how->prepare && work->count > 0)
        MS_TRY(how->prepare(context, how->user, work->items, work->count));
    return ms_parallel_text(context, ms_parts(work->count, how->items_per_task), answer_task, work,
                            how->sink.write ? how->sink : standard_output());
}

/* Drops the quotes, and the commas or semicolons of empty columns, that a spreadsheet adds. NULL
 * for a header or an empty row. */
static const char *bare_line(input_line line) {
    ms_text field = ms_text_trim((ms_text){line.text, line.length});
    while (field.length > 0 &&
           (field.bytes[field.length - 1] == ',' || field.bytes[field.length - 1] == ';'))
        field.length--;
    field = ms_text_unquote(field);
    line.text[field.bytes + field.length - line.text] = '\0';
    return field.length == 0 || is_column_name(field) ? NULL : field.bytes;
}

bool is_column_name(ms_text field) {
    return ms_text_spells(field, ms_text_of("puzzle")) ||
           ms_text_spells(field, ms_text_of("equation"));
}

static const char *item_in(const filter *how, input_line line) {
    if (!how->is_item)
        return bare_line(line);
    return how->is_item(how->user, (ms_text){line.text, line.length}) ? line.text : NULL;
}

static ms_status answer_piece(ms_context *context, const filter *how, input *in, uint64_t *index) {
    static filter_item items[BATCH];
    batch work = {how, in, items, 0};
    ms_context reading = *context; /* its failure is told after the lines before it are answered */
    ms_status status = MS_OK;
    input_line line;
    while (work.count < BATCH && (status = input_next_line(&reading, in, &line)) == MS_OK &&
           line.text) {
        const char *text = item_in(how, line);
        if (text)
            items[work.count++] = (filter_item){text, (*index)++, line.number};
    }
    MS_TRY(answer_batch(context, &work));
    return status == MS_OK ? MS_OK : MS_FAIL(context, status, "%s", reading.message);
}

ms_status filter_lines(ms_context *context, const filter *how) {
    input in;
    uint64_t index = 0;
    ms_status status = input_open(context, &in, NULL, BETWEEN_LINES, LONGEST_EQUATION);
    while (status == MS_OK && (status = input_refill(context, &in)) == MS_OK && in.at < in.end)
        while (status == MS_OK && in.at < in.end)
            status = answer_piece(context, how, &in, &index);
    input_close(&in);
    return status;
}

bool reads_standard_input(const invocation *call) {
    return call->argument_count == 1 && strcmp(call->arguments[0], "-") == 0;
}

ms_status filter_arguments(ms_context *context, const invocation *call, const filter *how) {
    if (reads_standard_input(call))
        return filter_lines(context, how);
    for (size_t i = 0; i < call->argument_count; i++) {
        const filter_item item = {call->arguments[i], i, 0};
        MS_TRY(answer_batch(context, &(batch){how, NULL, &item, 1}));
    }
    return MS_OK;
}
