/* The marks that a sheet is drawn with: boxes, lines, matches and arrows. They have to survive a
 * photocopier, so nothing is shown by colour alone. Lengths are in points, or where they say so in
 * units: the width of a digit. */
#ifndef MS_PICTURE_SHEET_INK_H
#define MS_PICTURE_SHEET_INK_H

#include "picture/builder.h"
#include "picture/geometry.h"

#define MS_INK_GREY ((ms_colour){102, 102, 102, 255})
#define MS_INK_BLUE ((ms_colour){20, 76, 120, 255})

typedef struct {
    double x, y, width, height;
} ms_box;

/* Rounded boxes: an outline for a puzzle, a tint for the example, and a solid for a number. */
typedef enum { MS_CARD, MS_PANEL, MS_BADGE } ms_box_kind;
void ms_print_box(ms_builder *builder, ms_box_kind kind, ms_box box);

/* A line to write on. */
void ms_print_rule(ms_builder *builder, ms_point start, double length);

/* A broad arrow, from a puzzle to its answer. */
void ms_print_pointer(ms_builder *builder, ms_point middle);

/* The match's middle is in points, and the rest of it in units. */
void ms_print_match(ms_builder *builder, const ms_match *match, double unit, unsigned row);

/* A curve by its ends and the two handles between them, with a head at the last. */
void ms_print_arrow(ms_builder *builder, const ms_point curve[4], double unit, unsigned row);

#endif
