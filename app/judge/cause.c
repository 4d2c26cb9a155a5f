/* State kept between cases is found by experiment. The library finds the other mistakes, from all
 * the answers that the program has given. */
#include "judge/trial.h"

/* What the latest attempt says about one of its cases; NULL if it gave no answers. */
static const given_answer *latest_answer(const trial *test, size_t index) {
    return has_answers(&test->latest) ? &test->latest.answers.items[index] : NULL;
}

static bool is_the_wrong_answer(const trial *test, const given_answer *given) {
    const ms_text wrong = test->failure.answers.items[test->failure.first_wrong].number;
    return given && ms_text_equals(given->number, wrong);
}

/* Whether the case is always right when it comes first, and always wrong in the same way where it
 * stood. A program that errs at random is neither. */
static ms_status depends_on_place(trial *test, bool *depends) {
    enum { REPEATS = 3 };
    const case_list *cases = &test->failure.cases;
    const size_t wrong = test->failure.first_wrong;
    *depends = wrong > 0;
    for (unsigned i = 0; *depends && i < REPEATS; i++) {
        trial_draft(test, &cases->items[wrong], 1);
        MS_TRY(trial_attempt(test));
        const given_answer *alone = latest_answer(test, 0);
        *depends = alone && alone->is_right;
        trial_draft(test, cases->items, cases->count);
        MS_TRY(trial_attempt(test));
        *depends &= is_the_wrong_answer(test, latest_answer(test, wrong));
    }
    return MS_OK;
}

/* Whether its answer changes with the cases before it, and not merely with their number. */
static ms_status depends_on_earlier_cases(trial *test, bool *depends) {
    const contest_bounds *bounds = &test->tests->bounds;
    const size_t wrong = test->failure.first_wrong;
    const ms_query stand_ins[] = {test->failure.cases.items[wrong],
                                  {bounds->n.least, bounds->m.least, NULL},
                                  {bounds->n.most, bounds->m.most, NULL}};
    *depends = false;
    for (size_t i = 0; !*depends && i < MS_LENGTH(stand_ins); i++) {
        trial_draft(test, test->failure.cases.items, test->failure.cases.count);
        for (size_t earlier = 0; !test->latest.cases.failed && earlier < wrong; earlier++)
            test->latest.cases.items[earlier] = stand_ins[i];
        MS_TRY(trial_attempt(test));
        const given_answer *given = latest_answer(test, wrong);
        *depends = given && !is_the_wrong_answer(test, given);
    }
    return MS_OK;
}

/* Whether any case at all spoils those after it, as when it uses up what was set once. */
static ms_status is_right_only_at_first(trial *test, bool *is_so) {
    enum { COPIES = 3 };
    const ms_query wrong = test->failure.cases.items[test->failure.first_wrong];
    *is_so = test->tests->bounds.t.most >= COPIES;
    trial_draft(test, (ms_query[COPIES]){wrong, wrong, wrong}, COPIES);
    if (*is_so)
        MS_TRY(trial_attempt(test));
    for (size_t i = 1; *is_so && i < COPIES; i++)
        *is_so = latest_answer(test, i) && !latest_answer(test, i)->is_right;
    return MS_OK;
}

static ms_status keeps_state(trial *test, bool *keeps) {
    MS_TRY(depends_on_place(test, keeps));
    if (!*keeps)
        return MS_OK;
    MS_TRY(depends_on_earlier_cases(test, keeps));
    return *keeps ? MS_OK : is_right_only_at_first(test, keeps);
}

ms_status find_cause(trial *test) {
    bool keeps = false;
    MS_TRY(keeps_state(test, &keeps));
    if (keeps) {
        test->diagnosis.mistakes = MS_MISTAKE_STATE_KEPT;
        return MS_OK;
    }
    const ms_status status = ms_diagnose(test->context, test->tests->game, test->replies.items,
                                         test->replies.count, &test->diagnosis);
    return status == MS_NO ? MS_OK : status;
}
