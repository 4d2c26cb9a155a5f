/* The sign is settled first, then the length, which the table of scores gives, and then the digits
 * from the left. Each digit is the best that some way can write and still finish in that length.
 * Ways that agree so far may be at different cells with different spendings, so all are kept. */
#include "puzzle/search/extreme.h"

#include <stdlib.h>

#include "puzzle/alignment.h"
#include "puzzle/search/scores.h"

/* One step of a way. The ways that go on from it name it by its place in a list, from 1. */
typedef struct {
    uint32_t previous; /* 0 for the empty step that starts every way */
    ms_stride stride;
} footprint;

typedef struct {
    ms_number_state state;
    int32_t gained;
    unsigned zeros; /* that lead */
    char owed;      /* the second digit of an eleven */
    footprint last;
} way;

typedef struct {
    MS_ARRAY(way) ways;
    ms_map best_gains;
} frontier;

typedef struct {
    const ms_scores *scores;
    int32_t passing; /* the lowest score with the best length and an affordable price */
    frontier now, next;
    MS_ARRAY(footprint) footprints;
    /* The steps from the last cell and phase, which the next way mostly shares. */
    ms_number_state stepped_from;
    unsigned step_count;
    ms_number_step steps[MS_MOST_NUMBER_STEPS];

    char digit; /* the best on offer */
    bool failed;
} walk;

static void keep(walk *self, frontier *ways, way one) {
    const ms_number_state state = one.state;
    const uint64_t spending = (uint64_t)state.row << 12 | (uint64_t)state.column;
    const uint64_t key = spending << 40 | (uint64_t)one.zeros << 24 | (uint64_t)one.owed << 16 |
                         (state.cell * MS_PHASES + state.phase);
    const uint32_t rank = (uint32_t)(one.gained - MS_NO_SCORE);
    uint32_t *best = ms_map_at(&ways->best_gains, key);
    if (best && *best < rank) {
        *best = rank;
        MS_PUSH(&ways->ways, one);
    }
    self->failed |= !best || ways->ways.failed;
}

static void empty(frontier *ways) {
    MS_EMPTY(&ways->ways);
    ms_map_empty(&ways->best_gains);
}

static bool is_worse(const walk *self, char digit) {
    return self->digit && (digit - self->digit) * self->scores->direction < 0;
}

static void offer(walk *self, char digit, way one) {
    if (is_worse(self, digit))
        return;
    if (digit != self->digit)
        empty(&self->next);
    self->digit = digit;
    keep(self, &self->next, one);
}

/* A step that writes no significant digit adds to the present frontier. */
static void advance(walk *self, way from) {
    if (from.owed) {
        offer(self, from.owed, (way){from.state, from.gained, from.zeros, 0, from.last});
        return;
    }
    const ms_form *forms = self->scores->problem->alphabet->forms;
    MS_PUSH(&self->footprints, from.last);
    self->failed |= self->footprints.failed;
    if (self->step_count == 0 || from.state.cell != self->stepped_from.cell ||
        from.state.phase != self->stepped_from.phase)
        self->step_count =
            ms_number_steps(self->scores, from.state.cell, from.state.phase, self->steps);
    self->stepped_from = from.state;
    for (const ms_number_step *step = self->steps; step < self->steps + self->step_count; step++) {
        if (step->digits[0] && is_worse(self, step->digits[0]))
            continue;
        const way to = {
            {from.state.cell + !step->is_new, step->phase, from.state.row + step->rows,
             from.state.column + step->columns},
            from.gained + step->gain,
            from.zeros + step->is_leading_zero,
            (char)(step->digits[0] ? step->digits[1] : 0),
            {(uint32_t)self->footprints.count, {(uint8_t)(step->form - forms), step->is_new}}};
        const int32_t onward = ms_score_at(self->scores, to.state);
        if (onward < MS_NO_SCORE / 2 || to.gained + onward < self->passing)
            continue;
        if (step->digits[0])
            offer(self, step->digits[0], to);
        else
            keep(self, &self->now, to);
    }
}

static ms_status choose_digits(ms_context *context, walk *self, bool *is_zero) {
    enum { WAYS_PER_REPORT = 1 << 16, MOST_FOOTPRINTS = 1 << 25 };
    keep(self, &self->now, (way){.state = ms_first_state(self->scores)});
    for (size_t ways = 0;;) {
        self->digit = 0;
        for (size_t i = 0; i < self->now.ways.count && !self->failed; i++) {
            advance(self, self->now.ways.items[i]);
            if (++ways % WAYS_PER_REPORT == 0)
                MS_TRY(ms_progress_unchanged(context));
            if (self->footprints.count > MOST_FOOTPRINTS)
                return MS_ERROR(context, MS_REASON_HOPELESS, "hopeless");
        }
        if (self->failed || !self->digit)
            return self->failed ? MS_FAIL_NO_MEMORY(context) : MS_OK;
        *is_zero = false;
        const frontier spare = self->now;
        self->now = self->next;
        self->next = spare;
    }
}

