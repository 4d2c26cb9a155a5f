/* The dynamic programme for the largest or smallest number: from each state, how well can a number
 * still be finished?
 *
 * A state is a cell, a phase of the number, and the matches spent. A score is the significant
 * digits still to come, counted up for a large number and down for a small one, times MS_PER_DIGIT,
 * less the matches still to be taken. So the best score has the best length, with the fewest
 * matches.
 *
 * A narrow table records only the matches laid less those taken. That is all that adding and
 * removing need, and for moving it is exact if its best length proves affordable. Otherwise a wide
 * table keeps the two counts apart. */
#ifndef MS_PUZZLE_SEARCH_SCORES_H
#define MS_PUZZLE_SEARCH_SCORES_H

#include "puzzle/problem.h"

enum { MS_PER_DIGIT = 1 << 16, MS_NO_SCORE = -(1 << 30) };

typedef enum { MS_BEFORE_MINUS, MS_BEFORE_DIGITS, MS_IN_ZEROS, MS_IN_BODY, MS_PHASES } ms_phase;

typedef struct {
    /* Set by the caller. */
    const ms_problem *problem;
    bool is_negative;
    int direction; /* 1 if more digits are better, and -1 if fewer are */
    bool is_wide;

    bool zeros_count; /* as digits, since every answer has the same length */
    unsigned most;    /* matches */
    int rows, columns, first_column;
    MS_ARRAY(int32_t *) planes; /* by cell and phase; NULL where no number can be */
    int32_t *store;
} ms_scores;

typedef struct {
    unsigned cell;
    ms_phase phase;
    int row, column; /* matches taken and laid; or in a narrow table, 0 and those laid less taken */
} ms_number_state;

/* One form in a cell or a gap. */
typedef struct {
    const ms_form *form;
    bool is_new;
    ms_phase phase; /* after it */
    int rows, columns;
    int32_t gain;
    const char *digits; /* the significant ones */
    bool is_leading_zero;
} ms_number_step;

enum { MS_MOST_NUMBER_STEPS = 2 * MS_MOST_FORMS };

/* Lists the steps from a cell and phase, and returns their count. Those that make no new cell come
 * first. */
unsigned ms_number_steps(const ms_scores *scores, unsigned cell, ms_phase phase,
                         ms_number_step steps[MS_MOST_NUMBER_STEPS]);

ms_status ms_fill_scores(ms_context *context, ms_scores *scores);
void ms_free_scores(ms_scores *scores);

static inline ms_number_state ms_first_state(const ms_scores *scores) {
    return (ms_number_state){0, scores->is_negative ? MS_BEFORE_MINUS : MS_BEFORE_DIGITS, 0,
                             scores->first_column};
}

/* Whether a number may end in this state. */
bool ms_number_is_finished(const ms_scores *scores, ms_number_state state);

/* Below MS_NO_SCORE / 2 if no number can be finished from there. */
int32_t ms_score_at(const ms_scores *scores, ms_number_state state);

#endif
