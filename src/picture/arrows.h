/* The arrow of one move. */
#ifndef MS_PICTURE_ARROWS_H
#define MS_PICTURE_ARROWS_H

#include "picture/builder.h"
#include "picture/geometry.h"
#include "picture/look.h"

/* What the arrows of one row share. */
typedef struct {
    const ms_look *look;
    ms_point level;    /* the direction of the row */
    double first_lane; /* its distance from the middle; 0 for no lanes, if the row wraps */
    unsigned used[2];  /* arrows so far, above and below */
} ms_arrow_lanes;

/* Draws a figure whose origin is the middle of the taken match. The matches' places are measured
 * from the middle of their row. */
size_t ms_draw_arrow(ms_builder *builder, ms_arrow_lanes *lanes, const ms_match *taken,
                     const ms_match *laid);

#endif
