/* Wooden matches. */
#ifndef APP_PICTURE_CAIRO_MATCHES_H
#define APP_PICTURE_CAIRO_MATCHES_H

#include "picture/cairo/canvas.h"

/* What they lie on: pale on a dark table, or outlined on white paper. */
typedef enum { ON_TABLE, ON_PAPER } setting;

typedef struct {
    setting on;
    double unit; /* the width of a digit, on the canvas */
    size_t per_line;
    bool labels;
} row_style;

/* Taken matches are dashed outlines and laid ones striped, so they show in black and white too. */
void paint_row(canvas *page, cell_row row, row_style style, point corner);

#endif
