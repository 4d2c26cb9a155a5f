/* A hint is the next move towards the nearest answer. The board is compared with the moves that
 * lead to each answer. Any move that is not among the nearest one's is taken back first. */
#include "puzzle/play/play.h"

/* How many places of one sort there are, and the first. */
typedef struct {
    unsigned count;
    ms_play_place first;
} places;

typedef struct {
    places wrongly_taken, wrongly_laid; /* where the answer differs */
    places taken, laid;                 /* rightly or not */
    places to_take, to_lay;
    places within_from, within_to; /* the same, within one cell */
} comparison;

static void note(places *sort, ms_play_place place, unsigned slots) {
    if (slots && sort->count == 0) {
        place.slot = ms_first_slot((ms_shape)slots);
        sort->first = place;
    }
    sort->count += ms_count_bits(slots);
}

static void compare_cell(comparison *found, ms_play_place place, ms_cell now, ms_shape wanted) {
    const unsigned taken = now.before & ~now.after, laid = now.after & ~now.before;
    note(&found->taken, place, taken);
    note(&found->laid, place, laid);
    note(&found->wrongly_taken, place, taken & wanted);
    note(&found->wrongly_laid, place, laid & ~wanted);
    note(&found->to_take, place, now.after & ~wanted);
    note(&found->to_lay, place, wanted & ~now.after);
    if ((now.after & ~wanted) && (wanted & ~now.after)) {
        note(&found->within_from, place, now.after & ~wanted);
        note(&found->within_to, place, wanted & ~now.after);
    }
}

/* A cell that the player has made is matched with one that the answer makes, if it shows part of
 * that shape. */
static comparison compare(const ms_play *play, ms_row way) {
    const ms_play_board *now = &play->now;
    comparison found = {0};
    unsigned at = 0;
    for (const ms_cell *wanted = way.cells; wanted < way.cells + way.count; wanted++) {
        const bool is_new = ms_is_made(play, *wanted);
        for (; !is_new && ms_is_made(play, now->cells[at].cell); at++)
            compare_cell(&found, (ms_play_place){MS_IN_CELL, at}, now->cells[at].cell, 0);
        const ms_cell cell = at < now->count ? now->cells[at].cell : (ms_cell){0};
        const bool is_begun = ms_is_made(play, cell) && ms_kind_of(cell) == ms_kind_of(*wanted) &&
                              !(cell.after & ~wanted->after);
        if (is_new && !is_begun)
            compare_cell(&found, (ms_play_place){MS_IN_GAP, at}, (ms_cell){0}, wanted->after);
        else
            compare_cell(&found, (ms_play_place){MS_IN_CELL, at++}, cell, wanted->after);
    }
    for (; at < now->count; at++)
        compare_cell(&found, (ms_play_place){MS_IN_CELL, at}, now->cells[at].cell, 0);
    return found;
}

static unsigned moves_back(const comparison *found) {
    return MS_MAX(found->wrongly_taken.count, found->wrongly_laid.count);
}

static unsigned distance(const comparison *found) {
    return moves_back(found) * 4 * MS_MAX_MOVES + MS_MAX(found->to_take.count, found->to_lay.count);
}

static ms_place_name first_of(const ms_play *play, places best, places otherwise) {
    const places sort = best.count ? best : otherwise;
    return ms_name_place(&play->now, sort.count ? sort.first : (ms_play_place){MS_IN_BOX});
}

ms_status ms_play_advice(ms_context *context, ms_play *play, ms_advice *advice) {
    const ms_solution *solution = &play->solution;
    comparison best = {0};
    for (size_t i = 0; i < MS_MIN(solution->count, MS_MAX_DRAWN_ANSWERS); i++) {
        ms_row way;
        MS_TRY(ms_explain_row(context, play->solver, solution->puzzle, solution->answers[i].text,
                              &way));
        const comparison found = compare(play, way);
        if (i == 0 || distance(&found) < distance(&best))
            best = found;
    }
    if (distance(&best) == 0)
        return MS_ERROR(context, MS_REASON_END, "ended");
    if (moves_back(&best) > 0)
        *advice = (ms_advice){first_of(play, best.wrongly_laid, best.laid),
                              first_of(play, best.wrongly_taken, best.taken), true};
    else
        *advice = (ms_advice){first_of(play, best.within_from, best.to_take),
                              first_of(play, best.within_to, best.to_lay)};
    return MS_OK;
}
