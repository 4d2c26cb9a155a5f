/* The painter for a terminal. */
#ifndef APP_PICTURE_TERMINAL_H
#define APP_PICTURE_TERMINAL_H

#include "picture/geometry.h"

typedef struct {
    bool labels;
    bool colour;
    unsigned columns; /* to wrap at; 0 for never */
} terminal_style;

terminal_style style_of_output(bool labels);

/* Taken matches are dotted and laid ones doubled, so they show without colour too. */
void paint_in_text(ms_buffer *text, cell_row row, terminal_style style);

#endif
