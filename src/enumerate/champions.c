/* Take the units column off the best equation. What is left must be the best way to finish from the
 * node that the column leads to, with the matches that it leaves: any better one would make the
 * whole better. So each node and number of matches has a champion, made of one column and an
 * earlier champion.
 *
 * The candidates for it are the columns that give the first letter its best length. They are
 * thinned out in the order of `list --sort`: by the first letter's upper digits, then by its digit
 * in this column, then by the next letter likewise. Champions are found only when a candidate needs
 * them, and so most never are. */
#include "enumerate/champions.h"

#include "base/memory.h"
#include "base/word.h"
#include "enumerate/lengths.h"
#include "enumerate/numerals.h"

typedef struct {
    ms_numeral of[MS_MAX_NUMBERS]; /* each letter's digits, from this column up */
} champion;

typedef struct {
    uint32_t node, matches;
} position;

/* A column whose digits are being chosen. The sum and the matches are those still to be made. */
typedef struct {
    position onward;
    int sum, matches;
    unsigned nonzero;
} candidate;

struct ms_champions {
    const ms_game *game;
    ms_route_map map;
    ms_length_table lengths;
    uint32_t *places; /* of each position's champion in `found`; 0 is the finish's, and "not yet" */
    MS_ARRAY(champion) found;
    ms_numerals numerals;
    MS_ARRAY(candidate) candidates;
    MS_ARRAY(position) wanted; /* a stack, since columns are too many for recursion */
};

static uint32_t *place_of(const ms_champions *all, position at) {
    return &all->places[at.node * all->lengths.width + at.matches];
}

static bool is_found(const ms_champions *all, position at) {
    return at.node == MS_FINISHED || *place_of(all, at) != 0;
}

static ms_numeral digits_at(const ms_champions *all, position at, unsigned letter) {
    return all->found.items[*place_of(all, at)].of[letter];
}

static void gather_candidates(ms_champions *all, position at) {
    const ms_direction direction = all->lengths.direction;
    const ms_merit best = ms_merits_of(&all->lengths, at.node)[at.matches];
    all->candidates.count = 0;
    for (const ms_route *route = ms_routes_begin(&all->map, at.node);
         route < ms_routes_end(&all->map, at.node); route++) {
        if (route->keeps_first_letter == (best == MS_NO_LENGTH + direction))
            continue; /* the first letter must end here just if its best length is 1 */
        const ms_merit *onward = ms_merits_of(&all->lengths, route->target);
        for (const ms_tally *tally = route->begin;
             tally < route->end && tally->matches <= at.matches; tally++) {
            const uint32_t left = at.matches - tally->matches;
            if (ms_merit_by(route->keeps_first_letter, direction, onward[left]) == best)
                MS_PUSH(&all->candidates, (candidate){{route->target, left},
                                                      route->sum,
                                                      (int)tally->matches,
                                                      route->nonzero});
        }
    }
}

static ms_numeral keep_best_upper_digits(ms_champions *all, unsigned letter) {
    candidate *candidates = all->candidates.items;
    ms_numeral best = digits_at(all, candidates->onward, letter);
    size_t kept = 0;
    for (size_t i = 0; i < all->candidates.count; i++) {
        const ms_numeral upper = digits_at(all, candidates[i].onward, letter);
        const int lead = all->lengths.direction * ms_compare_numerals(&all->numerals, upper, best);
        if (lead > 0) {
            best = upper;
            kept = 0;
        }
        if (lead >= 0)
            candidates[kept++] = candidates[i];
    }
    all->candidates.count = kept;
    return best;
}

static bool can_make(const ms_column *column, int sum, int matches) {
    const int at = sum - column->least_sum;
    if (at < 0 || at >= column->sums)
        return false;
    const ms_tally *tally = column->tallies + column->starts[at];
    const ms_tally *end = column->tallies + column->starts[at + 1];
    while (tally < end && (int)tally->matches < matches)
        tally++;
    return tally < end && (int)tally->matches == matches;
}

/* Gives the letter a digit, and keeps the candidates whose later letters can then make up the rest
 * of the column. If there are none, nothing changes. */
static bool try_digit(ms_champions *all, unsigned letter, unsigned later_letters, unsigned digit) {
    const ms_checked_rules *rules = &all->game->rules;
    size_t kept = 0;
    for (size_t i = 0; ms_is_usable(rules, digit) && i < all->candidates.count; i++) {
        candidate next = all->candidates.items[i];
        next.sum -= rules->pattern.letters[letter].coefficient * (int)digit;
        next.matches -= (int)(rules->pattern.letters[letter].uses * rules->digit_matches[digit]);
        const ms_column *rest = ms_column_of(&all->game->automaton.columns, later_letters,
                                             next.nonzero & later_letters);
        if ((digit > 0 || !(next.nonzero >> letter & 1)) && can_make(rest, next.sum, next.matches))
            all->candidates.items[kept++] = next;
    }
    all->candidates.count = kept ? kept : all->candidates.count;
    return kept > 0;
}

