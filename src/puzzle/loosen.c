/* Options are tried one by one, and then all together, dropping each that is not needed. */
#include "puzzle/loosen.h"

/* Single options are tried first and most often, so only the last place is used again. NULL if out
 * of memory. */
static const ms_looser_rules *looser_rules(ms_solver *solver, unsigned options) {
    ms_looser_rules **place = solver->looser;
    while (*place && (*place)->options != options &&
           place + 1 < solver->looser + MS_MOST_LOOSER_RULES)
        place++;
    if (*place && (*place)->options == options)
        return *place;
    ms_looser_rules *made = *place = *place ? *place : malloc(sizeof **place);
    if (made) {
        made->options = options;
        made->rules = solver->rules;
        made->go_together = ms_loosen_rules(&made->rules, options);
    }
    return made;
}

ms_status ms_try_options(const ms_trial *trial, unsigned options, bool *help) {
    const ms_looser_rules *looser = looser_rules(trial->solver, options);
    ms_problem problem;
    *help = false;
    if (!looser)
        return MS_FAIL_NO_MEMORY(trial->context);
    if (!looser->go_together)
        return MS_OK;
    MS_TRY(ms_pose(trial->context, &looser->rules, trial->puzzle, &trial->solver->other_board,
                   &problem));
    return trial->test(trial, &problem, help);
}

static ms_status find_one(const ms_trial *trial, unsigned candidates, unsigned *option) {
    bool helps = false;
    for (unsigned left = candidates; left && !helps; left &= left - 1) {
        MS_TRY(ms_try_options(trial, left & -left, &helps));
        *option = helps ? left & -left : 0;
    }
    return MS_OK;
}

ms_status ms_find_options(const ms_trial *trial, unsigned candidates, unsigned *options) {
    /* Inserting includes appending, and so is named only where that is not enough. */
    const unsigned later = candidates & (MS_TRICK_INSERT | MS_ALL_TWISTS);
    *options = 0;
    MS_TRY(find_one(trial, candidates & ~later, options));
    if (!*options)
        MS_TRY(find_one(trial, later, options));
    if (*options)
        return MS_OK;
    bool help = false;
    MS_TRY(ms_try_options(trial, candidates & MS_TRICK_BITS, &help));
    *options = help ? candidates & MS_TRICK_BITS : 0;
    for (unsigned left = *options; left; left &= left - 1) {
        const unsigned without = *options & ~(left & -left);
        MS_TRY(ms_try_options(trial, without, &help));
        *options = help ? without : *options;
    }
    return MS_OK;
}
