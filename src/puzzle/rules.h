/* Puzzle rules, checked and ready for use. */
#ifndef MS_PUZZLE_RULES_H
#define MS_PUZZLE_RULES_H

#include "notation/reader.h"
#include "puzzle/changes.h"
#include "puzzle/gaps.h"

/* In place of a set of signs: + and -, and * and / too if the puzzle has one. */
enum { MS_SIGNS_BY_PUZZLE = 1 << MS_SIGN_COUNT };

typedef struct {
    ms_action action;
    unsigned least, most;
    bool stops_at_fewest; /* only the fewest matches that give an answer count */
    unsigned signs;
    bool fixed_equals, fixed_signs;
    unsigned tricks, twists;
    ms_glyphs glyphs;
    ms_goal goal;

    ms_alphabet alphabets[MS_READER_COUNT];
    ms_change_table changes[MS_READER_COUNT];
    ms_gap_table gaps;
} ms_checked_puzzle_rules;

/* With the tricks that MS_ALL_TRICKS stands for in its place. */
static inline unsigned ms_expand_tricks(unsigned tricks) {
    return (tricks & MS_ALL_TRICKS ? tricks | MS_TRICKS_IN_ALL : tricks) & MS_TRICK_BITS;
}

/* To name every trick is to ask for all, even those that do not suit the numerals. */
static inline bool ms_amounts_to_all(unsigned tricks) {
    return (tricks & MS_TRICKS_IN_ALL) == MS_TRICKS_IN_ALL;
}

/* Those that are on for the reader's numerals. */
static inline unsigned ms_tricks_for(const ms_checked_puzzle_rules *rules,
                                     const ms_reader *reader) {
    return rules->tricks & reader->options;
}

/* Checks the rules' signs, and replaces them by those of ms_spell_signs. */
ms_status ms_settle_signs(ms_context *context, ms_puzzle_rules *rules);

/* rules may be NULL. */
ms_status ms_read_puzzle_rules(ms_context *context, const ms_puzzle_rules *rules,
                               ms_checked_puzzle_rules *checked);

/* Their public form. */
ms_puzzle_rules ms_describe_rules(const ms_checked_puzzle_rules *checked);

/* Makes the alphabets and their changes again, after the tricks or the range are changed. */
void ms_update_puzzle_rules(ms_checked_puzzle_rules *rules);

/* Turns on more tricks and twists. False if they do not go with the rest. */
bool ms_loosen_rules(ms_checked_puzzle_rules *rules, unsigned options);

/* Refuses rules that make no sense for the reader's numerals. */
ms_status ms_check_reader(ms_context *context, const ms_checked_puzzle_rules *rules,
                          const ms_reader *reader);

#endif
