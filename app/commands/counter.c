/* Modular queries wait until a batch is full, or until an answer is due. */
#include "commands/counter.h"

#include <stdlib.h>

#include "base/integer.h"
#include "io/output.h"

enum { BATCH = 4096 };

struct counter {
    ms_context *context;
    counter_settings settings;
    bool has_header, has_modulus;
    mpz_t first, last;
    size_t waiting, far_count, far_initialised;
    ms_query queries[BATCH];
    uint64_t counts[BATCH];
    mpz_t far[BATCH];
};

counter *counter_new(ms_context *context, counter_settings settings) {
    counter *tally = calloc(1, sizeof *tally);
    if (tally) {
        tally->context = context;
        tally->settings = settings;
        mpz_inits(tally->first, tally->last, NULL);
    }
    return tally;
}

/* The header waits for the first row, so that a refusal prints nothing. */
static bool write_rows(void *user, const char *bytes, size_t length) {
    counter *tally = user;
    const char *header = tally->has_modulus ? "n,count,mod\n" : "n,count\n";
    return write_under_header(tally->settings.format == MS_FORMAT_CSV ? header : "",
                              &tally->has_header, bytes, length);
}

static ms_sink rows_of(counter *tally, uint64_t modulus) {
    tally->has_modulus = modulus != 0;
    return (ms_sink){write_rows, tally};
}

ms_status counter_flush(counter *tally) {
    const size_t count = tally->waiting;
    tally->waiting = tally->far_count = 0;
    if (count == 0)
        return MS_OK;
    MS_TRY(ms_count_batch(tally->context, tally->settings.game, tally->settings.method,
                          tally->queries, count, tally->counts));
    return ms_write_batch(tally->context, tally->queries, tally->counts, count,
                          tally->settings.format, rows_of(tally, tally->queries->modulus));
}

ms_status counter_finish(counter *tally, ms_status status) {
    const ms_failure failure = tally->context->failure;
    const ms_status flushed = status == MS_IO_FAILED ? MS_OK : counter_flush(tally);
    if (flushed == MS_OK)
        tally->context->failure = failure;
    for (size_t i = 0; i < tally->far_initialised; i++)
        mpz_clear(tally->far[i]);
    mpz_clears(tally->first, tally->last, NULL);
    free(tally);
    return flushed != MS_OK ? flushed : status;
}

static ms_status answer_exactly(counter *tally, uint64_t n) {
    enum { SLOW_N = 10000 };
    MS_TRY(counter_flush(tally));
    if (n > SLOW_N) /* what is finished should not wait for this */
        MS_TRY(flush_output(tally->context));
    MS_TRY(ms_count(tally->context, tally->settings.game, tally->settings.method, n, tally->last));
    return ms_write_exact_row(tally->context, n, tally->last, tally->settings.format,
                              rows_of(tally, 0));
}

static ms_status enqueue(counter *tally, ms_query query) {
    MS_TRY(ms_query_check(tally->context, tally->settings.game, tally->settings.method, &query));
    tally->queries[tally->waiting++] = query;
    return tally->waiting == BATCH ? counter_flush(tally) : MS_OK;
}

ms_status counter_add(counter *tally, uint64_t n, uint64_t modulus) {
    return modulus ? enqueue(tally, (ms_query){n, modulus, NULL}) : answer_exactly(tally, n);
}

ms_status counter_add_text(counter *tally, ms_text n, uint64_t modulus) {
    MS_TRY(ms_read_mpz(tally->context, n, MS_NO_COMMAS, tally->first));
    if (mpz_size(tally->first) <= 1 || !modulus) /* the library refuses a far exact count */
        return counter_add(tally, ms_at_most_a_word(tally->first), modulus);
    if (tally->far_count == tally->far_initialised)
        mpz_init(tally->far[tally->far_initialised++]);
    mpz_ptr far_n = tally->far[tally->far_count++];
    mpz_set(far_n, tally->first);
    return enqueue(tally, (ms_query){0, modulus, far_n});
}

ms_status counter_add_range(counter *tally, ms_text first, ms_text last, uint64_t modulus) {
    MS_TRY(ms_read_mpz(tally->context, first, MS_NO_COMMAS, tally->first));
    MS_TRY(ms_read_mpz(tally->context, last, MS_NO_COMMAS, tally->last));
    MS_TRY(counter_flush(tally));
    return ms_count_range(tally->context, tally->settings.game, tally->settings.method,
                          tally->first, tally->last, modulus, tally->settings.format,
                          rows_of(tally, modulus));
}
