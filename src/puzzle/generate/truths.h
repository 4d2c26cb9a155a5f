/* Drawing true equations of a recipe's form, in which the = may stand at any of the signs. */
#ifndef MS_PUZZLE_GENERATE_TRUTHS_H
#define MS_PUZZLE_GENERATE_TRUTHS_H

#include "base/random.h"
#include "notation/operands.h"
#include "puzzle/generate/recipe.h"

/* One way of choosing the signs. */
typedef struct {
    char signs[MS_MAX_TERMS];
    ms_operand operands[MS_MAX_TERMS + 1];
    bool has_products;
} ms_sign_plan;

/* The equations with given signs, whose numbers have given counts of significant digits. */
typedef struct {
    ms_u128 weight_through; /* its own and those of the families before it */
    uint16_t sign_plan;
    uint8_t sizes[MS_MAX_TERMS + 1]; /* 0 for zero itself */
    uint8_t solved;                  /* the number that the others decide, or past the last */
} ms_family;

/* The numbers of one size. */
typedef struct {
    uint32_t least, count;        /* of its values */
    unsigned shortest, spellings; /* the lengths that they may be written in, with leading zeros */
} ms_number_class;

/* {0} with a recipe is empty. */
typedef struct {
    const ms_checked_recipe *recipe;
    ms_number_class classes[MS_MAX_DIGITS + 1]; /* by size */
    MS_ARRAY(ms_sign_plan) sign_plans;
    MS_ARRAY(ms_family) families;
} ms_truths;

/* Adds the families with these signs, one for each term. False if out of memory. */
bool ms_truths_add(ms_truths *truths, const char *signs);
void ms_truths_free(ms_truths *truths);

/* One try, with at least one family. Every true equation is equally likely to come of it. */
bool ms_try_truth(const ms_truths *truths, ms_random *random, char *text);

#endif