static unsigned keep_best_digit(ms_champions *all, unsigned letter, unsigned later_letters) {
    for (unsigned choice = 0;; choice++) {
        const unsigned digit =
            ms_preferred_digit(all->lengths.direction, all->game->rules.pattern.base, choice);
        if (try_digit(all, letter, later_letters, digit))
            return digit;
    }
}

static void crown(ms_champions *all, position at) {
    champion winner = {{MS_NO_DIGITS}};
    for (unsigned letters = all->map.nodes.items[at.node].letters; letters;) {
        const unsigned letter = ms_lowest_bit(letters);
        letters &= letters - 1;
        const ms_numeral upper = keep_best_upper_digits(all, letter);
        winner.of[letter] =
            ms_append_digit(&all->numerals, upper, keep_best_digit(all, letter, letters));
    }
    *place_of(all, at) = (uint32_t)all->found.count;
    MS_PUSH(&all->found, winner);
}

/* Crowns the champion of the position on top of the stack, or stacks those that it waits for. */
static void advance(ms_champions *all) {
    const size_t depth = all->wanted.count;
    const position at = all->wanted.items[depth - 1];
    if (is_found(all, at)) {
        all->wanted.count--;
        return;
    }
    gather_candidates(all, at);
    for (size_t i = 0; i < all->candidates.count; i++)
        if (!is_found(all, all->candidates.items[i].onward))
            MS_PUSH(&all->wanted, all->candidates.items[i].onward);
    if (all->wanted.count == depth && !all->wanted.failed && !all->candidates.failed)
        crown(all, at);
}

static ms_status find_champion(ms_context *context, ms_champions *all, position goal) {
    enum { STEPS_PER_REPORT = 1 << 12 };
    uint32_t reached = 0; /* champions are crowned from few matches to many, by and large */
    MS_PUSH(&all->wanted, goal);
    for (size_t step = 1;; step++) {
        if (all->wanted.failed || all->candidates.failed || all->found.failed ||
            all->numerals.failed)
            return MS_FAIL_NO_MEMORY(context);
        if (all->wanted.count == 0)
            return MS_OK;
        const position at = all->wanted.items[all->wanted.count - 1];
        advance(all);
        if (is_found(all, at))
            reached = MS_MAX(reached, at.matches);
        if (step % STEPS_PER_REPORT == 0)
            MS_TRY(ms_progress(context, 0.5 + 0.5 * reached / goal.matches));
    }
}

ms_status ms_add_champion(ms_context *context, ms_champions *champions, unsigned n,
                          ms_buffer *text) {
    const ms_checked_rules *rules = &champions->game->rules;
    const position start = {champions->map.start, (uint32_t)ms_matches_in_letters(rules, n)};
    if (ms_merits_of(&champions->lengths, start.node)[start.matches] == 0)
        return MS_OK;
    MS_TRY(find_champion(context, champions, start));
    const ms_pattern *pattern = &rules->pattern;
    ms_buffer_add_string(text, pattern->before);
    for (const ms_gap *gap = pattern->gaps; gap < pattern->gaps + pattern->gap_count; gap++) {
        ms_add_numeral(text, &champions->numerals, digits_at(champions, start, gap->letter));
        ms_buffer_add_string(text, gap->after);
    }
    return MS_OK;
}

static ms_status set_up(ms_context *context, ms_champions *all) {
    const ms_game *game = all->game;
    MS_TRY(ms_route_map_init(context, &all->map, &game->automaton, &game->rules));
    const uint64_t positions = (uint64_t)all->map.nodes.count * all->lengths.width;
    MS_TRY(
        ms_require_memory(context, (double)positions * (sizeof(ms_merit) + sizeof *all->places)));
    MS_TRY(ms_fill_lengths(context, &all->lengths, &all->map, game->rules.at_most));
    all->places = calloc((size_t)positions, sizeof *all->places);
    MS_PUSH(&all->found, (champion){{MS_NO_DIGITS}});
    return all->places && !all->found.failed ? MS_OK : MS_FAIL_NO_MEMORY(context);
}

ms_status ms_champions_new(ms_context *context, const ms_game *game, ms_direction direction,
                           unsigned last, ms_champions **champions) {
    *champions = calloc(1, sizeof **champions);
    if (!*champions)
        return MS_FAIL_NO_MEMORY(context);
    (*champions)->game = game;
    (*champions)->lengths = (ms_length_table){.direction = direction, .width = (size_t)last + 1};
    const ms_status status = set_up(context, *champions);
    if (status != MS_OK) {
        ms_champions_free(*champions);
        *champions = NULL;
    }
    return status;
}

void ms_champions_free(ms_champions *champions) {
    if (!champions)
        return;
    ms_route_map_clear(&champions->map);
    free(champions->lengths.merits);
    free(champions->places);
    MS_RELEASE(&champions->found);
    MS_RELEASE(&champions->numerals);
    MS_RELEASE(&champions->candidates);
    MS_RELEASE(&champions->wanted);
    free(champions);
}
