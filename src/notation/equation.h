/* Equations: from pasted text to plain symbols, and what the symbols cost and say. */
#ifndef MS_NOTATION_EQUATION_H
#define MS_NOTATION_EQUATION_H

#include "base/buffer.h"
#include "notation/glyphs.h"

/* What a character's plain form means in an equation. */
static inline char ms_equation_symbol(char plain_form) {
    const char symbol = ms_to_upper(plain_form);
    return (char)(symbol == 'X' ? '*' : symbol == ':' ? '/' : symbol);
}

/* Replaces the contents of `plain` with the symbols (0-9 A-F + - * / =), one byte a cell, and a
 * terminator. The text must be numbers joined by signs; a minus may also open a side. It need not
 * have an equals sign. */
ms_status ms_read_equation(ms_context *context, ms_text text, unsigned base, ms_buffer *plain);

/* ms_check for digits that are known to be valid. It leaves the symbols in `plain`. */
ms_status ms_judge_equation(ms_context *context, ms_text text, unsigned base,
                            const ms_glyphs *glyphs, ms_buffer *plain, uint64_t *matches);

/* These take the symbols that ms_read_equation gives. */
uint64_t ms_equation_matches(const char *plain, const ms_glyphs *glyphs);
ms_status ms_require_equals_sign(ms_context *context, const char *plain);

/* Whether there are two sides or more and all are equal, in exact rational arithmetic. */
bool ms_equation_is_true(const char *plain, unsigned base);

#endif
