/* The keys of the sentences in which the page words a failure. */
#include "calls.h"

static const struct {
    ms_reason reason;
    const char *name;
} NAMES[] = {
    {MS_REASON_FALSE, "false"},
    {MS_REASON_BREAKS_RULES, "breaks-rules"},
    {MS_REASON_NO_ANSWER, "no-answer"},
    {MS_REASON_TOO_FEW, "too-few"},
    {MS_REASON_CHARACTER, "character"},
    {MS_REASON_EMPTY, "empty"},
    {MS_REASON_NUMBER_MISSING, "number-missing"},
    {MS_REASON_SIGN_MISSING, "sign-missing"},
    {MS_REASON_EQUALS_MISSING, "equals-missing"},
    {MS_REASON_LETTER_MISSING, "letter-missing"},
    {MS_REASON_SECOND_EQUALS, "second-equals"},
    {MS_REASON_ONLY_SUMS, "only-sums"},
    {MS_REASON_SPACE_IN_NUMBER, "space-in-number"},
    {MS_REASON_NOT_A_DIGIT, "not-a-digit"},
    {MS_REASON_LEADING_ZERO, "leading-zero"},
    {MS_REASON_AMBIGUOUS_NUMBER, "ambiguous-number"},
    {MS_REASON_FRACTION, "fraction"},
    {MS_REASON_NEGATIVE, "negative"},
    {MS_REASON_TOO_SMALL, "too-small"},
    {MS_REASON_BACKWARDS, "backwards"},
    {MS_REASON_BAD_GLYPH, "bad-glyph"},
    {MS_REASON_SAME_SHAPE, "same-shape"},
    {MS_REASON_UNKNOWN_NAME, "unknown-name"},
    {MS_REASON_CONFLICT, "conflict"},
    {MS_REASON_BAD_COST, "bad-cost"},
    {MS_REASON_TOO_LARGE, "too-large"},
    {MS_REASON_TOO_LONG, "too-long"},
    {MS_REASON_NEEDS_MEMORY, "needs-memory"},
    {MS_REASON_HOPELESS, "hopeless"},
    {MS_REASON_NEEDS_FLINT, "needs-flint"},
    {MS_REASON_LONG_RECURRENCE, "needs-flint"},
    {MS_REASON_NO_MEMORY, "needs-memory"},
    {MS_REASON_INTERNAL, "internal"},
};

const char *reason_name(ms_reason reason) {
    for (size_t i = 0; i < MS_LENGTH(NAMES); i++)
        if (NAMES[i].reason == reason)
            return NAMES[i].name;
    return "invalid";
}
