/* A recipe's puzzles of one kind, in a seed's order, and what the rest of them will cost. */
#ifndef MS_PUZZLE_GENERATE_SUPPLY_H
#define MS_PUZZLE_GENERATE_SUPPLY_H

#include "puzzle/generate/backward.h"
#include "puzzle/generate/candidates.h"
#include "puzzle/generate/kinds.h"
#include "puzzle/generate/shuffle.h"

/* The most that is held for a chosen puzzle. */
enum { MS_MOST_KEPT_BYTES = MS_CANDIDATE_SIZE + 1 };

/* How far a supply has come. */
typedef struct {
    ms_u128 tried;
    uint64_t steps, unfit;
} ms_supply_mark;

typedef struct {
    const ms_checked_recipe *recipe;
    const ms_candidates *candidates;
    ms_solver_pool *pool;
    unsigned kind;
    ms_shuffle shuffle;
    ms_backward *backward; /* in place of the shuffle, unless it is NULL */
    bool stays_forward;    /* since it cannot go backward */

    ms_u128 tried, all;
    uint64_t steps, round_size, per_job;
    _Atomic uint64_t unfit;
    uint64_t kept; /* of its offers; the caller counts them */

    /* In haste, the steps and the unfit are only estimated. */
    bool is_hasty;
    ms_supply_mark exact;  /* where the haste began */
    uint64_t hasty_offers; /* made since then, which a recount passes over */
    ms_u128 recount_until;

    ms_buffer found; /* the last round's offers */
    size_t offered;  /* how far they have been read */
    ms_buffer decided;
} ms_supply;

/* It lasts until the next. */
typedef struct {
    const char *puzzle; /* packed with its answers; NULL once there are no more */
    ms_kinds kinds;
} ms_offer;

void ms_supply_init(ms_supply *supply, const ms_candidates *candidates, ms_solver_pool *pool,
                    unsigned kind);
void ms_supply_clear(ms_supply *supply);

/* Fails with MS_REASON_HOPELESS if keeping `more` offers would take too long. Going forward, no
 * puzzle is offered twice. Call it under the default rounding. */
ms_status ms_supply_next(ms_context *context, ms_supply *supply, uint64_t more, ms_offer *offer);

/* Starts again with puzzles that are made backwards, if that can help. */
ms_status ms_supply_turn(ms_context *context, ms_supply *supply, bool *turned);

/* Finds the steps that a candidate takes on average, and refuses if `work` of them are too many. */
ms_status ms_price_candidates(ms_context *context, const ms_candidates *candidates,
                              ms_solver_pool *pool, double work, uint64_t *per_job);

#endif
