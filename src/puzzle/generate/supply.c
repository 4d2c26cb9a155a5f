/* The candidates are shuffled, and solved in that order. So each puzzle is as likely as any other,
 * none comes twice, and running out proves that no more exist. Rounds of candidates are shared
 * among threads.
 *
 * Where so few have any answer that this would take minutes, puzzles are made backwards from true
 * equations (backward.h). Whether they are decides what a seed gives, so the rounds, the steps that
 * they count and the limits (forecast.h) must never change.
 *
 * Counting those steps takes the whole search, and sifting is several times quicker. So while no
 * limit is near, rounds are run in haste: candidates are sifted, and the steps are estimated from a
 * sample. If a limit comes near, the supply goes back and counts them, and only then decides. */
#include "puzzle/generate/supply.h"

#include "base/memory.h"
#include "base/parallel.h"
#include "puzzle/generate/forecast.h"
#include "puzzle/generate/packed.h"
#include "puzzle/search/effort.h"

enum {
    STEPS_PER_TRY = 8, /* the shuffling and spelling, in the search's unit */
    STEPS_PER_BACKWARD_TRY = 16,
    STEPS_PER_JOB = 1 << 15,
    LEAST_SAMPLES = 128, /* in each doubling of the tries */
    MOST_TRIES_PER_SAMPLE = 64
};

void ms_supply_init(ms_supply *supply, const ms_candidates *candidates, ms_solver_pool *pool,
                    unsigned kind) {
    const ms_recipe *asked = &candidates->recipe->asked;
    *supply =
        (ms_supply){.recipe = candidates->recipe,
                    .candidates = candidates,
                    .pool = pool,
                    .kind = kind,
                    .shuffle = ms_shuffle_new(candidates->count, asked->all ? 0 : asked->seed),
                    .all = candidates->count};
    for (size_t i = 0; i < MS_MAX_THREADS; i++)
        if (pool->solvers[i])
            pool->solvers[i]->steps = 0;
}

void ms_supply_clear(ms_supply *supply) {
    ms_backward_free(supply->backward);
    ms_buffer_free(&supply->found);
    ms_buffer_free(&supply->decided);
}

/* ---- Offers, as text ----------------------------------------------------------------------- */

/* Its kinds in a byte, and then the solution. With no answers, it is of no kind yet. */
static void pack_offer(const ms_checked_recipe *recipe, const ms_solution *solution,
                       ms_buffer *text) {
    ms_buffer_add_char(text, (char)(solution->count ? ms_kinds_of(recipe, solution) : 0));
    ms_pack_solution(text, solution);
}

/* Returns its length. */
static size_t unpack_offer(const char *bytes, ms_offer *offer) {
    *offer = (ms_offer){bytes + 1, (ms_kinds)bytes[0]};
    return 1 + ms_packed_size(offer->puzzle);
}

/* ---- Rounds -------------------------------------------------------------------------------- */

/* Sets *exists to whether that gives a candidate. Going forward, `index` is shuffled already. */
static ms_status propose(const ms_supply *supply, ms_u128 index, const ms_job *job,
                         ms_solver *solver, char *text, bool *exists) {
    solver->steps += supply->backward ? STEPS_PER_BACKWARD_TRY : STEPS_PER_TRY;
    if (supply->backward)
        return ms_backward_try(job->context, supply->backward, solver, (uint64_t)index, text,
                               exists);
    ms_spell_candidate(supply->candidates, index, text);
    *exists = true;
    return MS_OK;
}

static bool is_wanted(const ms_supply *supply, ms_outcome outcome, const ms_solution *solution) {
    return outcome == MS_ACCEPTED && (ms_kinds_of(supply->recipe, solution) >> supply->kind & 1);
}

/* Its steps count for `weight` tries, and with no weight it is only sifted. A candidate that needs
 * a long search is passed on undecided, since it may not be needed. */
