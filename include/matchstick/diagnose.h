/* Which known mistake explains the wrong answers of someone's solution. */
#ifndef MATCHSTICK_DIAGNOSE_H
#define MATCHSTICK_DIAGNOSE_H

#include "count.h"

/* What a solution gave as the count for n matches, modulo `modulus`. */
typedef struct ms_reply {
    uint64_t n;
    uint64_t modulus;
    const char *answer; /* decimal digits, of any length, perhaps after a minus */
} ms_reply;

typedef enum ms_mistake {
    /* Mistakes about the rules. A diagnosis has at most one. */
    MS_MISTAKE_ZERO_ALLOWED = 1 << 0, /* for some letter */
    MS_MISTAKE_ZERO_LEFT_OUT = 1 << 1,
    MS_MISTAKE_LEADING_ZEROS = 1 << 2,
    MS_MISTAKE_DIGIT_MATCHES = 1 << 3,
    MS_MISTAKE_SIGN_MATCHES = 1 << 4,
    /* Mistakes in arithmetic. The second often causes the first. */
    MS_MISTAKE_OVERFLOW = 1 << 5,
    MS_MISTAKE_NO_REDUCTION = 1 << 6,
    /* An answer depends on earlier cases. Only a caller that runs the solution can find this. */
    MS_MISTAKE_STATE_KEPT = 1 << 7
} ms_mistake;

typedef struct ms_miscount {
    unsigned counted, right;
} ms_miscount;

typedef struct ms_diagnosis {
    unsigned mistakes; /* ms_mistake bits; 0 if none fits */
    /* The matches of each digit and of the signs. All are 0 but for those that are to blame, and
     * no digit is blamed where another would fit as well. */
    ms_miscount digits[MS_MAX_BASE], signs;
} ms_diagnosis;

#define MS_MAX_DIAGNOSED_N 2000

/* Finds the mistakes that account for every reply, right or wrong. Replies past MS_MAX_DIAGNOSED_N
 * are passed over. MS_NO if all are right, if no known mistake fits, or if they are too few to
 * tell.
 *
 * Give small n as well as large, and moduli of all sizes. Overflow shows best under large moduli
 * that a high power of two divides. A few hundred variants of the rules are tried, which takes
 * milliseconds for three letters and seconds for six. */
MS_API ms_status ms_diagnose(ms_context *context, const ms_game *game, const ms_reply *replies,
                             size_t count, ms_diagnosis *diagnosis);

/* Puts it in words, such as "the digit 7 is counted as 4 matches, not 3", with no newline. */
MS_API ms_status ms_write_diagnosis(ms_context *context, const ms_diagnosis *diagnosis,
                                    ms_sink sink);

#endif
