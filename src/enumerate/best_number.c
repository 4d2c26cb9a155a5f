/* Digits are chosen from the top. Each is the best of those that let the rest, the tail, have its
 * best length.
 *
 * With no modulus, a long answer is nearly all one digit, the filler: the cheapest for the largest
 * number, and the dearest for the smallest. Say that it costs c. Among any c digits of other costs,
 * some add up to a multiple of c, and fillers in their place would give a better length. So the
 * tail has fewer than c of them, and from then on each c more matches only add a filler. The answer
 * is found for a small n, and its run of fillers is stretched. */
#include "enumerate/best_number.h"

static ms_status prepare_tails(ms_context *context, ms_number_search *search, uint32_t n,
                               uint32_t modulus) {
    enum { CHEAP_ENTRIES = 1 << 24 };
    ms_tails *tails = &search->tails;
    if (tails->modulus == modulus && n <= tails->last)
        return MS_OK;
    /* Leave room, or a rising run of n would fill a table every time. */
    if (tails->modulus == modulus && (uint64_t)tails->last * modulus < CHEAP_ENTRIES)
        n = MS_MAX(n, 2 * tails->last);
    ms_tails_clear(tails);
    *tails = (ms_tails){
        .rules = search->rules, .direction = search->direction, .modulus = modulus, .last = n};
    const ms_status status = ms_tails_fill(context, tails);
    if (status != MS_OK)
        ms_tails_clear(tails);
    return status;
}

typedef struct {
    unsigned digit;
    uint32_t matches, residue; /* after it */
    int32_t score;
} step;

static step best_step(const ms_tails *tails, step from, bool may_be_zero) {
    const ms_checked_rules *rules = tails->rules;
    const unsigned base = rules->pattern.base;
    const uint32_t shifted = (uint32_t)((uint64_t)from.residue * base % tails->modulus);
    step best = {0};
    for (unsigned choice = 0; choice < base; choice++) {
        const unsigned digit = ms_preferred_digit(tails->direction, base, choice);
        if (!ms_is_usable(rules, digit) || rules->digit_matches[digit] > from.matches ||
            (digit == 0 && !may_be_zero))
            continue;
        step next = {digit, from.matches - rules->digit_matches[digit], shifted + digit, 0};
        if (next.residue >= tails->modulus)
            next.residue %= tails->modulus;
        next.score = ms_tail_score(tails, next.matches, next.residue);
        best = next.score > best.score ? next : best;
    }
    return best;
}

static ms_status add_multiple(ms_context *context, ms_number_search *search, uint32_t n,
                              uint32_t modulus, ms_buffer *text) {
    MS_TRY(prepare_tails(context, search, n, modulus));
    for (step now = {.matches = n}; now.score != search->tails.empty_score;) {
        MS_TRY(ms_tails_reach(context, &search->tails, now.matches));
        now = best_step(&search->tails, now, now.matches < n);
        if (now.score == 0)
            break;
        ms_buffer_add_char(text, ms_digit_symbol(now.digit));
    }
    return MS_OK;
}

/* Lengthens the run of fillers, which are the last digits with this cost. */
static void stretch(const ms_checked_rules *rules, unsigned cost, size_t more, ms_buffer *text) {
    if (!ms_buffer_reserve(text, more))
        return;
    char *end = text->bytes + text->length, *filler = end - 1;
    while (rules->digit_matches[ms_digit_value(*filler)] != cost)
        filler--;
    memmove(filler + more, filler, (size_t)(end - filler));
    memset(filler, *filler, more);
    text->length += more;
}

static ms_status add_any_number(ms_context *context, ms_number_search *search, uint32_t n,
                                ms_buffer *text) {
    const ms_checked_rules *rules = search->rules;
    const unsigned cost = search->direction == MS_UPWARDS ? rules->cheapest : rules->dearest;
    const uint32_t sure_of_a_filler = (cost + 2) * rules->dearest;
    const uint32_t fillers = (n - MS_MIN(n, sure_of_a_filler)) / cost;
    MS_TRY(add_multiple(context, search, n - fillers * cost, 1, text));
    /* With matches to spare, the smallest number is one digit however many there are. */
    if (fillers > 0 && text->length > 1 && !text->failed)
        stretch(rules, cost, fillers, text);
    return MS_OK;
}

/* Whether n matches give enough digits for a number as large as the modulus. */
static bool can_reach(const ms_checked_rules *rules, uint32_t n, uint64_t modulus) {
    for (uint32_t digits = n / rules->cheapest; digits > 0 && modulus > 0; digits--)
        modulus /= rules->pattern.base;
    return modulus == 0;
}

static bool zero_serves(const ms_checked_rules *rules, uint32_t n) {
    return rules->allow_zero && ms_is_usable(rules, 0) &&
           (rules->at_most ? n >= rules->digit_matches[0] : n == rules->digit_matches[0]);
}

ms_status ms_add_best_number(ms_context *context, ms_number_search *search, uint32_t n,
                             uint64_t modulus, ms_buffer *text) {
    const bool has_zero = zero_serves(search->rules, n);
    const bool zero_wins = has_zero && search->direction == MS_DOWNWARDS;
    if (!zero_wins && can_reach(search->rules, n, modulus))
        MS_TRY(modulus == 1 ? add_any_number(context, search, n, text)
                            : add_multiple(context, search, n, (uint32_t)modulus, text));
    if (has_zero && text->length == 0)
        ms_buffer_add_char(text, '0');
    return MS_OK;
}
