/* Lines that pair n with its count. In a range, n is counted up in decimal where it stands. */
#include "base/digits.h"
#include "base/integer.h"
#include "count/ranges.h"
#include "format/common.h"

enum { ROW_PIECE = 48, FLUSH_BYTES = 1 << 16 };

/* A row is `opening`, n, `middle`, the count and `closing`, which holds the modulus if any. */
typedef struct {
    bool shows_n;
    const char *opening, *middle;
    char closing[ROW_PIECE];
    size_t closing_length;
} row_style;

static row_style style_of(ms_format format, uint64_t modulus) {
    static const struct {
        const char *opening, *middle, *before_modulus, *end;
    } pieces[] = {
        [MS_FORMAT_TEXT] = {"", " ", NULL, "\n"},
        [MS_FORMAT_JSON] = {"{\"n\":\"", "\",\"count\":\"", "\",\"mod\":\"", "\"}\n"},
        [MS_FORMAT_CSV] = {"", ",", ",", "\n"},
        [MS_FORMAT_BARE] = {"", "", NULL, "\n"},
    };
    row_style style = {format != MS_FORMAT_BARE, pieces[format].opening, pieces[format].middle, "",
                       0};
    char *end = style.closing;
    if (modulus && pieces[format].before_modulus)
        end = ms_put_u64(stpcpy(end, pieces[format].before_modulus), modulus);
    style.closing_length = (size_t)(stpcpy(end, pieces[format].end) - style.closing);
    return style;
}

static void open_row(ms_buffer *text, const row_style *style, const ms_query *query) {
    if (!style->shows_n)
        return;
    ms_buffer_add_string(text, style->opening);
    ms_buffer_add_mpz(text, query->far_n ? query->far_n : MS_WORD(query->n));
    ms_buffer_add_string(text, style->middle);
}

ms_status ms_write_exact_row(ms_context *context, uint64_t n, const mpz_t count, ms_format format,
                             ms_sink sink) {
    MS_TRY(ms_check_format(context, format, MS_ANY_FORMAT));
    if (mpz_sgn(count) < 0)
        return MS_ERROR(context, MS_REASON_NEGATIVE, "number.negative");
    const row_style style = style_of(format, 0);
    ms_buffer text = {0};
    open_row(&text, &style, &(ms_query){.n = n});
    const ms_status status = ms_add_digits(context, &text, count);
    ms_buffer_add(&text, style.closing, style.closing_length);
    return ms_buffer_send(context, status, &text, sink);
}

ms_status ms_write_batch(ms_context *context, const ms_query *queries, const uint64_t *counts,
                         size_t count, ms_format format, ms_sink sink) {
    MS_TRY(ms_check_format(context, format, MS_ANY_FORMAT));
    const bool shows_modulus = format == MS_FORMAT_JSON || format == MS_FORMAT_CSV;
    row_style style = style_of(format, 0);
    ms_buffer text = {0};
    for (size_t i = 0; i < count; i++) {
        if (shows_modulus)
            style = style_of(format, queries[i].modulus);
        open_row(&text, &style, &queries[i]);
        char *out = ms_buffer_reserve(&text, MS_U64_ROOM + ROW_PIECE);
        if (!out)
            break;
        out = memcpy(ms_put_u64(out, counts[i]), style.closing, ROW_PIECE);
        ms_buffer_commit(&text, out + style.closing_length);
    }
    return ms_buffer_send(context, MS_OK, &text, sink);
}

typedef struct {
    ms_context *context;
    ms_sink sink;
    ms_buffer text;
    row_style style;
    char label[MS_MAX_FAR_DIGITS + 2 * ROW_PIECE]; /* opening, n and middle */
    size_t label_length;
    size_t first_digit_at, last_digit_at;
    char last_digit; /* kept apart, so that nine rows in ten copy an unchanged label */
    uint64_t done, total;
} range_writer;

static void start_label(range_writer *rows, const mpz_t first) {
    rows->first_digit_at = strlen(rows->style.opening);
    mpz_get_str(stpcpy(rows->label, rows->style.opening), 10, first);
    rows->last_digit_at = strlen(rows->label) - 1;
    rows->last_digit = rows->label[rows->last_digit_at];
    rows->label_length =
        (size_t)(stpcpy(rows->label + rows->last_digit_at + 1, rows->style.middle) - rows->label);
}

