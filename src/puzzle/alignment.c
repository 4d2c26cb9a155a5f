/* A depth-first walk along the board and the text together. Each step gives a cell, old or new, a
 * form that reads as the next piece of text. Once a way is found, the walk is tried again with one
 * match fewer, until it fails.
 *
 * What is left to do depends only on the cell, the place in the text, and the matches in hand. So
 * the largest budget that has failed from there is remembered, and is not tried again. */
#include "puzzle/alignment.h"

typedef struct {
    ms_context *context;
    ms_aligner *room;
    const ms_problem *problem;
    const char *text;
    unsigned length;
    bool is_exact; /* the budget must be spent, all but the slack */
    int slack;
    uint64_t steps;
    ms_status status;
} walk;

typedef struct {
    unsigned cell, place;
    int may_take, may_lay;
} position;

void ms_aligner_free(ms_aligner *aligner) {
    MS_RELEASE(&aligner->way);
    MS_RELEASE(&aligner->trail);
    ms_map_free(&aligner->dead_ends);
}

static bool can_finish(walk *way, position at);

static bool try_forms(walk *way, position at, ms_form_set choices, bool is_new) {
    const ms_problem *problem = way->problem;
    const ms_shape before = is_new ? 0 : problem->cells[at.cell].shape;
    while (choices) {
        const unsigned index = ms_next_form(&choices);
        const ms_form *form = &problem->alphabet->forms[index];
        const ms_cost cost =
            before == form->shape ? (ms_cost){0} : ms_cost_between(before, form->shape);
        const position next = {at.cell + !is_new, at.place + form->length, at.may_take - cost.taken,
                               at.may_lay - cost.laid};
        if (next.may_take < 0 || next.may_lay < 0 ||
            (form->length > 1 && strncmp(form->text, way->text + at.place, form->length) != 0) ||
            !can_finish(way, next))
            continue;
        MS_PUSH(&way->room->trail, (ms_stride){(uint8_t)index, is_new});
        return true;
    }
    return false;
}

/* The puzzle's own cell comes first, so that a tie keeps cells rather than making them. */
static bool try_steps(walk *way, position at) {
    const ms_problem *problem = way->problem;
    const ms_alphabet *alphabet = problem->alphabet;
    const ms_form_set fitting =
        ms_forms_after(problem, way->text, at.place) &
        (alphabet->starting_with[way->text[at.place] & 0x7F] | alphabet->empty);
    if (at.cell < problem->cell_count &&
        try_forms(way, at, ms_cell_choices(problem, at.cell) & fitting, false))
        return true;
    const bool opens_side = ms_opens_side(way->text, at.place);
    return try_forms(way, at, ms_gap_choices(problem, at.cell, opens_side) & fitting, true);
}

static ms_status count_step(walk *way) {
    enum { STEPS_PER_REPORT = 1 << 20, MOST_STEPS = 1 << 26 };
    if (++way->steps % STEPS_PER_REPORT != 0)
        return MS_OK;
    if (way->steps >= MOST_STEPS)
        return MS_ERROR(way->context, MS_REASON_HOPELESS, "hopeless");
    return ms_progress_unchanged(way->context);
}

static bool can_finish(walk *way, position at) {
    const ms_problem *problem = way->problem;
    const bool moves = problem->rules->action == MS_ACTION_MOVE;
    if (at.cell == problem->cell_count && at.place == way->length)
        return moves ? at.may_take == at.may_lay
                     : !way->is_exact || at.may_take + at.may_lay <= way->slack;
    if (problem->one_way_each)
        return try_steps(way, at);
    if (way->status != MS_OK || (way->status = count_step(way)) != MS_OK)
        return false;
    const uint16_t in_hand = moves || way->is_exact ? (uint16_t)(at.may_lay - at.may_take) : 0;
    const uint64_t key = (uint64_t)at.cell << 40 | (uint64_t)at.place << 16 | in_hand;
    const uint32_t budget = (uint32_t)(at.may_take + at.may_lay) + 1;
    uint32_t *failed_with = ms_map_at(&way->room->dead_ends, key);
    if (!failed_with)
        way->status = MS_FAIL_NO_MEMORY(way->context);
    if (!failed_with || *failed_with >= budget)
        return false;
    *failed_with = budget; /* a success ends the walk, which then starts afresh */
    return try_steps(way, at);
}

ms_cost ms_extend_way(ms_cells *way, const ms_problem *problem, ms_stride stride,
                      unsigned *own_cells) {
    const ms_form *form = &problem->alphabet->forms[stride.form];
    const ms_shape before = stride.is_new ? 0 : problem->cells[*own_cells].shape;
    const size_t number =
        stride.is_new ? problem->cell_count + way->count - *own_cells : (*own_cells)++;
    if (MS_RESERVE(way, 1))
        way->items[way->count++] = ms_cell_between(form->kind, before, form->shape, number);
    return before == form->shape ? (ms_cost){0} : ms_cost_between(before, form->shape);
}

/* Turns the trail, which runs from the right, into the way. Returns its matches. */
static unsigned keep_trail(ms_aligner *room, const ms_problem *problem) {
    unsigned taken = 0, laid = 0, own_cells = 0;
    MS_EMPTY(&room->way);
    for (size_t i = room->trail.count; i-- > 0;) {
        const ms_cost cost = ms_extend_way(&room->way, problem, room->trail.items[i], &own_cells);
        taken += cost.taken;
        laid += cost.laid;
    }
    return MS_MAX(taken, laid);
}

ms_status ms_align(ms_context *context, ms_aligner *aligner, const ms_problem *problem,
                   const char *text, unsigned *matches) {
    const ms_checked_puzzle_rules *rules = problem->rules;
    const size_t length = strlen(text);
    *matches = MS_OUT_OF_REACH;
    if (length > sizeof problem->alphabet->forms->text * problem->cell_count + rules->most)
        return MS_OK;
    const int least = rules->goal == MS_GOAL_TRUE ? 0 : (int)rules->least;
    walk way = {context, aligner, problem, text, (unsigned)length, least > 0};
    for (int budget = (int)rules->most; budget >= least; budget = (int)*matches - 1) {
        way.slack = budget - least;
        MS_EMPTY(&aligner->trail);
        ms_map_empty(&aligner->dead_ends);
        if (!can_finish(&way, (position){0, 0, rules->action == MS_ACTION_ADD ? 0 : budget,
                                         rules->action == MS_ACTION_REMOVE ? 0 : budget}))
            break;
        *matches = keep_trail(aligner, problem);
        if (aligner->trail.failed || aligner->way.failed)
            return MS_FAIL_NO_MEMORY(context);
        if (problem->one_way_each)
            break;
    }
    return way.status;
}