static ms_status try_one(const ms_supply *supply, ms_u128 index, unsigned weight, const ms_job *job,
                         ms_solver *solver, uint64_t *unfit) {
    const ms_checked_recipe *recipe = supply->recipe;
    char text[MS_CANDIDATE_SIZE];
    bool exists = false;
    ms_solution solution;
    ms_outcome outcome = MS_UNANSWERED;
    const uint64_t before = solver->steps;
    solver->counts_steps = weight > 0;
    MS_TRY(propose(supply, index, job, solver, text, &exists));
    if (exists && weight > 0)
        MS_TRY(ms_recipe_tries(job->context, recipe, solver, text, false, &solution, &outcome));
    else if (exists)
        MS_TRY(ms_recipe_sifts(job->context, recipe, solver, text,
                               ms_level_of_kind(recipe, supply->kind), false, &solution, &outcome));
    solver->steps = before + (solver->steps - before) * weight;
    *unfit += outcome == MS_UNFIT ? weight : 0;
    if (outcome == MS_UNDECIDED)
        pack_offer(supply->recipe, &(ms_solution){text}, job->text);
    else if (is_wanted(supply, outcome, &solution))
        pack_offer(supply->recipe, &solution, job->text);
    return MS_OK;
}

/* In haste, one try in so many is counted. It is a power of two. */
static unsigned tries_per_sample(const ms_supply *supply) {
    const unsigned most = (unsigned)MS_MIN(supply->tried / LEAST_SAMPLES, MOST_TRIES_PER_SAMPLE);
    return 1U << ms_bit_length(most / 2);
}

static ms_status try_job(void *argument, const ms_job *job) {
    ms_supply *supply = argument;
    ms_solver *solver = NULL;
    MS_TRY(ms_pool_solver(job->context, supply->pool, job->worker, &solver));
    const uint64_t start = job->index * supply->per_job;
    const uint64_t end = MS_MIN(supply->round_size, start + supply->per_job);
    const unsigned weight = supply->is_hasty ? tries_per_sample(supply) : 1;
    uint64_t unfit = 0;
    for (uint64_t run = start; run < end; run += MS_SHUFFLE_RUN) {
        const ms_u128 first = supply->tried + run;
        const size_t count = (size_t)MS_MIN(end - run, MS_SHUFFLE_RUN);
        ms_u128 shuffled[MS_SHUFFLE_RUN];
        if (!supply->backward)
            ms_shuffle_run(&supply->shuffle, first, count, shuffled);
        for (size_t i = 0; i < count; i++)
            MS_TRY(try_one(supply, supply->backward ? first + i : shuffled[i],
                           (first + i) & (weight - 1) ? 0 : weight, job, solver, &unfit));
    }
    supply->unfit += unfit;
    return MS_OK;
}

/* Several supplies may share the pool, so each takes its steps as soon as it has made them. */
static void take_steps(ms_supply *supply, ms_solver *solver) {
    if (solver) {
        supply->steps += solver->steps;
        solver->steps = 0;
    }
}

static uint64_t tries_per_job(const ms_supply *supply) {
    const double steps_each =
        supply->tried ? (double)supply->steps / (double)supply->tried : STEPS_PER_JOB;
    return (uint64_t)(STEPS_PER_JOB / steps_each) + 1;
}

/* Rounds grow by a rule that sees only steps, so the outcome is the same with any threads. */
static ms_status run_round(ms_context *context, ms_supply *supply) {
    enum { MOST_JOBS = 512 };
    supply->per_job = tries_per_job(supply);
    supply->round_size = (uint64_t)MS_MIN(ms_longest_round(supply), MOST_JOBS * supply->per_job);
    ms_buffer_empty(&supply->found);
    supply->offered = 0;
    MS_TRY(ms_parallel_quietly(context, ms_divide_up(supply->round_size, supply->per_job), try_job,
                               supply, ms_buffer_sink(&supply->found)));
    supply->tried += supply->round_size;
    for (size_t i = 0; i < MS_MAX_THREADS; i++)
        take_steps(supply, supply->pool->solvers[i]);
    return MS_OK;
}

