/* A diagnosis in words: a clause for each mistake. */
#include "base/buffer.h"
#include "notation/glyphs.h"

static void add_clause_if(ms_buffer *text, bool applies, const char *clause) {
    if (applies)
        ms_buffer_printf(text, "%s%s", text->length ? "; " : "", clause);
}

static void add_miscount(ms_buffer *text, const char *subject, ms_miscount matches) {
    add_clause_if(text, true, subject);
    ms_buffer_printf(text, " counted as %u match%s, not %u", matches.counted,
                     matches.counted == 1 ? "" : "es", matches.right);
}

static void add_digits(ms_buffer *text, const ms_miscount *digits) {
    const size_t before = text->length;
    for (unsigned digit = 0; digit < MS_MAX_BASE; digit++)
        if (digits[digit].counted != digits[digit].right)
            add_miscount(text, MS_VALUE("the digit %c is", ms_digit_symbol(digit)), digits[digit]);
    add_clause_if(text, text->length == before, "some digit has a wrong number of matches");
}

ms_status ms_write_diagnosis(ms_context *context, const ms_diagnosis *diagnosis, ms_sink sink) {
    const unsigned mistakes = diagnosis->mistakes;
    const bool overflows = mistakes & MS_MISTAKE_OVERFLOW;
    const bool lacks_reduction = mistakes & MS_MISTAKE_NO_REDUCTION;
    ms_buffer text = {0};
    add_clause_if(&text, mistakes & MS_MISTAKE_ZERO_ALLOWED,
                  "zero is allowed, but every number must be positive");
    add_clause_if(&text, mistakes & MS_MISTAKE_ZERO_LEFT_OUT,
                  "zero is left out, but any number may be 0");
    add_clause_if(&text, mistakes & MS_MISTAKE_LEADING_ZEROS,
                  "numbers with leading zeros are counted");
    if (mistakes & MS_MISTAKE_DIGIT_MATCHES)
        add_digits(&text, diagnosis->digits);
    if (mistakes & MS_MISTAKE_SIGN_MATCHES)
        add_miscount(&text, "the signs are", diagnosis->signs);
    add_clause_if(&text, overflows && !lacks_reduction,
                  "overflow: a sum or a product is too large for its integer type");
    add_clause_if(&text, overflows && lacks_reduction,
                  "a missing reduction: sums that are not taken modulo m grow until they overflow");
    add_clause_if(&text, lacks_reduction && !overflows,
                  "a missing reduction: the answers are right modulo m, but not from 0 to m-1");
    add_clause_if(
        &text, mistakes & MS_MISTAKE_STATE_KEPT,
        "state kept between cases: the failing case is answered right when it comes first");
    return ms_buffer_send(context, MS_OK, &text, sink);
}
