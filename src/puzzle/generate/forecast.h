/* What the rest of a supply will cost, judged from its tries so far, and the limits on that. What a
 * seed gives depends on them, so they must never change. */
#ifndef MS_PUZZLE_GENERATE_FORECAST_H
#define MS_PUZZLE_GENERATE_FORECAST_H

#include "puzzle/generate/supply.h"

enum { MS_PILOT_STEPS = 1 << 27 }; /* by when the rate of success is judged */

/* The most tries in its next round. */
ms_u128 ms_longest_round(const ms_supply *supply);

/* The tries in all, by the time that `more` offers are kept, and the steps still to go by then. */
double ms_tries_for(const ms_supply *supply, uint64_t more);
double ms_steps_for(const ms_supply *supply, uint64_t more);

bool ms_is_past_pilot(const ms_supply *supply);

/* Whether going backward could help, and whether to try that before going on is hopeless. */
bool ms_may_turn(const ms_supply *supply);
bool ms_should_turn_early(const ms_supply *supply, uint64_t more);

/* These two allow for the error in steps that were estimated in haste. The first says that the
 * supply might turn or be refused by the end of its next round. The second says that it would
 * surely have been found hopeless by now, at a time when it might turn. */
bool ms_is_near_a_limit(const ms_supply *supply, uint64_t more);
bool ms_is_surely_hopeless(const ms_supply *supply, uint64_t more);

/* Whether it has come far enough for the second to be true. */
bool ms_is_surely_past_pilot(const ms_supply *supply);

#endif