static unsigned matches_of(const ms_scores *scores, const way *one) {
    const unsigned taken = (uint32_t)-one->gained % MS_PER_DIGIT;
    return scores->problem->rules->action == MS_ACTION_ADD ? (unsigned)one->state.column : taken;
}

/* Of equal values the first in byte order has the most leading zeros, but 0 comes before 00. */
static way first_finished(const walk *self, bool is_zero) {
    way best = {0};
    bool found = false;
    for (size_t i = 0; i < self->now.ways.count; i++) {
        const way one = self->now.ways.items[i];
        const bool is_better = one.zeros == best.zeros ? matches_of(self->scores, &one) <
                                                             matches_of(self->scores, &best)
                                                       : (one.zeros < best.zeros) == is_zero;
        if (ms_number_is_finished(self->scores, one.state) && (!found || is_better)) {
            best = one;
            found = true;
        }
    }
    return best;
}

/* Footprints lead from the end backwards, so they are first linked the other way. */
static void retrace(walk *self, uint32_t last, ms_best_number *best) {
    const ms_problem *problem = self->scores->problem;
    footprint *prints = self->footprints.items;
    uint32_t first = 0;
    while (prints[last - 1].previous) {
        const uint32_t previous = prints[last - 1].previous;
        prints[last - 1].previous = first;
        first = last;
        last = previous;
    }
    for (unsigned own_cells = 0; first; first = prints[first - 1].previous) {
        const ms_stride stride = prints[first - 1].stride;
        ms_extend_way(&best->way, problem, stride, &own_cells);
        ms_buffer_add_string(&best->text, problem->alphabet->forms[stride.form].text);
    }
}

static ms_status write_number(ms_context *context, walk *self, ms_best_number *best) {
    bool is_zero = true;
    MS_TRY(choose_digits(context, self, &is_zero));
    const way chosen = first_finished(self, is_zero);
    best->matches = matches_of(self->scores, &chosen);
    MS_PUSH(&self->footprints, chosen.last);
    if (self->footprints.failed)
        return MS_FAIL_NO_MEMORY(context);
    retrace(self, (uint32_t)self->footprints.count, best);
    return MS_OK;
}

/* Writes nothing if no number has that sign. */
static ms_status find_with_sign(ms_context *context, ms_scores scores, ms_best_number *number) {
    const ms_scores asked = scores;
    walk self = {.scores = &scores};
    ms_status status = ms_fill_scores(context, &scores);
    const int32_t best =
        status == MS_OK ? ms_score_at(&scores, ms_first_state(&scores)) : MS_NO_SCORE;
    const uint32_t taken = (uint32_t)-best % MS_PER_DIGIT;
    const bool exists = best > MS_NO_SCORE / 2, is_affordable = taken <= scores.most;
    self.passing = best + (int32_t)taken - (int32_t)scores.most;
    if (exists && is_affordable)
        status = write_number(context, &self, number);
    ms_free_scores(&scores);
    MS_RELEASE(&self.footprints);
    for (frontier *ways = &self.now; ways; ways = ways == &self.now ? &self.next : NULL) {
        MS_RELEASE(&ways->ways);
        ms_map_free(&ways->best_gains);
    }
    if (!exists || is_affordable || scores.zeros_count)
        return status;
    scores = asked;
    scores.is_wide = true;
    return find_with_sign(context, scores, number);
}

ms_status ms_find_best_number(ms_context *context, const ms_problem *problem,
                              ms_best_number *best) {
    ms_buffer_empty(&best->text);
    MS_EMPTY(&best->way);
    /* With the sign that the goal prefers a number should be long, and with the other short. */
    for (int direction = 1; direction >= -1 && best->text.length == 0; direction -= 2) {
        const bool is_negative = direction != problem->rules->goal->direction;
        if (!is_negative || problem->opening)
            MS_TRY(find_with_sign(context, (ms_scores){problem, is_negative, direction}, best));
        if (!ms_buffer_string(&best->text) || best->way.failed)
            return MS_FAIL_NO_MEMORY(context);
    }
    return MS_OK;
}
