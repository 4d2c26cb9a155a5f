/* What makes a row of numbers a query, and what makes it too doubtful to be one. */
#include "commands/queries.h"

#include "base/decimal.h"
#include "io/source.h"
#include "tables/cell.h"
#include "tables/contest.h"

typedef struct {
    ms_context *context;
    query_handler handler;
    bool has_exact, has_modular;
    ms_buffer digits;
    mpz_t first, last;
} query_stream;

/* Settles a row's modulus, which is 0 if it names none. */
static ms_status settle_modulus(query_stream *stream, uint64_t *modulus) {
    *modulus = *modulus ? *modulus : stream->handler.modulus;
    *(*modulus ? &stream->has_modular : &stream->has_exact) = true;
    if (stream->has_exact && stream->has_modular)
        return MS_FAIL(stream->context, MS_INVALID, "some lines have an m and some do not; %s",
                       stream->handler.if_some_lack_m);
    return MS_OK;
}

static ms_status error_in_field(ms_context *context, ms_status status, ms_text field) {
    if (status == MS_INVALID || status == MS_TOO_LARGE)
        ms_set_place(context, "'%s'", MS_SHOW(field));
    return status;
}

static ms_status read_modulus(query_stream *stream, ms_text field, uint64_t *modulus) {
    MS_TRY(clean_number(stream->context, &field, &stream->digits));
    return ms_read_u64(stream->context, field, MS_NO_COMMAS, CONTEST_OPEN_BOUNDS.m, modulus);
}

static ms_status answer_text(query_stream *stream, ms_text n, uint64_t modulus) {
    MS_TRY(ms_read_mpz(stream->context, n, MS_NO_COMMAS, stream->first));
    const ms_query query = {ms_at_most_a_word(stream->first), modulus,
                            mpz_size(stream->first) > 1 ? stream->first : NULL};
    return stream->handler.answer(stream->handler.user, query);
}

static ms_status answer_field(query_stream *stream, ms_text n, uint64_t modulus) {
    MS_TRY(clean_number(stream->context, &n, &stream->digits));
    return answer_text(stream, n, modulus);
}

/* With a modulus for rows that have none, and no header, 2,500 may be n alone. */
static bool doubts_groups(const query_stream *stream, const table *rows) {
    return stream->handler.modulus && !has_header(rows);
}

static ms_status refuse_doubts(const query_stream *stream, const table *rows,
                               const table_row *row) {
    if (doubts_groups(stream, rows) && row->partner.length > 0 && rows->row.separator != '\t' &&
        digit_groups(ms_text_trim(without_remark(row->source))) == 2)
        return MS_FAIL(stream->context, MS_REASON_AMBIGUOUS_NUMBER,
                       "'%s' and '%s' could be n and m, or one number in groups; add a header, "
                       "'n,m' or 'n'",
                       MS_SHOW(row->key), MS_SHOW(row->partner));
    const table_columns *columns = &rows->columns;
    const size_t next = columns->of[ROLE_KEY] + 1;
    if (columns->of[ROLE_PARTNER] == NO_COLUMN && !columns->chosen[ROLE_PARTNER] &&
        !stream->handler.modulus && looks_like_number(field_at(&rows->row.fields, next)) &&
        !ms_text_spells(field_at(&rows->names, next), ms_text_of("count")))
        return MS_FAIL(stream->context, MS_REASON_WHICH_COLUMN,
                       "column '%s' has numbers, and none is m; give --column m=%zu, or if it is "
                       "not m, --column m=",
                       MS_SHOW(field_at(&rows->names, next)), next + 1);
    return MS_OK;
}

/* Takes the next row if it is just one or two plain numbers, as nearly all of a long file's are. */
static bool take_plain_row(const query_stream *stream, table *rows, ms_query *query) {
    input *in = &rows->in;
    if (in->at == in->end)
        return false;
    *query = (ms_query){0};
    const char *end = ms_scan_u64(in->at, &query->n);
    if (end && (*end == ' ' || (*end && *end == rows->separator))) {
        const char *second = end + 1;
        const bool may_be_grouped = end - in->at <= 3 && doubts_groups(stream, rows);
        end = rows->columns.of[ROLE_PARTNER] == 1 ? ms_scan_u64(second, &query->modulus) : NULL;
        /* Such as 2,500 need a closer look, and so does 0. */
        if (end && (query->modulus == 0 || (may_be_grouped && end - second == 3)))
            return false;
    }
    if (end && *end == '\r')
        end++;
    if (!end || *end != '\n')
        return false;
    input_pass_to(in, (input_mark){(size_t)(end + 1 - in->at), in->line + 1});
    return true;
}

/* Goes on to the plain rows after it too, past the table's reader. */
static ms_status answer_row(ms_context *context, table *rows, const table_row *row, void *user) {
    query_stream *stream = user;
    uint64_t modulus = 0;
    MS_TRY(refuse_doubts(stream, rows, row));
    if (row->partner.length > 0)
        MS_TRY(error_in_field(context, read_modulus(stream, row->partner, &modulus), row->partner));
    MS_TRY(settle_modulus(stream, &modulus));
    MS_TRY(error_in_field(context, answer_field(stream, row->key, modulus), row->key));
    const bool starts_with_n = !rows->holds_objects && rows->columns.of[ROLE_KEY] == 0;
    for (ms_query query; starts_with_n && take_plain_row(stream, rows, &query);) {
        ms_status status = settle_modulus(stream, &query.modulus);
        if (status == MS_OK)
            status = stream->handler.answer(stream->handler.user, query);
        if (status != MS_OK)
            return error_in_row(context, status, rows, rows->in.line - 1);
    }
    return MS_OK;
}

static ms_status flush(void *user) {
    const query_handler *handler = &((query_stream *)user)->handler;
    return handler->flush ? handler->flush(handler->user) : MS_OK;
}

static ms_status answer_argument(query_stream *stream, const char *argument) {
    const query_handler *handler = &stream->handler;
    ms_text first, last;
    if (strcmp(argument, "-") == 0)
        return MS_FAIL(stream->context, MS_INVALID, "to read standard input, give - alone");
    if (!ms_text_split(ms_text_of(argument), '.', 2, &first, &last))
        return answer_text(stream, ms_text_of(argument), handler->modulus);
    MS_TRY(ms_read_mpz(stream->context, first, MS_NO_COMMAS, stream->first));
    MS_TRY(ms_read_mpz(stream->context, last, MS_NO_COMMAS, stream->last));
    return handler->answer_range(handler->user, stream->first, stream->last, handler->modulus);
}

static ms_status answer_arguments(query_stream *stream, const invocation *call) {
    for (char **each = call->arguments; *each; each++) {
        const ms_status status = answer_argument(stream, *each);
        MS_TRY(status == MS_NO ? status : error_in_argument(stream->context, status, *each));
    }
    return MS_OK;
}

ms_status answer_queries(ms_context *context, const invocation *call, query_handler handler) {
    query_stream stream = {context, handler};
    mpz_inits(stream.first, stream.last, NULL);
    const ms_status status =
        reads_standard_input(call)
            ? read_table(context, &call->settings, source_named(NULL),
                         (row_handler){&TABLE_OF_QUERIES, answer_row, &stream, flush})
            : flush_after(context, answer_arguments(&stream, call), flush, &stream);
    mpz_clears(stream.first, stream.last, NULL);
    ms_buffer_free(&stream.digits);
    return status;
}
