/* Rates are taken to stay as they have been. An estimate is put to the same tests as a count, after
 * it has been pushed to the edge of its error. */
#include "puzzle/generate/forecast.h"

#include "puzzle/search/effort.h"

enum {
    BACKWARD_PILOT_STEPS = 1 << 29,
    SHORT_PILOT_STEPS = 1 << 22, /* for one kind among several */
    FIRST_ROUND = 4,
    ROUND_SHARE = 4, /* a round adds at most this part of the tries before it */
    MANY_TRIES = 1 << 18
};

ms_u128 ms_longest_round(const ms_supply *supply) {
    return MS_MIN(FIRST_ROUND + supply->tried / ROUND_SHARE, supply->all - supply->tried);
}

/* With no success yet, only trying them all is sure to end. */
double ms_tries_for(const ms_supply *supply, uint64_t more) {
    const double kept = (double)supply->kept, all = (double)supply->all;
    return kept > 0 ? MS_MIN(all, (double)supply->tried * (double)(supply->kept + more) / kept)
                    : all;
}

static double steps_until(const ms_supply *supply, double tries) {
    return (double)supply->steps / (double)supply->tried * (tries - (double)supply->tried);
}

double ms_steps_for(const ms_supply *supply, uint64_t more) {
    return steps_until(supply, ms_tries_for(supply, more));
}

bool ms_is_past_pilot(const ms_supply *supply) {
    return supply->steps > (supply->backward ? BACKWARD_PILOT_STEPS : MS_PILOT_STEPS);
}

/* It only helps where the trouble is that candidates have no answer. */
bool ms_may_turn(const ms_supply *supply) {
    return !supply->backward && !supply->stays_forward && !supply->recipe->asked.all &&
           supply->recipe->reader == &ms_decimal_reader &&
           (supply->unfit + supply->kept) * (ms_u128)10 < supply->tried;
}

/* A balanced set asks for rare kinds on purpose, such as long products. It does not wait until they
 * are hopeless, unless trying every candidate is within reach and would show how many there are. */
bool ms_should_turn_early(const ms_supply *supply, uint64_t more) {
    return supply->recipe->asked.balance && supply->steps > SHORT_PILOT_STEPS &&
           ms_steps_for(supply, more) > MS_PILOT_STEPS / 4.0 &&
           steps_until(supply, (double)supply->all) > BACKWARD_PILOT_STEPS;
}

/* ---- Estimates ----------------------------------------------------------------------------- */

/* The factor within which an estimate is trusted. It rests on hundreds of samples, and after many
 * tries on thousands. Besides, counted rounds end at other tries than hasty ones. */
static double doubt(const ms_supply *supply) {
    const double margin = supply->tried < MANY_TRIES ? 2 : 1.25;
    return margin * (1 + 1.0 / ROUND_SHARE + FIRST_ROUND / (double)supply->tried);
}

/* A supply with `factor` times the steps, and as many times fewer candidates that are unfit. */
static void skew(ms_supply *skewed, const ms_supply *supply, double factor) {
    *skewed = (ms_supply){.recipe = supply->recipe,
                          .backward = supply->backward,
                          .stays_forward = supply->stays_forward,
                          .tried = supply->tried,
                          .all = supply->all,
                          .steps = (uint64_t)((double)supply->steps * factor),
                          .unfit = (uint64_t)((double)supply->unfit / factor),
                          .kept = supply->kept};
}

static bool is_hopeless(const ms_supply *supply, uint64_t more) {
    return ms_is_past_pilot(supply) && ms_steps_for(supply, more) > MS_HOPELESS_STEPS;
}

bool ms_is_near_a_limit(const ms_supply *supply, uint64_t more) {
    const ms_recipe *asked = &supply->recipe->asked;
    ms_supply worst;
    skew(&worst, supply, doubt(supply));
    if (asked->balance) /* the other kinds may leave it their shares */
        more = asked->count - supply->kept;
    return (ms_should_turn_early(&worst, more) && ms_may_turn(&worst)) || is_hopeless(&worst, more);
}

bool ms_is_surely_hopeless(const ms_supply *supply, uint64_t more) {
    ms_supply best;
    skew(&best, supply, 1 / doubt(supply));
    return is_hopeless(&best, more) && ms_may_turn(&best);
}

bool ms_is_surely_past_pilot(const ms_supply *supply) {
    ms_supply best;
    skew(&best, supply, 1 / doubt(supply));
    return ms_is_past_pilot(&best);
}
