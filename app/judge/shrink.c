/* Shrinks a failing input: fewer cases first, then a smaller n, then a smaller m. Failures need not
 * be monotonic, so this finds a small input, which may not be the smallest there is. */
#include "judge/trial.h"

/* Keeps the draft if it fails in the same way. */
static ms_status try_draft(trial *test, bool *kept) {
    *kept = false;
    if (seconds_now() >= test->deadline)
        return MS_OK;
    MS_TRY(trial_attempt(test));
    *kept = test->latest.verdict == test->failure.verdict;
    if (*kept)
        trial_keep_latest(test);
    return MS_OK;
}

/* Drops halves, then quarters, and so on down to single cases. */
static ms_status drop_cases(trial *test) {
    const case_list *cases = &test->failure.cases;
    const size_t fewest = MS_MAX(test->tests->bounds.t.least, 1);
    for (size_t size = cases->count; size > 1;) {
        size = (size + 1) / 2;
        for (size_t start = 0; start < cases->count && seconds_now() < test->deadline;) {
            bool kept = false;
            if (cases->count - MS_MIN(size, cases->count - start) >= fewest) {
                trial_draft(test, cases->items, start);
                for (size_t i = start + size; i < cases->count; i++)
                    MS_PUSH(&test->latest.cases, cases->items[i]);
                MS_TRY(try_draft(test, &kept));
            }
            start += kept ? 0 : size;
        }
    }
    return MS_OK;
}

static uint64_t *value_in(ms_query *query, bool is_n) {
    return is_n ? &query->n : &query->modulus;
}

/* Lowers the n or the m of one case. It tries the lowest values one by one, and then bisects. */
static ms_status lower_value(trial *test, size_t index, bool is_n, bool *lowered) {
    enum { ONE_BY_ONE = 24 };
    const case_list *cases = &test->failure.cases;
    const uint64_t least = is_n ? test->tests->bounds.n.least : test->tests->bounds.m.least;
    uint64_t untried = least, failing = *value_in(&cases->items[index], is_n);
    while (untried < failing && seconds_now() < test->deadline) {
        const uint64_t value =
            untried + (untried - least < ONE_BY_ONE ? 0 : (failing - untried) / 2);
        bool kept = false;
        trial_draft(test, cases->items, cases->count);
        if (!test->latest.cases.failed)
            *value_in(&test->latest.cases.items[index], is_n) = value;
        MS_TRY(try_draft(test, &kept));
        *lowered |= kept;
        if (kept)
            failing = value;
        else
            untried = value + 1;
    }
    return MS_OK;
}

static ms_status lower_values(trial *test, bool is_n, bool *lowered) {
    for (size_t i = test->failure.cases.count; i-- > 0;)
        MS_TRY(lower_value(test, i, is_n, lowered));
    return MS_OK;
}

ms_status shrink_failure(trial *test) {
    enum { MOST_ROUNDS = 3 };
    /* A later file may have had a smaller wrong case, and most are wrong on their own too. */
    if (test->failure.verdict == WRONG_ANSWER) {
        bool kept = false;
        trial_draft(test, &test->smallest_wrong, 1);
        MS_TRY(try_draft(test, &kept));
    }
    bool lowered = true;
    for (unsigned round = 0; lowered && round < MOST_ROUNDS; round++) {
        lowered = false;
        MS_TRY(drop_cases(test));
        MS_TRY(lower_values(test, true, &lowered));
        MS_TRY(lower_values(test, false, &lowered));
    }
    return MS_OK;
}
