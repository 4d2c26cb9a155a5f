/* Whole numbers of bounded size, for reading "2^64-59" in a program that links no GMP. */
#ifndef MS_BASE_NATURAL_H
#define MS_BASE_NATURAL_H

#include <stdbool.h>
#include <stddef.h>

#include "base/word.h"

/* Over 12,000 digits: more than any rank has. */
enum { MS_NATURAL_LIMBS = 640 };

typedef struct {
    size_t length; /* 0 for zero; the top limb is never 0 */
    uint64_t limbs[MS_NATURAL_LIMBS];
} ms_natural;

void ms_natural_set(ms_natural *x, uint64_t value);

/* Each changes x in place, and returns false if the result is out of range. */
bool ms_natural_scale_add(ms_natural *x, uint64_t factor, uint64_t addend);
bool ms_natural_add(ms_natural *x, const ms_natural *y);
bool ms_natural_subtract(ms_natural *x, const ms_natural *y);
bool ms_natural_multiply(ms_natural *x, const ms_natural *y);
bool ms_natural_raise(ms_natural *x, const ms_natural *exponent);

/* Returns the remainder. */
uint64_t ms_natural_divide(ms_natural *x, uint64_t divisor);

#endif
