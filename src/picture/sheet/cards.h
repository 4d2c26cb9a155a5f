/* Puzzles and answers stand on cards, in a grid that is planned to fill its pages. */
#ifndef MS_PICTURE_SHEET_CARDS_H
#define MS_PICTURE_SHEET_CARDS_H

#include "picture/sheet/strip.h"

typedef struct {
    size_t number;
    ms_row row;
    ms_text task;   /* empty where the heading gives it */
    ms_text answer; /* in the key; empty for a line to write on */
    double width;   /* of the strip, in units; ms_plan_grid sets this and the next */
    bool is_long;   /* so much longer than most that it has a line of the grid to itself */
} ms_card;

typedef struct {
    ms_card *cards;
    size_t count;
    double width;                  /* of the page, between its margins */
    double first_room, later_room; /* the heights that the first page and the others have free */

    size_t columns;
    bool is_stacked; /* the answer is under the matches, and not beside them */
    double unit;
    double answer_width; /* where it is beside them */
} ms_grid;

/* Plans the grid, whose members up to `later_room` must be set. It picks the largest matches that
 * need no more pages than the smallest legible ones would. */
void ms_plan_grid(ms_grid *grid);

/* Prints a page of cards from number `first` on, and returns the number of the next. */
size_t ms_print_cards(ms_builder *builder, const ms_grid *grid, size_t first, ms_point corner,
                      double room);

/* The height of the tallest card, which a page must have room for. */
double ms_tallest_card(const ms_grid *grid);

#endif
