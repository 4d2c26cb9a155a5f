/* Fits a solution's answers to the true counts, and failing that, to those of every variant of the
 * rules. Nearly all variants fail on the first few answers, so those are tried first. */
#include <stdlib.h>

#include "base/integer.h"
#include "diagnose/fit.h"
#include "diagnose/variant.h"

typedef struct {
    ms_context *context;
    const ms_game *game;
    ms_read_reply *answers; /* by n */
    size_t answer_count;
    size_t first_wrong; /* of the answers with a wrong remainder */
    unsigned wrong_n_count;
    mpz_t *counts; /* of the variant on trial */
    ms_diagnosis best;
    bool is_ambiguous;
} inquiry;

static int by_n(const void *left, const void *right) {
    const ms_read_reply *a = left, *b = right;
    return (a->n > b->n) - (a->n < b->n);
}

static ms_status read_replies(inquiry *ask, const ms_reply *replies, size_t count) {
    for (size_t i = 0; i < count; i++) {
        const char *digits = replies[i].answer + (replies[i].answer[0] == '-');
        if (replies[i].modulus == 0)
            return MS_ERROR(ask->context, MS_REASON_TOO_SMALL, "number.named-least", "1", "", "m");
        if (!*digits || digits[strspn(digits, "0123456789")])
            return MS_ERROR(ask->context, MS_REASON_NOT_A_DIGIT, "diagnosis.not-a-number",
                            MS_SHOW_STRING(replies[i].answer));
        if (replies[i].n > MS_MAX_DIAGNOSED_N)
            continue;
        ms_read_reply *given = &ask->answers[ask->answer_count++];
        *given = (ms_read_reply){.n = (unsigned)replies[i].n, .modulus = replies[i].modulus};
        mpz_init_set_str(given->answer, replies[i].answer, 10);
    }
    qsort(ask->answers, ask->answer_count, sizeof *ask->answers, by_n);
    return MS_OK;
}

/* Fits the first `count` answers. */
static ms_status fit_variant(inquiry *ask, const ms_variant *variant, size_t count, ms_fit *fit,
                             unsigned *mistakes) {
    MS_TRY(ms_variant_counts(ask->context, ask->game, variant, ask->answers[count - 1].n,
                             ask->counts));
    *fit = ms_fit_answers(ask->answers, count, ask->counts, mistakes);
    return MS_OK;
}

/* The counts must be the true ones. */
static void find_wrong_answers(inquiry *ask) {
    for (size_t i = ask->answer_count; i-- > 0;) {
        const ms_read_reply *given = &ask->answers[i];
        if (mpz_congruent_p(given->answer, ask->counts[given->n], MS_WORD(given->modulus)))
            continue;
        ask->wrong_n_count += !ask->wrong_n_count || given->n != ask->answers[ask->first_wrong].n;
        ask->first_wrong = i;
    }
}

static void add_finding(inquiry *ask, const ms_diagnosis *finding) {
    if (ask->best.mistakes == 0)
        ask->best = *finding;
    ask->is_ambiguous |= ask->best.mistakes != finding->mistakes ||
                         ask->best.signs.counted != finding->signs.counted;
    if (memcmp(ask->best.digits, finding->digits, sizeof finding->digits) != 0)
        memset(ask->best.digits, 0, sizeof ask->best.digits);
}

static ms_status try_variant(void *user, const ms_variant *variant) {
    enum { FIRST_ROWS = 16, ENOUGH_WRONG_N = 3 };
    inquiry *ask = user;
    MS_TRY(ms_progress_unchanged(ask->context));
    /* Among so many variants, one may fit a wrong answer or two by chance. Zero is an exception: it
     * has few variants, and may matter for one n alone. */
    const unsigned about_zero = MS_MISTAKE_ZERO_ALLOWED | MS_MISTAKE_ZERO_LEFT_OUT;
    if (ask->wrong_n_count < ENOUGH_WRONG_N && !(variant->blame.mistakes & about_zero))
        return MS_OK;
    size_t first_few = ask->first_wrong;
    while (first_few < ask->answer_count &&
           ask->answers[first_few].n <= ask->answers[ask->first_wrong].n + FIRST_ROWS)
        first_few++;
    ms_fit fit = MS_FIT_NEVER;
    unsigned in_arithmetic = 0;
    MS_TRY(fit_variant(ask, variant, first_few, &fit, &in_arithmetic));
    if (fit != MS_FIT_NEVER)
        MS_TRY(fit_variant(ask, variant, ask->answer_count, &fit, &in_arithmetic));
    if (fit == MS_FIT_FOUND) {
        ms_diagnosis finding = variant->blame;
        finding.mistakes |= in_arithmetic;
        add_finding(ask, &finding);
    }
    return MS_OK;
}

static ms_status inquire(inquiry *ask) {
    ms_fit fit = MS_FIT_NEVER;
    unsigned in_arithmetic = 0;
    MS_TRY(fit_variant(ask, &(ms_variant){.rules = ask->game->rules}, ask->answer_count, &fit,
                       &in_arithmetic));
    if (fit == MS_FIT_FOUND) {
        ask->best.mistakes = in_arithmetic;
        return MS_OK;
    }
    find_wrong_answers(ask);
    return ms_visit_variants(&ask->game->rules, try_variant, ask);
}

static ms_status inquire_with_room(inquiry *ask) {
    const size_t rows = ask->answers[ask->answer_count - 1].n + 1;
    ask->counts = malloc(rows * sizeof *ask->counts);
    if (!ask->counts)
        return MS_FAIL_NO_MEMORY(ask->context);
    for (size_t n = 0; n < rows; n++)
        mpz_init(ask->counts[n]);
    const ms_status status = inquire(ask);
    for (size_t n = 0; n < rows; n++)
        mpz_clear(ask->counts[n]);
    free(ask->counts);
    return status;
}

ms_status ms_diagnose(ms_context *context, const ms_game *game, const ms_reply *replies,
                      size_t count, ms_diagnosis *diagnosis) {
    *diagnosis = (ms_diagnosis){0};
    inquiry ask = {context, game, calloc(count + 1, sizeof *ask.answers)};
    if (!ask.answers)
        return MS_FAIL_NO_MEMORY(context);
    ms_status status = read_replies(&ask, replies, count);
    if (status == MS_OK && ask.answer_count > 0)
        status = inquire_with_room(&ask);
    for (size_t i = 0; i < ask.answer_count; i++)
        mpz_clear(ask.answers[i].answer);
    free(ask.answers);
    MS_TRY(status);
    if (ask.best.mistakes == 0 || ask.is_ambiguous)
        return MS_ERROR(context, MS_NO, "diagnosis.none");
    *diagnosis = ask.best;
    return MS_OK;
}
