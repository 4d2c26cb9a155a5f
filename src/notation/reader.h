/* A reader is one way of writing numbers with matches: its alphabet, and which runs of symbols are
 * numerals. The rest of an equation's grammar is the same for all. */
#ifndef MS_NOTATION_READER_H
#define MS_NOTATION_READER_H

#include "notation/alphabet.h"

enum {
    MS_TRICK_BITS = MS_ALL_TRICKS - 1, /* one for each trick */
    /* What MS_ALL_TRICKS turns on. Inserting includes appending. */
    MS_TRICKS_IN_ALL = MS_TRICK_BITS & ~MS_TRICK_APPEND
};

/* A numeral as far as it has been read. {0} is empty. */
typedef struct {
    uint32_t value; /* modulo 2^32 */
    uint32_t length;
} ms_numeral;

typedef struct {
    unsigned index;   /* in ms_readers */
    unsigned base;    /* for the evaluator */
    unsigned options; /* the tricks and twists that apply to it */
    unsigned always;  /* the tricks that are part of its rules */
    unsigned signs;   /* that its puzzles may have, besides = */
    void (*fill_alphabet)(ms_alphabet *alphabet, const ms_glyphs *glyphs, unsigned options);
    /* False if no numeral starts that way. Every beginning of a numeral must be one too. */
    bool (*extend)(ms_numeral *numeral, char symbol, unsigned tricks);
} ms_reader;

static inline bool ms_is_numeral(const ms_reader *reader, ms_text symbols, unsigned tricks) {
    ms_numeral numeral = {0};
    while (numeral.length < symbols.length)
        if (!reader->extend(&numeral, symbols.bytes[numeral.length], tricks))
            return false;
    return true;
}

extern const ms_reader ms_decimal_reader, ms_roman_reader;

enum { MS_READER_COUNT = 2 };
extern const ms_reader *const ms_readers[MS_READER_COUNT];

#endif
