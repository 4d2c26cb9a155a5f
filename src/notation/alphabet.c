/* Each form is filed, as it is added, in every set that the searches ask for. */
#include "notation/alphabet.h"

#include <assert.h>

unsigned ms_sign_bit(char symbol) {
    static const char signs[] = MS_SIGN_SYMBOLS;
    return ms_is_sign(symbol) ? 1U << (strchr(signs, symbol) - signs) : 0;
}

const char *ms_spell_signs(unsigned signs) {
    static const char *const sets[] = {"",  "+",  "-",  "+-",  "*",  "+*",  "-*",  "+-*",
                                       "/", "+/", "-/", "+-/", "*/", "+*/", "-*/", "+-*/"};
    return sets[signs % MS_EQUALS];
}

void ms_alphabet_init(ms_alphabet *alphabet) {
    *alphabet = (ms_alphabet){0};
    memset(alphabet->usual, MS_NO_FORM, sizeof alphabet->usual);
}

void ms_alphabet_add(ms_alphabet *alphabet, ms_cell_kind kind, ms_shape shape, const char *text) {
    const size_t length = strlen(text);
    assert(alphabet->count < MS_MOST_FORMS && length < sizeof alphabet->forms->text);
    const unsigned index = alphabet->count++, first = (unsigned char)text[0];
    const ms_form_set bit = 1U << index;
    alphabet->forms[index] = (ms_form){shape, (uint8_t)kind, (uint8_t)length, ""};
    memcpy(alphabet->forms[index].text, text, length);

    unsigned signs = 0;
    for (size_t i = 0; i < length; i++)
        signs |= ms_sign_bit(text[i]);
    for (unsigned allowed = 0; allowed < MS_LENGTH(alphabet->using_signs); allowed++)
        alphabet->using_signs[allowed] |= (signs & ~allowed) == 0 ? bit : 0;
    alphabet->of_kind[kind] |= bit;
    alphabet->empty |= length == 0 ? bit : 0;
    alphabet->signs |= length == 1 && signs ? bit : 0;
    alphabet->numerals |= length > 0 && !signs ? bit : 0;
    alphabet->digits |= length == 1 && !signs && kind == MS_DIGIT_CELL ? bit : 0;
    alphabet->starting_with[first] |= length > 0 ? bit : 0;
    if (length == 1 && alphabet->usual[first] == MS_NO_FORM)
        alphabet->usual[first] = (uint8_t)index;
}

ms_status ms_alphabet_check(ms_context *context, const ms_alphabet *alphabet) {
    for (const ms_form *later = alphabet->forms; later < alphabet->forms + alphabet->count; later++)
        for (const ms_form *form = alphabet->forms; form < later; form++)
            if (form->shape == later->shape && form->kind == later->kind &&
                strcmp(form->text, later->text) != 0)
                return MS_ERROR(context, MS_REASON_SAME_SHAPE, "glyph.trick-shape", form->text,
                                later->text);
    return MS_OK;
}

unsigned ms_find_form(const ms_alphabet *alphabet, ms_form_set choices, ms_shape shape) {
    while (choices) {
        const unsigned form = ms_next_form(&choices);
        if (alphabet->forms[form].shape == shape)
            return form;
    }
    return MS_NO_FORM;
}
