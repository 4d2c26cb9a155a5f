/* A window of the list, cut into runs of lines that threads write and the sink takes in order. */
#include "base/memory.h"
#include "base/parallel.h"
#include "enumerate/cursor.h"
#include "enumerate/draft.h"
#include "enumerate/sort.h"
#include "enumerate/window.h"

enum { JOB_BYTES = 1 << 19 };

typedef struct {
    ms_cursor *cursor;
    uint64_t at;
    ms_buffer lines;
} worker;

typedef struct {
    const ms_game *game;
    unsigned n;
    ms_equation_writer *write;
    mpz_t first, size;
    uint64_t count, lines_per_job;
    size_t longest_line;
    worker workers[MS_MAX_THREADS];
} listing;

static void add_with_ranks(const listing *list, const ms_buffer *lines, uint64_t start,
                           ms_buffer *text) {
    mpz_t rank;
    mpz_init(rank);
    mpz_add(rank, list->first, MS_WORD(start));
    for (const char *at = lines->bytes; at < lines->bytes + lines->length;) {
        const ms_text line = ms_line_at(at);
        ms_add_line(text, list->write, line, rank);
        mpz_add_ui(rank, rank, 1);
        at += line.length;
    }
    mpz_clear(rank);
}

static ms_status list_job(void *user, const ms_job *job) {
    listing *list = user;
    worker *own = &list->workers[job->worker];
    const uint64_t start = job->index * list->lines_per_job;
    const size_t count = (size_t)MS_MIN(list->lines_per_job, list->count - start);
    if (!own->cursor)
        own->cursor = ms_cursor_new(list->game, list->n, list->first, list->count);
    ms_buffer *lines = list->write ? &own->lines : job->text;
    lines->length = 0;
    char *out = ms_buffer_reserve(lines, count * list->longest_line + MS_DRAFT_SLACK);
    if (!own->cursor || !out)
        return MS_FAIL_NO_MEMORY(job->context);
    ms_buffer_commit(lines, ms_cursor_read(own->cursor, start - own->at, count, out));
    own->at = start + count;
    if (lines != job->text)
        add_with_ranks(list, lines, start, job->text);
    return MS_OK;
}

static ms_status stream(ms_context *context, listing *list, ms_equation_writer *write,
                        ms_sink sink) {
    list->write = write;
    list->lines_per_job = JOB_BYTES / list->longest_line;
    const ms_status status = ms_parallel_text(
        context, ms_divide_up(list->count, list->lines_per_job), list_job, list, sink);
    for (size_t i = 0; i < MS_MAX_THREADS; i++) {
        ms_cursor_free(list->workers[i].cursor);
        ms_buffer_free(&list->workers[i].lines);
    }
    return status;
}

static ms_status stream_sorted(ms_context *context, listing *list, ms_equation_writer *write,
                               ms_sink sink) {
    if (list->count > MS_MAX_SORTED)
        return MS_ERROR(context, MS_TOO_LARGE, "list.too-many-to-sort");
    const uint64_t bytes = list->count * list->longest_line;
    MS_TRY(ms_require_memory(context, (double)(bytes + list->count * MS_SORT_BYTES_PER_LINE)));
    ms_buffer lines = {0};
    ms_status status = ms_buffer_reserve(&lines, (size_t)bytes)
                           ? stream(context, list, NULL, ms_buffer_sink(&lines))
                           : MS_FAIL_NO_MEMORY(context);
    if (status == MS_OK)
        status =
            ms_write_sorted(context, lines.bytes, (size_t)list->count, list->first, write, sink);
    ms_buffer_free(&lines);
    return status;
}

ms_status ms_stream_list(ms_context *context, ms_game *game, unsigned n,
                         const ms_list_options *options, ms_equation_writer *write, ms_sink sink) {
    listing list = {.game = game, .n = n, .longest_line = ms_longest_line(game, n)};
    mpz_inits(list.first, list.size, NULL);
    ms_status status = ms_find_window(context, game, n, options, list.first, list.size);
    list.count = ms_reachable_count(list.size);
    if (status == MS_OK)
        status = (options && options->sort ? stream_sorted : stream)(context, &list, write, sink);
    mpz_clears(list.first, list.size, NULL);
    return status;
}
