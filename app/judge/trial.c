/* Files are tried until one fails. After a wrong answer the rest are tried too, since a cause must
 * explain them all. Each search after the first failure has a few time limits to spend. */
#include "judge/trial.h"

static bool is_smaller(ms_query a, ms_query b) {
    return a.n < b.n || (a.n == b.n && a.modulus < b.modulus);
}

static ms_status remember_answer(trial *test, ms_query asked, given_answer given) {
    enum { MOST_ANSWERS = 200000 };
    if (!given.is_right &&
        (!test->smallest_wrong.modulus || is_smaller(asked, test->smallest_wrong)))
        test->smallest_wrong = asked;
    if (test->replies.count >= (given.is_right ? MOST_ANSWERS / 2 : MOST_ANSWERS))
        return MS_OK;
    if (!MS_RESERVE(&test->texts, 1))
        return MS_FAIL_NO_MEMORY(test->context);
    char *text = strndup(given.number.bytes, given.number.length);
    test->texts.items[test->texts.count++] = text;
    MS_PUSH(&test->replies, (ms_reply){asked.n, asked.modulus, text});
    return text && !test->replies.failed ? MS_OK : MS_FAIL_NO_MEMORY(test->context);
}

void trial_draft(trial *test, const ms_query *cases, size_t count) {
    MS_EMPTY(&test->latest.cases);
    for (size_t i = 0; i < count; i++)
        MS_PUSH(&test->latest.cases, cases[i]);
}

ms_status trial_attempt(trial *test) {
    attempt *latest = &test->latest;
    MS_TRY(ms_progress_unchanged(test->context));
    MS_TRY(attempt_run(test->context, test->tests, test->solution, latest));
    for (size_t i = 0; has_answers(latest) && i < latest->cases.count; i++)
        MS_TRY(remember_answer(test, latest->cases.items[i], latest->answers.items[i]));
    return MS_OK;
}

void trial_keep_latest(trial *test) {
    const attempt spare = test->failure;
    test->failure = test->latest;
    test->latest = spare;
}

static void start_search(trial *test) {
    enum { TIME_LIMITS = 5, LEAST_SECONDS = 3 };
    test->deadline =
        seconds_now() + MS_MAX(TIME_LIMITS * test->solution->time_limit, LEAST_SECONDS);
}

static bool wants_more_files(const trial *test) {
    return test->failure.verdict == ACCEPTED ||
           (test->failure.verdict == WRONG_ANSWER && seconds_now() < test->deadline);
}

static ms_status try_files(trial *test) {
    const size_t count = test->tests->files.count;
    for (size_t i = 0; i < count && wants_more_files(test); i++) {
        progress_through_input((double)i / (double)count, false);
        trial_draft(test, test->tests->files.items[i].items, test->tests->files.items[i].count);
        MS_TRY(trial_attempt(test));
        test->slowest = MS_MAX(test->slowest, test->latest.run.end.seconds);
        test->has_stray_blanks |= test->latest.has_stray_blanks;
        if (test->failure.verdict == ACCEPTED && test->latest.verdict != ACCEPTED) {
            trial_keep_latest(test);
            start_search(test);
        }
    }
    return MS_OK;
}

ms_status trial_run(trial *test) {
    MS_TRY(try_files(test));
    if (test->failure.verdict == ACCEPTED)
        return MS_OK;
    progress_through_input(-1, false);
    start_search(test);
    MS_TRY(shrink_failure(test));
    return test->failure.verdict == WRONG_ANSWER ? find_cause(test) : MS_OK;
}

void trial_free(trial *test) {
    attempt_free(&test->failure);
    attempt_free(&test->latest);
    for (size_t i = 0; i < test->texts.count; i++)
        free(test->texts.items[i]);
    MS_RELEASE(&test->texts);
    MS_RELEASE(&test->replies);
}
