/* The kinds of puzzle that a balanced set has equal shares of: levels, or signs in the answers. */
#ifndef MS_PUZZLE_GENERATE_KINDS_H
#define MS_PUZZLE_GENERATE_KINDS_H

#include "puzzle/generate/recipe.h"

/* A bit for each kind. Without a balance, all puzzles are of one kind. */
typedef uint8_t ms_kinds;
enum { MS_MOST_KINDS = MS_MAX_LEVEL };

/* Leaves out those that the recipe plainly cannot give. */
ms_kinds ms_possible_kinds(const ms_checked_recipe *recipe);

/* A puzzle has one level, but its answers may have several signs. */
ms_kinds ms_kinds_of(const ms_checked_recipe *recipe, const ms_solution *solution);

/* The sign that a kind's answers must have, or 0. */
char ms_sign_of_kind(const ms_checked_recipe *recipe, unsigned kind);

/* The level that the kind stands for; 0 if it stands for none. */
unsigned ms_level_of_kind(const ms_checked_recipe *recipe, unsigned kind);

#endif
