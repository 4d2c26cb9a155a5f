/* An alphabet is a list of forms: each is a shape that some kind of cell can show, and the text
 * that it then reads as. Two shapes may read alike (a 7 with and without a hook), and one shape may
 * read as several symbols ("11") or as none (an emptied cell). */
#ifndef MS_NOTATION_ALPHABET_H
#define MS_NOTATION_ALPHABET_H

#include "base/word.h"
#include "notation/glyphs.h"

/* A cell keeps its kind, and matches stay in place where two shapes share a slot. */
typedef enum { MS_DIGIT_CELL, MS_SIGN_CELL, MS_ROMAN_CELL, MS_CELL_KINDS } ms_cell_kind;

typedef struct {
    ms_shape shape;
    uint8_t kind, length;
    char text[4];
} ms_form;

/* Bit i stands for form i. Where there is a choice, the lowest is preferred. */
typedef uint32_t ms_form_set;
enum { MS_MOST_FORMS = 31, MS_NO_FORM = MS_MOST_FORMS };

/* A set of signs has a bit for each of these, in order. */
#define MS_SIGN_SYMBOLS "+-*/="
enum {
    MS_PLUS = 1,
    MS_MINUS = 2,
    MS_TIMES = 4,
    MS_DIVIDE = 8,
    MS_EQUALS = 16,
    MS_SIGN_COUNT = 5,
    MS_SUM_SIGNS = MS_PLUS | MS_MINUS,
    MS_PRODUCT_SIGNS = MS_TIMES | MS_DIVIDE
};

/* 0 for any other symbol. */
unsigned ms_sign_bit(char symbol);

/* A set's symbols besides =. The same set always gives the same pointer. */
const char *ms_spell_signs(unsigned signs);

typedef struct {
    ms_form forms[MS_MOST_FORMS];
    unsigned count;
    ms_form_set of_kind[MS_CELL_KINDS];
    ms_form_set empty;
    ms_form_set signs;    /* those that read as one sign */
    ms_form_set numerals; /* those that read as digits alone */
    ms_form_set digits;   /* those of them that are one digit in a digit's cell */
    ms_form_set recast;   /* those that read as the other kind of cell; no new cell shows one */
    ms_form_set using_signs[1 << MS_SIGN_COUNT]; /* those that need no sign outside a set */
    ms_form_set starting_with[128];
    uint8_t usual[128]; /* the form in which a puzzle shows each symbol, or MS_NO_FORM */
} ms_alphabet;

void ms_alphabet_init(ms_alphabet *alphabet);

/* A symbol's first form is its usual one. */
void ms_alphabet_add(ms_alphabet *alphabet, ms_cell_kind kind, ms_shape shape, const char *text);

/* Refuses one shape with two readings. */
ms_status ms_alphabet_check(ms_context *context, const ms_alphabet *alphabet);

/* The one of the choices that has this shape, or MS_NO_FORM. */
unsigned ms_find_form(const ms_alphabet *alphabet, ms_form_set choices, ms_shape shape);

/* Takes the lowest form off a set that is not empty. */
static inline unsigned ms_next_form(ms_form_set *set) {
    const unsigned form = ms_lowest_bit(*set);
    *set &= *set - 1;
    return form;
}

#endif
