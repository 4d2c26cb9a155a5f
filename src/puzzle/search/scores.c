/* The table is filled from the last cell to the first. A plane holds the scores of one cell and
 * phase, for every count of matches spent. */
#include "puzzle/search/scores.h"

#include <stdlib.h>

#include "base/memory.h"

#define MOST_ENTRIES 0x1p28

static ms_form_set forms_in_phase(const ms_problem *problem, ms_phase phase) {
    const ms_alphabet *alphabet = problem->alphabet;
    if (phase == MS_BEFORE_MINUS)
        return alphabet->empty | problem->opening;
    const bool zero_is_all = phase == MS_IN_ZEROS && !(problem->tricks & MS_TRICK_LEADING_ZEROS);
    return alphabet->empty | (zero_is_all ? 0 : alphabet->numerals);
}

static ms_phase phase_after(ms_phase phase, const ms_form *form) {
    if (form->length == 0 || phase == MS_IN_BODY)
        return phase;
    return form->text[0] == '-'   ? MS_BEFORE_DIGITS
           : form->text[0] == '0' ? MS_IN_ZEROS
                                  : MS_IN_BODY;
}

static ms_number_step *add_steps(const ms_scores *scores, ms_phase phase, ms_form_set choices,
                                 const ms_board_cell *cell, ms_number_step *out) {
    const ms_problem *problem = scores->problem;
    const ms_cost budget =
        ms_action_cost(problem->rules->action, MS_MIN(scores->most, MS_MAX_MOVES));
    for (choices &= forms_in_phase(problem, phase); choices;) {
        const ms_form *form = &problem->alphabet->forms[ms_next_form(&choices)];
        const ms_cost cost = ms_cost_between(cell ? cell->shape : 0, form->shape);
        if (!ms_cost_within(cost, budget))
            continue;
        const ms_phase next = phase_after(phase, form);
        const bool counts = next == MS_IN_BODY || (next == MS_IN_ZEROS && scores->zeros_count);
        *out++ = (ms_number_step){
            .form = form,
            .is_new = !cell,
            .phase = next,
            .rows = scores->is_wide ? cost.taken : 0,
            .columns = scores->is_wide ? cost.laid : cost.laid - cost.taken,
            .gain = (counts ? scores->direction * form->length * MS_PER_DIGIT : 0) - cost.taken,
            .digits = counts ? form->text : "",
            .is_leading_zero = !counts && form->text[0] == '0'};
    }
    return out;
}

unsigned ms_number_steps(const ms_scores *scores, unsigned cell, ms_phase phase,
                         ms_number_step steps[MS_MOST_NUMBER_STEPS]) {
    const ms_problem *problem = scores->problem;
    ms_number_step *end = steps;
    if (cell < problem->cell_count)
        end = add_steps(scores, phase, ms_cell_choices(problem, cell), &problem->cells[cell], end);
    end = add_steps(scores, phase, ms_gap_choices(problem, cell, phase == MS_BEFORE_MINUS), NULL,
                    end);
    return (unsigned)(end - steps);
}

bool ms_number_is_finished(const ms_scores *scores, ms_number_state state) {
    const ms_checked_puzzle_rules *rules = scores->problem->rules;
    const int in_hand = abs(state.column - scores->first_column - state.row);
    return state.cell == scores->problem->cell_count &&
           (state.phase == MS_IN_BODY || (state.phase == MS_IN_ZEROS && !scores->is_negative)) &&
           (rules->action == MS_ACTION_MOVE ? in_hand == 0 : in_hand >= (int)rules->least);
}

static int32_t **plane_at(const ms_scores *scores, unsigned cell, ms_phase phase) {
    return &scores->planes.items[cell * MS_PHASES + phase];
}

int32_t ms_score_at(const ms_scores *scores, ms_number_state state) {
    if (state.row >= scores->rows || state.column < 0 || state.column >= scores->columns)
        return MS_NO_SCORE;
    return (*plane_at(scores, state.cell, state.phase))[state.row * scores->columns + state.column];
}

static void measure(ms_scores *scores) {
    enum { RESIZING = MS_TRICK_ELEVEN | MS_TRICK_INSERT | MS_TRICK_APPEND };
    const ms_problem *problem = scores->problem;
    const ms_action action = problem->rules->action;
    unsigned matches = 0;
    for (unsigned cell = 0; cell < problem->cell_count; cell++)
        matches += ms_count_bits(problem->cells[cell].shape);
    scores->zeros_count = !(problem->tricks & RESIZING) && !problem->alphabet->recast;
    scores->most = problem->rules->most;
    if (action != MS_ACTION_ADD)
        scores->most = MS_MIN(scores->most, matches);
    const int most = (int)scores->most;
    scores->rows = scores->is_wide ? most + 1 : 1;
    scores->first_column = scores->is_wide || action == MS_ACTION_ADD ? 0 : most;
    scores->columns = scores->first_column + (action == MS_ACTION_REMOVE ? 0 : most) + 1;
}

