/* The standard shapes, and the redrawing of them. */
#include "notation/glyphs.h"

#include "base/number.h"
#include "base/word.h"

enum {
    A = MS_SLOT_A,
    B = MS_SLOT_B,
    C = MS_SLOT_C,
    D = MS_SLOT_D,
    E = MS_SLOT_E,
    F = MS_SLOT_F,
    G = MS_SLOT_G
};

static const ms_shape STANDARD_SHAPES[128] = {
    ['0'] = A | B | C | D | E | F,
    ['1'] = B | C,
    ['2'] = A | B | D | E | G,
    ['3'] = A | B | C | D | G,
    ['4'] = B | C | F | G,
    ['5'] = A | C | D | F | G,
    ['6'] = A | C | D | E | F | G,
    ['7'] = A | B | C,
    ['8'] = A | B | C | D | E | F | G,
    ['9'] = A | B | C | D | F | G,
    ['A'] = A | B | C | E | F | G,
    ['B'] = C | D | E | F | G,
    ['C'] = A | D | E | F,
    ['D'] = B | C | D | E | G,
    ['E'] = A | D | E | F | G,
    ['F'] = A | E | F | G,
    ['-'] = G,
    ['+'] = G | MS_SLOT_H,
    ['='] = G | MS_SLOT_I,
    ['/'] = MS_SLOT_J,
    ['*'] = MS_SLOT_J | MS_SLOT_K,
};

ms_shape ms_symbol_shape(const ms_glyphs *glyphs, char symbol) {
    const unsigned digit = ms_digit_value(symbol);
    if (glyphs && digit < MS_MAX_BASE && glyphs->redrawn[digit])
        return glyphs->redrawn[digit];
    const unsigned char code = (unsigned char)symbol;
    return code < MS_LENGTH(STANDARD_SHAPES) ? STANDARD_SHAPES[code] : 0;
}

unsigned ms_symbol_matches(const ms_glyphs *glyphs, char symbol) {
    if (symbol >= 'a') /* a segment of a raw cell */
        return 1;
    return ms_count_bits(ms_symbol_shape(glyphs, symbol));
}

void ms_add_slot_letters(ms_buffer *text, ms_shape shape) {
    for (unsigned slots = shape; slots; slots &= slots - 1)
        ms_buffer_add_char(text, ms_slot_letter(ms_lowest_bit(slots)));
}

ms_status ms_read_shape(ms_context *context, ms_text letters, ms_shape *shape) {
    for (*shape = 0; letters.length > 0; ms_text_take(&letters)) {
        const char letter = ms_to_upper(ms_text_peek(letters));
        if (letter < 'A' || letter > 'G')
            return MS_FAIL_CHARACTER(context, letters, "glyph.character");
        const ms_shape slot = (ms_shape)(1U << (letter - 'A'));
        if (*shape & slot)
            return MS_ERROR_AT(context, letters.bytes, MS_REASON_BAD_GLYPH, "glyph.segment-twice",
                               MS_CHARACTER(letter - 'A' + 'a'));
        *shape |= slot;
    }
    if (*shape == 0)
        return MS_ERROR_AT(context, letters.bytes, MS_REASON_BAD_GLYPH, "glyph.empty");
    return MS_OK;
}

ms_status ms_glyphs_check(ms_context *context, const ms_glyphs *glyphs, unsigned base) {
    if (base < 2 || base > MS_MAX_BASE)
        return ms_fail_bounds(context, MS_REASON_INVALID, (ms_bounds){"base", 2, MS_MAX_BASE});
    static const ms_glyphs standard = {{0}};
    if (!glyphs || memcmp(glyphs, &standard, sizeof standard) == 0)
        return MS_OK;
    char symbol_with[MS_DIGIT_SLOTS + 1] = {0};
    for (unsigned digit = 0; digit < base; digit++) {
        const char symbol = ms_digit_symbol(digit);
        const ms_shape shape = ms_symbol_shape(glyphs, symbol);
        if (shape > MS_DIGIT_SLOTS)
            return MS_ERROR(context, MS_REASON_BAD_GLYPH, "misuse.slots", MS_CHARACTER(symbol));
        if (symbol_with[shape])
            return ms_blame_option(context,
                                   MS_ERROR(context, MS_REASON_SAME_SHAPE, "glyph.same-shape",
                                            MS_CHARACTER(symbol_with[shape]), MS_CHARACTER(symbol)),
                                   "glyph", NULL);
        symbol_with[shape] = symbol;
    }
    return MS_OK;
}
