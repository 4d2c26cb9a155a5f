/* Arrays of GMP's integers, and their text. */
#include "base/integer.h"

#include <stdlib.h>

ms_status ms_integers_init(ms_context *context, ms_integers *array, size_t length) {
    array->at = calloc(MS_MAX(1, length), sizeof *array->at);
    array->length = array->at ? length : 0;
    for (size_t i = 0; i < array->length; i++)
        mpz_init(array->at[i]);
    return array->at ? MS_OK : MS_FAIL_NO_MEMORY(context);
}

void ms_integers_clear(ms_integers *array) {
    for (size_t i = 0; i < array->length; i++)
        mpz_clear(array->at[i]);
    free(array->at);
    *array = (ms_integers){0};
}

ms_status ms_integers_from_words(ms_context *context, ms_integers *array, const int64_t *words,
                                 size_t length, size_t width) {
    MS_TRY(ms_integers_init(context, array, length));
    for (size_t i = 0; i < length; i++, words += width) {
        mpz_import(array->at[i], width, -1, sizeof *words, 0, 0, words);
        if (words[width - 1] < 0) /* rounding up takes 2^(64 width) off */
            mpz_cdiv_r_2exp(array->at[i], array->at[i], 64 * width);
    }
    return MS_OK;
}

/* Long numbers are read by the same code as short ones, and then handed to GMP. */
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
