/* Where the matches of an equation lie. Every painter draws from this.
 *
 * A digit is one unit wide and two high, and y runs downwards. */
#ifndef APP_PICTURE_GEOMETRY_H
#define APP_PICTURE_GEOMETRY_H

#include "base/buffer.h"

#define CELL_PITCH 1.5
#define ROW_HEIGHT 2.0
#define LINE_PITCH 3.0

typedef struct {
    double x, y;
} point;

typedef struct {
    const ms_cell *cells;
    size_t count;
} cell_row;

typedef enum { MATCH_ABSENT, MATCH_TAKEN, MATCH_LAID, MATCH_KEPT } match_role;

typedef struct {
    point tail, head, label;
    match_role role;
    size_t cell;
    char slot;
} match;

typedef void match_fn(void *user, const match *one);

/* Visits the matches, and if asked the empty slots, starting a new line after `per_line` cells. */
void visit_matches(cell_row row, size_t per_line, bool every_slot, match_fn *visit, void *user);

/* The size of what that covers. */
point row_size(size_t cells, size_t per_line);

/* "3g" */
typedef struct {
    char string[24];
} slot_name;
slot_name name_slot(const match *one);

/* The cell for a plain symbol, with nothing moved. */
ms_cell cell_showing(const ms_glyphs *glyphs, char symbol);

/* The same for each symbol, kept in `storage`. The row is empty if that is out of memory. */
cell_row row_showing(const ms_glyphs *glyphs, const char *plain, ms_buffer *storage);

#endif
