/* Where the matches of a row of cells lie. Every drawing starts from this.
 *
 * A digit is one unit wide and two high, and y runs downwards. */
#ifndef MS_PICTURE_GEOMETRY_H
#define MS_PICTURE_GEOMETRY_H

#include "base/context.h"

#define MS_CELL_PITCH 1.5
#define MS_ROW_HEIGHT 2.0
#define MS_LINE_PITCH 3.0

typedef struct {
    ms_point middle;
    ms_point to_head; /* from the middle */
    ms_point label;
    ms_role role;
    unsigned cell; /* its number */
    char slot;
} ms_match;

/* A row, and how it is laid out. */
typedef struct {
    ms_row row;
    size_t per_line; /* cells, before a new line starts */
    bool every_slot; /* the empty ones too, but for those of Roman cells, which overlap */
} ms_row_layout;

typedef void ms_match_fn(void *user, const ms_match *match);
void ms_visit_matches(ms_row_layout layout, ms_match_fn *visit, void *user);

static inline bool ms_shows_sign(ms_cell cell) {
    return cell.is_roman ? cell.after & MS_SLOT_G : cell.is_sign;
}

double ms_cell_width(ms_cell cell);

/* The size of what a row covers. Roman cells differ in width, so it depends on what they show. */
ms_point ms_row_size(ms_row row, size_t per_line);

/* The most that one of the row's cells can add to a line. */
double ms_widest_pitch(ms_row row);

/* "3g" */
typedef struct {
    char string[16];
} ms_slot_name;
ms_slot_name ms_name_slot(const ms_match *match);

#endif
