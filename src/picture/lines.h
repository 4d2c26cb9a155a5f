/* A row of a picture, broken into lines and spaced as its look asks. */
#ifndef MS_PICTURE_LINES_H
#define MS_PICTURE_LINES_H

#include "picture/geometry.h"
#include "picture/look.h"

typedef struct {
    const ms_look *look;
    size_t per_line; /* cells, at most */
    bool every_slot;
} ms_line_rules;

/* Takes the first line off a row. */
ms_row ms_take_line(ms_row *rest, size_t per_line);

/* The room that it needs, before any tilt. */
ms_point ms_lines_size(ms_row row, ms_line_rules rules);

/* The cells of its longest number, with the sign before it. */
size_t ms_longest_term(ms_row row);

/* A tilt takes nothing further than this from where it was. */
#define MS_MOST_SWAY 0.25

/* What the tilt turns the x axis into. */
ms_point ms_lines_level(ms_row row, ms_line_rules rules);

/* Places are measured from the middle of the row's room. */
void ms_visit_lines(ms_row row, ms_line_rules rules, ms_match_fn *visit, void *user);

#endif