/* Makes the long search. The offer stays of no kind unless it is wanted. */
static ms_status decide(ms_context *context, ms_supply *supply, ms_offer *offer) {
    ms_solver *solver = NULL;
    ms_solution solution;
    ms_outcome outcome = MS_UNANSWERED;
    MS_TRY(ms_pool_solver(context, supply->pool, 0, &solver));
    solver->counts_steps = true;
    MS_TRY(
        ms_recipe_tries(context, supply->recipe, solver, offer->puzzle, true, &solution, &outcome));
    take_steps(supply, solver);
    if (!is_wanted(supply, outcome, &solution))
        return MS_OK;
    ms_buffer_empty(&supply->decided);
    pack_offer(supply->recipe, &solution, &supply->decided);
    if (supply->decided.failed)
        return MS_FAIL_NO_MEMORY(context);
    unpack_offer(supply->decided.bytes, offer);
    return MS_OK;
}

/* ---- Looking ahead ------------------------------------------------------------------------- */

static ms_status refuse_if_hopeless(ms_context *context, double steps, const char *key) {
    if (steps <= MS_HOPELESS_STEPS)
        return MS_OK;
    return MS_ERROR(context, MS_REASON_HOPELESS, key, MS_VALUE("%.0e", steps),
                    MS_VALUE("%.0e", MS_HOPELESS_STEPS));
}

static ms_status refuse_if_slow(ms_context *context, const ms_supply *supply, uint64_t more) {
    return refuse_if_hopeless(context, ms_steps_for(supply, more), "generate.hopeless");
}

static bool is_sieved(const ms_supply *supply) {
    return !supply->backward &&
           ms_sieve_finds_all(&supply->recipe->sieve, supply->recipe->rules.most);
}

static ms_status run_ahead(ms_context *context, ms_supply *scout, uint64_t more) {
    while (!ms_is_surely_past_pilot(scout)) {
        if (scout->tried == scout->all)
            return MS_OK;
        MS_TRY(run_round(context, scout));
        for (ms_offer offer; scout->offered < scout->found.length; scout->kept++) {
            scout->offered += unpack_offer(scout->found.bytes + scout->offered, &offer);
            if (--more == 0)
                return MS_OK;
        }
    }
    return ms_is_surely_hopeless(scout, more) ? refuse_if_slow(context, scout, more) : MS_OK;
}

/* A set that is not balanced starts again if it turns, so the exact moment does not matter. A copy
 * of the supply runs on in haste, keeping every offer, to see whether that moment is sure to come.
 */
static ms_status refuse_if_doomed(ms_context *context, const ms_supply *supply, uint64_t more) {
    if (supply->recipe->asked.balance || !ms_may_turn(supply) || !is_sieved(supply) ||
        ms_steps_for(supply, more) <= MS_HOPELESS_STEPS)
        return MS_OK;
    ms_supply scout = *supply;
    scout.found = scout.decided = (ms_buffer){0};
    const ms_status status = run_ahead(context, &scout, more);
    ms_supply_clear(&scout);
    return status;
}

/* Haste that ends in counting again is wasted, unless the sieve made it far quicker. */
static bool is_worth_haste(const ms_supply *supply, uint64_t more) {
    return tries_per_sample(supply) > 1 &&
           (is_sieved(supply) || ms_steps_for(supply, more) <= MS_HOPELESS_STEPS);
}

/* Goes into haste, or out of it and back to where it began. */
static ms_status set_pace(ms_context *context, ms_supply *supply, uint64_t more) {
    const bool may_hurry =
        (supply->is_hasty || is_worth_haste(supply, more)) && !ms_is_near_a_limit(supply, more);
    if (!supply->is_hasty) {
        supply->exact = (ms_supply_mark){supply->tried, supply->steps, supply->unfit};
    } else if (!may_hurry) {
        MS_TRY(refuse_if_doomed(context, supply, more));
        supply->recount_until = supply->tried;
        supply->tried = supply->exact.tried;
        supply->steps = supply->exact.steps;
        supply->unfit = supply->exact.unfit;
    }
    supply->is_hasty = may_hurry;
    return MS_OK;
}

