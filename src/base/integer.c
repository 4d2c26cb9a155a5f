/* Long numbers are read by the same code as short ones, and then handed to GMP. */
#include "base/integer.h"

ms_status ms_read_mpz(ms_context *context, ms_text text, ms_commas commas, mpz_t value) {
    ms_natural number;
    MS_TRY(ms_read_natural(context, text, commas, &number));
    mpz_import(value, number.length, -1, sizeof number.limbs[0], 0, 0, number.limbs);
    return MS_OK;
}

void ms_buffer_add_mpz(ms_buffer *buffer, const mpz_t value) {
    if (mpz_sgn(value) >= 0 && mpz_size(value) <= 1) {
        ms_buffer_add_u64(buffer, ms_at_most_a_word(value));
        return;
    }
    char *end = ms_buffer_reserve(buffer, mpz_sizeinbase(value, 10) + 2);
    if (end)
        buffer->length += strlen(mpz_get_str(end, 10, value));
}
