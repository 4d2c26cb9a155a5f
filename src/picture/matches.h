/* Draws a row of matches into a picture. */
#ifndef MS_PICTURE_MATCHES_H
#define MS_PICTURE_MATCHES_H

#include "picture/builder.h"
#include "picture/lines.h"

typedef struct {
    double unit;     /* the width of a digit, on the page */
    ms_point middle; /* of the row, on the page */
    unsigned number; /* of the row, among the page's */
    bool arrows;
} ms_row_place;

/* Taken matches are dashed outlines and laid ones striped, so they show in black and white too.
 * Where every slot is laid out, each is named. All the rows of a builder must have one look. */
void ms_place_row(ms_builder *builder, ms_row row, ms_line_rules rules, ms_row_place place);

#endif