static ms_status look_ahead(ms_context *context, ms_supply *supply, uint64_t more) {
    if (supply->tried >= supply->recount_until)
        MS_TRY(set_pace(context, supply, more));
    if (supply->tried == 0 || supply->tried < supply->recount_until)
        return MS_OK;
    bool turned = false;
    if (ms_should_turn_early(supply, more))
        MS_TRY(ms_supply_turn(context, supply, &turned));
    if (turned)
        return MS_OK;
    const double tried = (double)supply->tried, tries = ms_tries_for(supply, more);
    if (ms_is_past_pilot(supply)) {
        MS_TRY(refuse_if_slow(context, supply, more));
        MS_TRY(ms_require_memory(context, 2 * MS_CANDIDATE_SIZE * (double)supply->kept *
                                              (tries / tried - 1)));
    }
    /* One kind cannot tell how far the whole set is. */
    return supply->recipe->asked.balance ? ms_progress_unchanged(context)
                                         : ms_progress(context, tried / tries);
}

static void pass_over_if_repeated(ms_supply *supply, ms_offer *offer) {
    if (offer->kinds && supply->is_hasty) {
        supply->hasty_offers++;
    } else if (offer->kinds && supply->hasty_offers > 0) {
        supply->hasty_offers--;
        offer->kinds = 0;
    }
}

ms_status ms_supply_next(ms_context *context, ms_supply *supply, uint64_t more, ms_offer *offer) {
    for (*offer = (ms_offer){0}; !offer->kinds;) {
        if (supply->offered < supply->found.length) {
            supply->offered += unpack_offer(supply->found.bytes + supply->offered, offer);
            MS_TRY(offer->kinds ? MS_OK : decide(context, supply, offer));
            pass_over_if_repeated(supply, offer);
            continue;
        }
        *offer = (ms_offer){0};
        MS_TRY(look_ahead(context, supply, more));
        if (supply->tried == supply->all)
            break;
        MS_TRY(run_round(context, supply));
    }
    return MS_OK;
}

ms_status ms_supply_turn(ms_context *context, ms_supply *supply, bool *turned) {
    *turned = false;
    if (!ms_may_turn(supply))
        return MS_OK;
    bool there_are_none = false;
    ms_backward *backward = ms_backward_new(
        supply->recipe, ms_sign_of_kind(supply->recipe, supply->kind), &there_are_none);
    if (!backward)
        return MS_FAIL_NO_MEMORY(context);
    *turned = there_are_none || ms_backward_can_try(backward);
    supply->stays_forward = !*turned;
    if (!*turned) {
        ms_backward_free(backward);
        return MS_OK;
    }
    ms_supply_clear(supply);
    ms_supply_init(supply, supply->candidates, supply->pool, supply->kind);
    supply->backward = backward;
    supply->all = there_are_none ? 0 : UINT64_MAX;
    return MS_OK;
}

static ms_status price(ms_context *context, ms_supply *supply, double work, uint64_t *per_job) {
    enum { PILOT_TRIES = 256 };
    while (supply->tried < MS_MIN(supply->all, PILOT_TRIES) && supply->steps < MS_PILOT_STEPS / 16)
        MS_TRY(run_round(context, supply));
    *per_job = tries_per_job(supply);
    return supply->tried == 0
               ? MS_OK
               : refuse_if_hopeless(context, (double)supply->steps / (double)supply->tried * work,
                                    "generate.hopeless-all");
}

ms_status ms_price_candidates(ms_context *context, const ms_candidates *candidates,
                              ms_solver_pool *pool, double work, uint64_t *per_job) {
    ms_supply supply;
    ms_supply_init(&supply, candidates, pool, 0);
    const ms_status status = price(context, &supply, work, per_job);
    ms_supply_clear(&supply);
    return status;
}
