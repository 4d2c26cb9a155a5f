/* GMP integers to and from text. */
#ifndef MS_NOTATION_INTEGER_H
#define MS_NOTATION_INTEGER_H

#include "base/buffer.h"
#include "base/number.h"

_Static_assert(GMP_LIMB_BITS == 64 && sizeof(long) == 8, "a 64-bit platform is needed");

/* Reads what ms_read_natural does. */
ms_status ms_read_mpz(ms_context *context, ms_text text, ms_commas commas, mpz_t value);

void ms_buffer_add_mpz(ms_buffer *buffer, const mpz_t value);

#endif
