/* What makes a row of numbers a query, and what makes it too doubtful to be one. */
#include "commands/queries.h"

#include "tables/cell.h"
#include "tables/contest.h"
#include "tables/table.h"

static const table_form QUERIES = {.key_names = {"n"},
                                   .partner_names = {"m", "mod", "modulus"},
                                   .two_partners = "keep one",
                                   .holds_numbers = true};

typedef struct {
    ms_context *context;
    const query_taker *taker;
    uint64_t default_modulus;
    bool has_exact, has_modular;
    ms_buffer digits;
} query_stream;

/* Settles a row's modulus, which is 0 if it names none. */
static ms_status settle_modulus(query_stream *stream, uint64_t *modulus) {
    *modulus = *modulus ? *modulus : stream->default_modulus;
    *(*modulus ? &stream->has_modular : &stream->has_exact) = true;
    if (stream->has_exact && stream->has_modular)
        return MS_FAIL(stream->context, MS_INVALID, "some lines have an m and some do not; %s",
                       stream->taker->if_some_lack_m);
    return MS_OK;
}

static ms_status blame_field(ms_context *context, ms_status status, ms_text field) {
    if (status == MS_INVALID || status == MS_TOO_LARGE)
        ms_set_place(context, "'%s'", MS_SHOW(field));
    return status;
}

static ms_status read_modulus(query_stream *stream, ms_text field, uint64_t *modulus) {
    MS_TRY(clean_number(stream->context, &field, &stream->digits));
    return ms_read_u64(stream->context, field, MS_NO_COMMAS, CONTEST_OPEN_BOUNDS.m, modulus);
}

static ms_status add_query(query_stream *stream, ms_text n, uint64_t modulus) {
    MS_TRY(clean_number(stream->context, &n, &stream->digits));
    return stream->taker->take_text(stream->taker->user, n, modulus);
}

static ms_status refuse_doubts(const query_stream *stream, const table_row *row) {
    if (row->may_be_one_number)
        return MS_FAIL(stream->context, MS_INVALID,
                       "'%s' and '%s' could be n and m, or one number in groups; add a header, "
                       "'n,m' or 'n'",
                       MS_SHOW(row->key), MS_SHOW(row->partner));
    if (row->guessed_from && !stream->default_modulus && looks_like_number(row->partner) &&
        !ms_text_spells(ms_text_of(row->guessed_from), ms_text_of("count")))
        return MS_FAIL(stream->context, MS_INVALID,
                       "column '%s' has numbers, and none is m; name the modulus m, or %s, put "
                       "that column before n",
                       row->guessed_from, stream->taker->without_m);
    return MS_OK;
}

static ms_status answer_row(query_stream *stream, const table_row *row) {
    uint64_t modulus = 0;
    MS_TRY(refuse_doubts(stream, row));
    if (row->partner.length > 0 && !row->guessed_from)
        MS_TRY(blame_field(stream->context, read_modulus(stream, row->partner, &modulus),
                           row->partner));
    MS_TRY(settle_modulus(stream, &modulus));
    return blame_field(stream->context, add_query(stream, row->key, modulus), row->key);
}

static ms_status answer_plain_row(query_stream *stream, uint64_t n, uint64_t modulus) {
    MS_TRY(settle_modulus(stream, &modulus));
    return stream->taker->take(stream->taker->user, n, modulus);
}

static ms_status answer_rows(query_stream *stream, table *rows) {
    for (;;) {
        table_row row;
        for (uint64_t numbers[2]; table_next_plain(rows, numbers, &row.line);) {
            const ms_status status = answer_plain_row(stream, numbers[0], numbers[1]);
            if (status != MS_OK)
                return blame_row(stream->context, status, rows, row.line);
        }
        MS_TRY(table_next(stream->context, rows, &row));
        if (row.line == 0)
            return MS_OK;
        MS_TRY(blame_row(stream->context, answer_row(stream, &row), rows, row.line));
    }
}

ms_status read_queries(ms_context *context, const query_taker *taker, uint64_t modulus) {
    query_stream stream = {.context = context, .taker = taker, .default_modulus = modulus};
    table rows;
    ms_status status = table_open(context, &rows, NULL, &QUERIES);
    rows.doubts_groups = modulus != 0;
    rows.in.before_reading = taker->flush;
    rows.in.user = taker->user;
    if (status == MS_OK)
        status = answer_rows(&stream, &rows);
    table_close(&rows);
    ms_buffer_free(&stream.digits);
    return status;
}

static ms_status count_number(void *tally, uint64_t n, uint64_t modulus) {
    return counter_add(tally, n, modulus);
}

static ms_status count_text(void *tally, ms_text n, uint64_t modulus) {
    return counter_add_text(tally, n, modulus);
}

static ms_status flush_counter(void *tally) {
    return counter_flush(tally);
}

ms_status count_queries(ms_context *context, counter *tally, uint64_t modulus) {
    const query_taker taker = {.take = count_number,
                               .take_text = count_text,
                               .flush = flush_counter,
                               .user = tally,
                               .if_some_lack_m =
                                   "give --mod for those without, or --contest if the "
                                   "first line is the number of cases",
                               .without_m = "for exact counts"};
    return read_queries(context, &taker, modulus);
}
