/* A sheet's legend shows the shapes that count. They depend on the traits of its puzzles. */
#ifndef MS_PICTURE_SHEET_LEGEND_H
#define MS_PICTURE_SHEET_LEGEND_H

#include "puzzle/problem.h"

/* What a set of puzzles has: some of them, or all in common. A puzzle may turn on signs or tricks
 * by itself. */
typedef struct {
    bool is_mixed; /* their tasks differ */
    bool has_equations, has_numbers;
    bool has_reader[MS_READER_COUNT];
    unsigned some_signs, common_signs;
    unsigned own_signs; /* that tasks name */
    unsigned some_tricks, common_tricks;
    unsigned options; /* that apply to their numerals */
    unsigned least_level, most_level;
} ms_puzzle_traits;

static inline ms_puzzle_traits ms_no_traits(void) {
    return (ms_puzzle_traits){
        .common_signs = ~0U, .common_tricks = ~0U, .least_level = MS_MAX_LEVEL};
}

/* Adds the traits that a puzzle shows without being solved. */
void ms_add_traits(ms_puzzle_traits *traits, const ms_problem *problem);

#define MS_ROMAN_LETTERS "IVXLC"

/* The shapes, in the order in which they are shown. They point into the rules. */
typedef struct {
    const ms_form *forms[MS_READER_COUNT * MS_MOST_FORMS];
    size_t count;
} ms_legend;
ms_legend ms_legend_for(const ms_checked_puzzle_rules *rules, const ms_puzzle_traits *traits);

#endif
