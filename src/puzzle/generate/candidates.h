/* The equations, true or false, that have a recipe's form, numbered from 0. Seeds depend on this
 * numbering, so it must never change. */
#ifndef MS_PUZZLE_GENERATE_CANDIDATES_H
#define MS_PUZZLE_GENERATE_CANDIDATES_H

#include "puzzle/generate/recipe.h"

enum {
    MS_MOST_NUMBER_MATCHES = 7 * MS_MAX_DIGITS,
    MS_MOST_CANDIDATE_MATCHES = (MS_MAX_TERMS + 1) * (MS_MOST_NUMBER_MATCHES + 2),
    MS_MOST_PARTS = 2 * MS_MAX_TERMS + 1
};

/* The choices for a number or a sign, grouped by their matches. All count as 0 matches if the
 * recipe does not ask for a total. */
typedef struct {
    uint32_t *choices;
    uint32_t starts[MS_MOST_NUMBER_MATCHES + 2];
} ms_menu;

typedef struct {
    const ms_checked_recipe *recipe;
    ms_menu numbers, signs, equals;
    unsigned parts;
    ms_u128 ways[MS_MOST_PARTS + 1][MS_MOST_CANDIDATE_MATCHES + 1]; /* from a part on, by matches */
    ms_u128 count;
} ms_candidates;

/* False if out of memory. Call ms_candidates_clear in any case. */
bool ms_candidates_init(ms_candidates *all, const ms_checked_recipe *recipe);
void ms_candidates_clear(ms_candidates *candidates);

/* `text` has room for MS_CANDIDATE_SIZE. */
void ms_spell_candidate(const ms_candidates *candidates, ms_u128 index, char *text);

#endif
