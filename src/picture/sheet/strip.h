/* A strip is an equation in matches on a sheet, spaced as print is: digits close together, and room
 * around the signs. */
#ifndef MS_PICTURE_SHEET_STRIP_H
#define MS_PICTURE_SHEET_STRIP_H

#include "picture/sheet/ink.h"

/* In units, if it wraps at `room` units. A room of 0 is one line. */
ms_point ms_strip_size(ms_row row, double room);

typedef struct {
    ms_point corner;
    double unit, room;
    unsigned number; /* of the row, among the page's */
} ms_strip_place;

/* With an arrow for each match that is moved, added or removed. They reach MS_ARROW_ROOM units
 * above and below it. */
#define MS_ARROW_ROOM 0.5
void ms_print_strip(ms_builder *builder, ms_row row, ms_strip_place place);

#endif