/* Most phases end within a few cells. Marks the planes that a number can reach, and counts them. */
static size_t mark_planes(ms_scores *scores, int32_t *mark) {
    size_t count = 0;
    *plane_at(scores, 0, ms_first_state(scores).phase) = mark;
    for (unsigned place = 0; place < scores->planes.count; place++) {
        if (!scores->planes.items[place])
            continue;
        ms_number_step steps[MS_MOST_NUMBER_STEPS];
        const unsigned cell = place / MS_PHASES;
        for (unsigned i = ms_number_steps(scores, cell, place % MS_PHASES, steps); i-- > 0;)
            *plane_at(scores, cell + !steps[i].is_new, steps[i].phase) = mark;
        count++;
    }
    return count;
}

static void improve_row(int32_t *restrict row, const int32_t *restrict onward, int count,
                        int32_t gain) {
    for (int i = 0; i < count; i++)
        row[i] = MS_MAX(row[i], onward[i] + gain);
}

static void improve(const ms_scores *scores, int32_t *plane, const int32_t *onward,
                    const ms_number_step *step) {
    const int first = MS_MAX(0, -step->columns), count = scores->columns - abs(step->columns);
    for (int row = 0; count > 0 && row + step->rows < scores->rows; row++) {
        const int at = row * scores->columns + first;
        const int from = at + step->rows * scores->columns + step->columns;
        if (plane != onward)
            improve_row(plane + at, onward + from, count, step->gain);
        else /* from the right, so that one new cell can follow another */
            for (int i = count; i-- > 0;)
                plane[at + i] = MS_MAX(plane[at + i], plane[from + i] + step->gain);
    }
}

static void fill_plane(const ms_scores *scores, unsigned cell, ms_phase phase) {
    int32_t *plane = *plane_at(scores, cell, phase);
    const int size = scores->rows * scores->columns;
    for (int i = 0; i < size; i++)
        plane[i] = MS_NO_SCORE;
    for (int i = 0; cell == scores->problem->cell_count && i < size; i++)
        if (ms_number_is_finished(
                scores, (ms_number_state){cell, phase, i / scores->columns, i % scores->columns}))
            plane[i] = 0;
    ms_number_step steps[MS_MOST_NUMBER_STEPS];
    const unsigned count = ms_number_steps(scores, cell, phase, steps);
    /* Steps that stay in this plane come last, since they build on all the others. */
    for (int stays = 0; stays <= 1; stays++)
        for (const ms_number_step *step = steps; step < steps + count; step++) {
            const int32_t *onward = *plane_at(scores, cell + !step->is_new, step->phase);
            if ((onward == plane) == stays)
                improve(scores, plane, onward, step);
        }
}

ms_status ms_fill_scores(ms_context *context, ms_scores *scores) {
    enum { ENTRIES_PER_REPORT = 1 << 20 };
    measure(scores);
    const size_t places = ((size_t)scores->problem->cell_count + 1) * MS_PHASES;
    if (!MS_RESERVE(&scores->planes, places))
        return MS_FAIL_NO_MEMORY(context);
    for (scores->planes.count = 0; scores->planes.count < places;)
        scores->planes.items[scores->planes.count++] = NULL;
    static int32_t mark;
    const size_t size = (size_t)scores->rows * (size_t)scores->columns;
    const size_t count = mark_planes(scores, &mark);
    const double entries = (double)count * (double)size;
    if (entries > MOST_ENTRIES)
        return MS_ERROR(context, MS_REASON_HOPELESS, "hopeless.states", MS_VALUE("%.0e", entries),
                        MS_VALUE("%.0e", MOST_ENTRIES));
    if (entries > ENTRIES_PER_REPORT)
        MS_TRY(ms_require_memory(context, entries * sizeof(int32_t)));
    scores->store = malloc(MS_MAX(count * size, 1) * sizeof(int32_t));
    if (!scores->store)
        return MS_FAIL_NO_MEMORY(context);
    size_t done = 0;
    for (unsigned place = (unsigned)places; place-- > 0;) {
        if (!scores->planes.items[place])
            continue;
        scores->planes.items[place] = scores->store + done;
        fill_plane(scores, place / MS_PHASES, place % MS_PHASES);
        done += size;
        if (done % ENTRIES_PER_REPORT < size)
            MS_TRY(ms_progress(context, (double)done / entries));
    }
    return MS_OK;
}

void ms_free_scores(ms_scores *scores) {
    MS_RELEASE(&scores->planes);
    free(scores->store);
}
