/* The smallest or largest plain number, which may have to be a multiple. */
#ifndef MS_ENUMERATE_BEST_NUMBER_H
#define MS_ENUMERATE_BEST_NUMBER_H

#include "base/buffer.h"
#include "enumerate/tails.h"

typedef struct {
    const ms_checked_rules *rules;
    ms_direction direction;
    ms_tails tails; /* of the last question, which may serve the next; for ms_tails_clear */
} ms_number_search;

/* Puts the number for n matches into the empty text, or nothing if there is none. The request must
 * be within the limits, and the modulus at least 1. */
ms_status ms_add_best_number(ms_context *context, ms_number_search *search, uint32_t n,
                             uint64_t modulus, ms_buffer *text);

#endif
