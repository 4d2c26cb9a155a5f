/* Counts as decimal strings, for callers that have no use for GMP's integers. */
#include "base/digits.h"
#include "count/ranges.h"

ms_status ms_count_digits(ms_context *context, ms_game *game, ms_method method, uint64_t n,
                          char **digits) {
    mpz_t count;
    mpz_init(count);
    ms_buffer text = {0};
    ms_status status = ms_count(context, game, method, n, count);
    if (status == MS_OK)
        status = ms_add_digits(context, &text, count);
    mpz_clear(count);
    if (status == MS_OK && !ms_buffer_string(&text))
        status = MS_FAIL_NO_MEMORY(context);
    if (status != MS_OK)
        ms_buffer_free(&text);
    *digits = text.bytes;
    return status;
}

typedef struct {
    ms_context *context;
    ms_digits_fn *take;
    void *user;
    ms_buffer text;
    uint64_t done, length;
} digits_writer;

static ms_status hand_over(digits_writer *out) {
    enum { COUNTS_PER_REPORT = 256 };
    const char *digits = ms_buffer_string(&out->text);
    if (!digits)
        return MS_FAIL_NO_MEMORY(out->context);
    if (!out->take(out->user, digits, out->text.length))
        return MS_ERROR(out->context, MS_CANCELLED, "cancelled");
    ms_buffer_empty(&out->text);
    return ++out->done % COUNTS_PER_REPORT
               ? MS_OK
               : ms_progress(out->context, (double)out->done / (double)out->length);
}

static ms_status take_integer(void *user, uint64_t n, const mpz_t count) {
    (void)n;
    digits_writer *out = user;
    MS_TRY(ms_add_digits(out->context, &out->text, count));
    return hand_over(out);
}

static ms_status take_decimal(void *user, ms_decimal count) {
    digits_writer *out = user;
    char *end = ms_buffer_reserve(&out->text, count.length * MS_LIMB_DIGITS);
    if (end)
        ms_buffer_commit(&out->text, ms_put_decimal(end, count));
    return hand_over(out);
}

static ms_status take_words(void *user, const uint64_t *counts, size_t count) {
    digits_writer *out = user;
    for (size_t i = 0; i < count; i++) {
        ms_buffer_add_u64(&out->text, counts[i]);
        MS_TRY(hand_over(out));
    }
    return MS_OK;
}

ms_status ms_count_each(ms_context *context, ms_game *game, ms_method method, const mpz_t first,
                        const mpz_t last, uint64_t modulus, ms_digits_fn *take, void *user) {
    digits_writer out = {.context = context, .take = take, .user = user};
    MS_TRY(ms_check_range(context, game, method, first, last, modulus, &out.length));
    const ms_status status =
        ms_run_range(context, game, method, first, out.length, modulus,
                     &(ms_range_taker){take_integer, take_decimal, take_words, &out});
    ms_buffer_free(&out.text);
    return status;
}
