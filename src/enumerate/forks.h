/* Stepping between equations and their ranks. Many equations of one size pass through the same few
 * places, so the counts at a place that is met again can be kept as a fork. */
#ifndef MS_ENUMERATE_FORKS_H
#define MS_ENUMERATE_FORKS_H

#include "base/array.h"
#include "base/map.h"
#include "enumerate/place.h"

/* Of one game, for any n. {0} is empty. It stops growing at some 20 MB, or if memory runs out. */
typedef struct {
    ms_map known;
    MS_ARRAY(mp_limb_t) limbs;
} ms_forks;

/* Fewer equations than this meet too few places again. */
enum { MS_EQUATIONS_FOR_FORKS = 2000 };

void ms_forks_clear(ms_forks *forks);

/* In both of these, `forks` may be NULL, which is quicker for a lone equation. */

/* Takes the choice under which equation number `rank` of this place lies, and returns it. The rank
 * becomes one within the new place. */
unsigned ms_step_towards(const ms_game *game, ms_forks *forks, ms_place *place, mpz_t rank,
                         mpz_t scratch);

/* Adds the equations that lie under the choices before this one. */
void ms_add_passed_over(const ms_game *game, ms_forks *forks, ms_place place, unsigned choice,
                        mpz_t rank, mpz_t scratch);

#endif
