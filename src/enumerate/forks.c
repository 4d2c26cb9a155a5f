/* A fork is the running totals of the equations under a place's choices, all equally wide. With
 * it a step is one addition or subtraction, where it was a sum over a column for every choice.
 *
 * In the store it is a limb for the mask of the choices that have any, a limb for the width, and
 * then the total through each of those choices. */
#include "enumerate/forks.h"

enum {
    MOST_PLACES = 1 << 17,
    MOST_LIMBS = 1 << 21,
    VISITS_WITHOUT = 3, /* a fork costs about as much as these; the map counts them */
    HEADER_LIMBS = 2
};
_Static_assert(GMP_NUMB_BITS >= MS_LETTER_SETS, "a limb has a bit for every choice");

typedef struct {
    uint64_t choices; /* 0 if there is no fork */
    size_t width;
    const mp_limb_t *totals;
} fork;

void ms_forks_clear(ms_forks *forks) {
    ms_map_free(&forks->known);
    MS_RELEASE(&forks->limbs);
}

/* Sets the ways under a choice. False if it breaks a rule outright. */
static bool count_choice(const ms_game *game, ms_place *place, unsigned choice, mpz_t ways) {
    if (!ms_step(game, place, choice))
        return false;
    ms_place_ways(game, *place, ways);
    return true;
}

static bool add_fork(const ms_game *game, ms_forks *forks, ms_place place, mpz_t scratch) {
    const unsigned count = ms_choice_count(game, place);
    ms_place_ways(game, place, scratch);
    const size_t width = mpz_size(scratch);
    if (width == 0 || !MS_RESERVE(&forks->limbs, HEADER_LIMBS + (count + 1) * width))
        return false;
    mp_limb_t *header = forks->limbs.items + forks->limbs.count, *total = header + HEADER_LIMBS;
    header[0] = 0;
    header[1] = width;
    mpn_zero(total, (mp_size_t)width);
    for (unsigned choice = 0; choice < count; choice++) {
        ms_place next = place;
        if (!count_choice(game, &next, choice, scratch) || mpz_sgn(scratch) == 0)
            continue;
        header[0] |= (mp_limb_t)1 << choice;
        mpn_add(total, total, (mp_size_t)width, mpz_limbs_read(scratch),
                (mp_size_t)mpz_size(scratch));
        total = memcpy(total + width, total, width * sizeof *total);
    }
    forks->limbs.count = (size_t)(total - forks->limbs.items);
    return true;
}

/* The start is met once for each equation, and a column's last digit has hardly any choice. */
static bool is_worth_a_fork(ms_place place) {
    const bool is_last_digit = place.waiting && !(place.waiting & (place.waiting - 1));
    return !place.at_start && !is_last_digit && place.held == (int32_t)place.held;
}

static fork find_fork(const ms_game *game, ms_forks *forks, ms_place place, mpz_t scratch) {
    if (!forks || !is_worth_a_fork(place))
        return (fork){0};
    const uint64_t key = (uint64_t)place.held << 32 | ms_place_key(place);
    const bool is_full = forks->known.count + 1 >= MOST_PLACES ||
                         forks->limbs.count >= MOST_LIMBS || forks->limbs.failed;
    uint32_t *known = is_full ? ms_map_find(&forks->known, key) : ms_map_at(&forks->known, key);
    if (known && *known == VISITS_WITHOUT && !is_full) {
        const size_t start = forks->limbs.count;
        *known = add_fork(game, forks, place, scratch) ? VISITS_WITHOUT + 1 + (uint32_t)start : 0;
    }
    if (known && *known < VISITS_WITHOUT)
        ++*known;
    if (!known || *known <= VISITS_WITHOUT)
        return (fork){0};
    const mp_limb_t *header = forks->limbs.items + (*known - VISITS_WITHOUT - 1);
    return (fork){header[0], (size_t)header[1], header + HEADER_LIMBS};
}

/* The rank is below the last total, and so no wider. */
static unsigned follow_fork(fork way, mpz_t rank) {
    const size_t size = mpz_size(rank), width = way.width;
    mp_limb_t *limbs = mpz_limbs_modify(rank, (mp_size_t)width);
    for (size_t i = size; i < width; i++)
        limbs[i] = 0;
    const mp_limb_t *total = way.totals;
    for (; mpn_cmp(limbs, total, (mp_size_t)width) >= 0; total += width)
        way.choices &= way.choices - 1;
    if (total > way.totals)
        mpn_sub_n(limbs, limbs, total - width, (mp_size_t)width);
    mpz_limbs_finish(rank, (mp_size_t)width);
    return ms_lowest_bit(way.choices);
}

unsigned ms_step_towards(const ms_game *game, ms_forks *forks, ms_place *place, mpz_t rank,
                         mpz_t scratch) {
    const fork way = find_fork(game, forks, *place, scratch);
    if (way.choices) {
        const unsigned choice = follow_fork(way, rank);
        ms_step(game, place, choice);
        return choice;
    }
    for (uint64_t choices = ms_open_choices(game, *place);; choices &= choices - 1) {
        const unsigned choice = ms_lowest_bit(choices);
        ms_place next = *place;
        const bool is_last = !(choices & (choices - 1));
        if (is_last ? !ms_step(game, &next, choice) : !count_choice(game, &next, choice, scratch))
            continue;
        if (is_last || mpz_cmp(rank, scratch) < 0) {
            *place = next;
            return choice;
        }
        mpz_sub(rank, rank, scratch);
    }
}

void ms_add_passed_over(const ms_game *game, ms_forks *forks, ms_place place, unsigned choice,
                        mpz_t rank, mpz_t scratch) {
    uint64_t earlier = ms_open_choices(game, place) & ((UINT64_C(1) << choice) - 1);
    const fork way = earlier ? find_fork(game, forks, place, scratch) : (fork){0};
    const size_t passed = ms_count_bits(way.choices & earlier);
    if (passed > 0) {
        mpz_t total;
        mpz_add(rank, rank,
                mpz_roinit_n(total, way.totals + (passed - 1) * way.width, (mp_size_t)way.width));
    }
    for (; earlier && !way.choices; earlier &= earlier - 1) {
        ms_place next = place;
        if (count_choice(game, &next, ms_lowest_bit(earlier), scratch))
            mpz_add(rank, rank, scratch);
    }
}
