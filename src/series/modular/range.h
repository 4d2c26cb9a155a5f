/* Consecutive terms of a series that is known only modulo m. */
#ifndef MS_SERIES_MODULAR_RANGE_H
#define MS_SERIES_MODULAR_RANGE_H

#include "series/modular/arithmetic.h"

/* Sets the first `count` terms of 1/Q, rounded up to a multiple of MS_RANGE_STRIDE. Before them
 * must stand `order` zeros. Q's residues are overwritten, and so are `order` words after them. Call
 * it under MS_RUN_KERNEL. */
void ms_expand_inverse(const ms_arithmetic *arithmetic, uint64_t *q, size_t order, uint64_t modulus,
                       uint64_t *terms, size_t count);

#endif
