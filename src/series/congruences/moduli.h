/* Moduli for the Chinese remainder theorem. */
#ifndef MS_SERIES_CONGRUENCES_MODULI_H
#define MS_SERIES_CONGRUENCES_MODULI_H

#include "base/context.h"

/* Pairwise coprime words of 31 to 63 bits, whose product has more than `total_bits`. Free them
 * whether or not this succeeds. */
ms_status ms_find_moduli(ms_context *context, unsigned bits, double total_bits, uint64_t **moduli,
                         size_t *count);

#endif
