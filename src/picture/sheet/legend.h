/* What some puzzles have between them, and so which shapes count. */
#ifndef MS_PICTURE_SHEET_LEGEND_H
#define MS_PICTURE_SHEET_LEGEND_H

#include "puzzle/problem.h"

/* Some puzzles turn on signs or tricks by themselves. */
typedef struct {
    bool is_mixed;
    bool has_equations, has_numbers;
    bool has_reader[MS_READER_COUNT];
    unsigned some_signs, common_signs;
    unsigned some_tricks, common_tricks;
    unsigned options; /* that apply to their numerals */
    unsigned least_level, most_level;
} ms_survey;

static inline ms_survey ms_empty_survey(void) {
    return (ms_survey){.common_signs = ~0U, .common_tricks = ~0U, .least_level = MS_MAX_LEVEL};
}

/* Adds all that a puzzle tells without being solved. */
void ms_survey_problem(ms_survey *survey, const ms_problem *problem);

#define MS_ROMAN_LETTERS "IVXLC"

/* In the order in which they are shown. The forms are the rules'. */
typedef struct {
    const ms_form *forms[MS_READER_COUNT * MS_MOST_FORMS];
    size_t count;
} ms_legend;
ms_legend ms_legend_for(const ms_checked_puzzle_rules *rules, const ms_survey *survey);

#endif
