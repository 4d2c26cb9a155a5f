/* Texts lie in one buffer that may move as it grows, so records hold offsets until the end. */
#include "puzzle/search/hits.h"

void ms_hits_empty(ms_hits *hits) {
    MS_EMPTY(&hits->records);
    ms_buffer_empty(&hits->texts);
}

void ms_hits_free(ms_hits *hits) {
    MS_RELEASE(&hits->records);
    ms_buffer_free(&hits->texts);
}

void ms_hits_append(ms_hits *hits, const ms_hits *more) {
    for (size_t i = 0; i < more->records.count; i++) {
        ms_hit hit = more->records.items[i];
        hit.offset += hits->texts.length;
        MS_PUSH(&hits->records, hit);
    }
    ms_buffer_add(&hits->texts, more->texts.bytes, more->texts.length);
    hits->records.failed |= ms_hits_failed(more);
}

static int by_text_then_cost(const void *left, const void *right) {
    const ms_hit *a = left, *b = right;
    const int order = strcmp(a->text, b->text);
    return order ? order : a->cost.taken + a->cost.laid - b->cost.taken - b->cost.laid;
}

ms_status ms_hits_sort(ms_context *context, ms_hits *hits) {
    if (ms_hits_failed(hits))
        return MS_FAIL_NO_MEMORY(context);
    ms_hit *all = hits->records.items;
    const size_t count = hits->records.count;
    for (size_t i = 0; i < count; i++)
        all[i].text = hits->texts.bytes + all[i].offset;
    if (count > 1)
        qsort(all, count, sizeof *all, by_text_then_cost);
    for (size_t i = 1; i < count; i++)
        if (strcmp(all[i].text, all[i - 1].text) == 0)
            all[i].text = all[i - 1].text;
    return MS_OK;
}