static void carry_into_tens(range_writer *rows) {
    rows->last_digit = '0';
    size_t at = rows->last_digit_at;
    for (; at > rows->first_digit_at && rows->label[at - 1] == '9'; at--)
        rows->label[at - 1] = '0';
    if (at > rows->first_digit_at) {
        rows->label[at - 1]++;
        return;
    }
    memmove(rows->label + at + 1, rows->label + at, rows->label_length++ - at);
    rows->label[at] = '1';
    rows->last_digit_at++;
}

/* Copies of a fixed size are quicker than exact ones, so both of these write past their text. */
static inline char *put_label(range_writer *rows, char *out) {
    const size_t length = rows->label_length;
    for (size_t i = 0; i < length; i += 16)
        memcpy(out + i, rows->label + i, 16);
    out[rows->last_digit_at] = rows->last_digit;
    if (rows->last_digit++ == '9')
        carry_into_tens(rows);
    return rows->style.shows_n ? out + length : out;
}

static inline char *put_closing(const range_writer *rows, char *out) {
    memcpy(out, rows->style.closing, ROW_PIECE);
    return out + rows->style.closing_length;
}

static ms_status commit_rows(range_writer *rows, const char *end, size_t count) {
    ms_buffer_commit(&rows->text, end);
    rows->done += count;
    if (rows->text.length < FLUSH_BYTES)
        return MS_OK;
    MS_TRY(ms_buffer_flush(rows->context, &rows->text, rows->sink));
    return ms_progress(rows->context, (double)rows->done / (double)rows->total);
}

/* Writes a label and returns where up to `room` bytes of count go; NULL if out of memory. */
static char *open_next_row(range_writer *rows, size_t room) {
    char *out = ms_buffer_reserve(&rows->text, rows->label_length + room + ROW_PIECE);
    return out ? put_label(rows, out) : NULL;
}

static ms_status add_integer_row(void *user, uint64_t n, const mpz_t count) {
    (void)n;
    range_writer *rows = user;
    const size_t row_start = rows->text.length;
    char *out = open_next_row(rows, mpz_sizeinbase(count, 10) + ROW_PIECE);
    if (!out)
        return MS_FAIL_NO_MEMORY(rows->context);
    ms_buffer_commit(&rows->text, out);
    const ms_status status = ms_add_digits(rows->context, &rows->text, count);
    if (status == MS_OK)
        return commit_rows(rows, put_closing(rows, rows->text.bytes + rows->text.length), 1);
    rows->text.length = row_start;
    return status;
}

static ms_status add_decimal_row(void *user, ms_decimal count) {
    range_writer *rows = user;
    char *out = open_next_row(rows, count.length * MS_LIMB_DIGITS);
    return out ? commit_rows(rows, put_closing(rows, ms_put_decimal(out, count)), 1)
               : MS_FAIL_NO_MEMORY(rows->context);
}

static ms_status add_word_rows(void *user, const uint64_t *counts, size_t count) {
    enum { ROWS_AT_ONCE = 256 };
    range_writer *rows = user;
    for (size_t start = 0; start < count; start += ROWS_AT_ONCE) {
        const size_t size = MS_MIN(ROWS_AT_ONCE, count - start);
        char *out = ms_buffer_reserve(&rows->text, size * (rows->label_length + 2 * ROW_PIECE));
        if (!out)
            return MS_FAIL_NO_MEMORY(rows->context);
        for (size_t i = start; i < start + size; i++)
            out = put_closing(rows, ms_put_u64(put_label(rows, out), counts[i]));
        MS_TRY(commit_rows(rows, out, size));
    }
    return MS_OK;
}

ms_status ms_count_range(ms_context *context, ms_game *game, ms_method method, const mpz_t first,
                         const mpz_t last, uint64_t modulus, ms_format format, ms_sink sink) {
    MS_TRY(ms_check_format(context, format, MS_ANY_FORMAT));
    range_writer rows = {.context = context, .sink = sink, .style = style_of(format, modulus)};
    MS_TRY(ms_check_range(context, game, method, first, last, modulus, &rows.total));
    start_label(&rows, first);
    const ms_status status =
        ms_run_range(context, game, method, first, rows.total, modulus,
                     &(ms_range_taker){add_integer_row, add_decimal_row, add_word_rows, &rows});
    /* Rows that were finished before a failure are sent too. */
    const ms_status sent =
        ms_buffer_send(context, status == MS_IO_FAILED ? status : MS_OK, &rows.text, sink);
    return sent != MS_OK ? sent : status;
}
