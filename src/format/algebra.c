/* Sums are written as people and PARI/GP both read them: 1 - x^2 + 3*x^5. */
#include "format/algebra.h"

#include "base/integer.h"

/* One term of a sum, up to what the coefficient multiplies, if anything. */
static void add_coefficient(ms_buffer *text, const mpz_t value, bool is_negative, bool is_first,
                            bool multiplies) {
    if (is_first)
        ms_buffer_add_string(text, is_negative ? "-" : "");
    else
        ms_buffer_add_string(text, is_negative ? " - " : " + ");
    if (multiplies && mpz_cmpabs_ui(value, 1) == 0)
        return;
    mpz_t size;
    ms_buffer_add_mpz(text, mpz_roinit_n(size, mpz_limbs_read(value), (mp_size_t)mpz_size(value)));
    ms_buffer_add_string(text, multiplies ? "*" : "");
}

/* The terms of a polynomial in x. Or for a recurrence, those after the first, as multiples of
 * earlier terms a(n-i), which change their signs as they go to the other side. */
static void add_sum(ms_buffer *text, ms_polynomial polynomial, bool is_recurrence) {
    const size_t start = text->length;
    for (size_t i = is_recurrence; i < polynomial.length; i++) {
        const mpz_srcptr value = polynomial.coefficients + i;
        if (mpz_sgn(value) == 0)
            continue;
        add_coefficient(text, value, (mpz_sgn(value) < 0) != is_recurrence, text->length == start,
                        i > 0);
        if (i > 0)
            ms_buffer_printf(text, is_recurrence ? "a(n-%zu)" : i > 1 ? "x^%zu" : "x", i);
    }
    ms_buffer_add_string(text, text->length > start ? "" : "0");
}

void ms_add_polynomial(ms_formula_page *out, ms_polynomial polynomial) {
    add_sum(&out->text, polynomial, false);
}

void ms_add_generating_function(ms_formula_page *out) {
    if (ms_is_finite(out)) {
        ms_add_polynomial(out, out->fraction.numerator);
        return;
    }
    ms_buffer_add_string(&out->text, "(");
    ms_add_polynomial(out, out->fraction.numerator);
    ms_buffer_add_string(&out->text, ")/(");
    ms_add_polynomial(out, out->fraction.denominator);
    ms_buffer_add_string(&out->text, ")");
}

void ms_add_recurrence(ms_formula_page *out) {
    const ms_polynomial q = out->fraction.denominator;
    ms_buffer_add_string(&out->text, "a(n) = ");
    add_sum(&out->text, q, true);
    const size_t holds_from = out->fraction.numerator.length;
    ms_buffer_printf(&out->text, " for n >= %zu%s", holds_from,
                     holds_from < q.length - 1 ? ", with a(n) = 0 for n < 0" : "");
}

static void add_usable_digits(ms_buffer *text, const ms_checked_rules *rules) {
    ms_buffer_add_string(text, rules->pattern.text[1] ? ", whose letters use" : ", using");
    const char *before = " only ";
    for (unsigned digit = 0; digit < rules->pattern.base; digit++)
        if (ms_is_usable(rules, digit)) {
            ms_buffer_printf(text, "%s%c", before, ms_digit_symbol(digit));
            before = ", ";
        }
}

void ms_add_description(ms_formula_page *out) {
    const ms_checked_rules *rules = &out->game->rules;
    ms_buffer_printf(&out->text, "Count of %s%s in base %u laid with %s n matches, with zero %s",
                     rules->pattern.text[1] ? "equations " : "numbers",
                     rules->pattern.text[1] ? rules->pattern.text : "", rules->pattern.base,
                     rules->at_most ? "at most" : "exactly",
                     rules->allow_zero ? "allowed" : "not allowed");
    if (!ms_all_are_usable(rules))
        add_usable_digits(&out->text, rules);
    ms_buffer_add_string(&out->text, "; the digits from 0 up take ");
    for (unsigned digit = 0; digit < rules->pattern.base; digit++)
        ms_buffer_printf(&out->text, digit ? ", %u" : "%u", rules->digit_matches[digit]);
    ms_buffer_add_string(&out->text, " matches");
    if (rules->fixed_matches > 0)
        ms_buffer_printf(&out->text, ", and the signs%s take %u in all",
                         strpbrk(rules->pattern.text, "0123456789") ? " and constants" : "",
                         rules->fixed_matches);
    ms_buffer_add_string(&out->text, ".");
}

static bool survey_term(void *user, const char *digits, size_t length) {
    ms_survey *terms = user;
    terms->met_long_term = length > MS_BFILE_DIGITS;
    if (terms->met_long_term)
        return false;
    if (!terms->first_above_one && (length > 1 || digits[0] > '1'))
        terms->first_above_one = terms->seen + 1;
    const char *between = terms->listed ? ", " : "";
    const size_t used = strlen(terms->list);
    if (terms->listed == terms->seen && used + strlen(between) + length <= MS_LISTED_CHARACTERS) {
        stpcpy(stpcpy(terms->list + used, between), digits);
        terms->listed++;
    }
    terms->seen++;
    return true;
}

ms_status ms_survey_terms(ms_formula_page *out, uint64_t first, uint64_t last, ms_survey *terms) {
    *terms = (ms_survey){0};
    const ms_status status = ms_count_each(out->context, out->game, MS_METHOD_AUTO, MS_WORD(first),
                                           MS_WORD(last), 0, survey_term, terms);
    return terms->met_long_term ? MS_OK : status;
}
