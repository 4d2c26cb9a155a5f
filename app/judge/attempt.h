/* A program's attempt at one test file, and the verdict on it. */
#ifndef APP_JUDGE_ATTEMPT_H
#define APP_JUDGE_ATTEMPT_H

#include "judge/run.h"
#include "judge/suite.h"

typedef enum { ACCEPTED, WRONG_ANSWER, WRONG_FORMAT, CRASHED, TOO_SLOW } verdict;

typedef struct {
    ms_text number; /* in the output */
    bool is_right;
} given_answer;

/* {0} is ready for use, and one attempt's memory serves the next. */
typedef struct {
    case_list cases;
    ms_buffer input, expected;
    run_record run;
    verdict verdict;
    char reason[160];
    MS_ARRAY(given_answer) answers; /* one for each case, if it has_answers */
    size_t first_wrong;             /* of those */
    bool has_stray_blanks;          /* at the ends of lines or of the output, which are forgiven */
} attempt;

static inline bool has_answers(const attempt *result) {
    return result->verdict == ACCEPTED || result->verdict == WRONG_ANSWER;
}

/* Runs the program on the attempt's cases, and fills in the rest. */
ms_status attempt_run(ms_context *context, const suite *tests, const program *solution,
                      attempt *result);
void attempt_free(attempt *result);

#endif
