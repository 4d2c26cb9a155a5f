/* A formula as an entry in the OEIS's internal format (oeis.org/eishelp1.html). */
#include <inttypes.h>

#include "base/integer.h"
#include "format/algebra.h"

/* Starts a line. The A-number stands in for the one to be given. */
#define FIELD(letter) "\n%%" letter " A000000 "

/* The terms lose their spaces, and go on from %S to %T and %U. */
static void add_data(ms_formula_page *out, const char *list) {
    enum { LINE_CHARACTERS = 70 };
    char letter = 'S';
    ms_buffer_printf(&out->text, "%%I A000000" FIELD("%c"), letter);
    for (size_t column = 0; *list; list++) {
        if (*list != ' ') {
            ms_buffer_add_char(&out->text, *list);
            column++;
        } else if (column >= LINE_CHARACTERS && letter < 'U') {
            ms_buffer_printf(&out->text, FIELD("%c"), ++letter);
            column = 0;
        }
    }
}

static void add_signature(ms_formula_page *out) {
    const ms_polynomial q = out->fraction.denominator;
    ms_buffer_printf(
        &out->text,
        FIELD("H") "<a href=\"/index/Rec#order_%02zu\">Index entries for linear recurrences "
                   "with constant coefficients</a>, signature (",
        ms_degree(q));
    mpz_t tap;
    mpz_init(tap);
    for (size_t lag = 1; lag < q.length; lag++) {
        mpz_neg(tap, q.coefficients + lag);
        ms_buffer_add_mpz(&out->text, tap);
        ms_buffer_add_string(&out->text, lag < ms_degree(q) ? "," : ").");
    }
    mpz_clear(tap);
}

static void add_formulas(ms_formula_page *out) {
    ms_buffer_printf(&out->text, FIELD("F") "G.f.: ");
    ms_add_generating_function(out);
    ms_buffer_printf(&out->text, "." FIELD("F"));
    ms_add_recurrence(out);
    ms_buffer_printf(&out->text, "." FIELD("o") "(PARI) a(n) = my(x='x); polcoef(");
    ms_add_generating_function(out);
    ms_buffer_add_string(&out->text, ms_is_finite(out) ? ", n)" : " + O(x^(n+1)), n)");
}

/* An entry starts at n = 0, unless zeros would then fill over half of its data. */
static uint64_t first_in_entry(const ms_formula_page *out) {
    const ms_polynomial p = out->fraction.numerator;
    size_t zeros = 0;
    while (zeros < p.length && mpz_sgn(p.coefficients + zeros) == 0)
        zeros++;
    return zeros * strlen("0, ") > MS_LISTED_CHARACTERS / 2 ? zeros : 0;
}

/* A finite series ends at its last term. Any other is followed until the list is full, and until
 * its terms have 1,000 digits if they ever do. */
static uint64_t last_to_survey(const ms_formula_page *out) {
    if (ms_is_finite(out))
        return ms_degree(out->fraction.numerator);
    /* Terms that grow have 1,000 digits long before the bound gives them this many bits. */
    const double ample_bits = 8 * MS_BFILE_DIGITS;
    return MS_LISTED_CHARACTERS + ms_series_head(&out->game->series) +
           (out->fraction.growth > 1 ? (uint64_t)(ample_bits / out->game->bound.per_term) : 0);
}

ms_status ms_add_oeis_entry(ms_formula_page *out) {
    const uint64_t first = first_in_entry(out);
    ms_survey terms;
    MS_TRY(ms_survey_terms(out, first, last_to_survey(out), &terms));
    add_data(out, terms.list);
    ms_buffer_printf(&out->text, FIELD("N"));
    ms_add_description(out);
    if (out->fraction.growth > 1)
        ms_buffer_printf(&out->text,
                         FIELD("C") "Terms have at most 1000 digits up to n = %" PRIu64 ".",
                         first + terms.seen - 1);
    else if (out->game->growth > 0)
        ms_buffer_printf(&out->text, FIELD("C") "Terms grow no faster than a power of n.");
    else
        ms_buffer_printf(&out->text, FIELD("C") "No term has more than 1000 digits.");
    if (!ms_is_finite(out))
        add_signature(out);
    add_formulas(out);
    ms_buffer_printf(&out->text, FIELD("K") "nonn,base,easy");
    if (ms_is_finite(out))
        ms_buffer_add_string(&out->text, terms.listed == terms.seen ? ",fini,full" : ",fini");
    ms_buffer_printf(&out->text, FIELD("O") "%" PRIu64 ",%" PRIu64 "\n", first,
                     MS_MAX(terms.first_above_one, 1));
    return MS_OK;
}
