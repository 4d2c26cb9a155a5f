/* Equations: from pasted text to plain symbols, and what the symbols cost and say. */
#ifndef MS_NOTATION_EQUATION_H
#define MS_NOTATION_EQUATION_H

#include "base/array.h"
#include "base/buffer.h"
#include "notation/glyphs.h"

/* What a character's plain form means in an equation. */
static inline char ms_equation_symbol(char plain_form) {
    const char symbol = ms_to_upper(plain_form);
    return (char)(symbol == 'X' ? '*' : symbol == ':' ? '/' : symbol);
}

/* The base that a text is in, given the one that was asked for: that one, or MS_ROMAN. */
unsigned ms_base_of(ms_text text, unsigned base);

/* The symbol of a cell that is given by its segments, as in [abcf]. */
#define MS_RAW_CELL '?'
typedef MS_ARRAY(ms_shape) ms_shapes;

/* Replaces the contents of `plain` with the symbols (0-9 A-F or I V X L C, and + - * / =), one byte
 * a cell, and a terminator. The text must be numbers joined by signs; a minus may also open a side.
 * It need not have an equals sign. Unless `raw` is NULL, it may have raw cells, whose shapes are
 * added there. */
ms_status ms_read_equation(ms_context *context, ms_text text, unsigned base, ms_buffer *plain,
                           ms_shapes *raw);

/* Returns the status of reading a puzzle or its answer, but takes back any advice to raise the
 * base, since puzzles have none to raise. */
ms_status ms_drop_base_advice(ms_context *context, ms_status status, const char *text);

/* These take the symbols that ms_read_equation gives. */
uint64_t ms_equation_matches(const char *plain, unsigned base, const ms_glyphs *glyphs);

/* Refuses symbols with no =, or with a sign out of place, as a priced text may have. */
ms_status ms_require_equation(ms_context *context, const char *plain);

/* As ms_equation_read, which does not take signs in any order. */
ms_status ms_equation_fill(ms_context *context, const char *text, unsigned base,
                           const ms_glyphs *glyphs, bool in_any_order, ms_equation *equation);

/* A record's text as a buffer, and back. The second forgets what was known of the old text. */
ms_buffer ms_equation_buffer(const ms_equation *equation);
void ms_equation_adopt(ms_equation *equation, ms_buffer text, unsigned base);

#endif
