/* Files and text on cairo and pango. */
#ifndef APP_PICTURE_CAIRO_CANVAS_H
#define APP_PICTURE_CAIRO_CANVAS_H

#include <pango/pangocairo.h>

#include "picture/painter.h"

typedef struct {
    double red, green, blue;
} colour;

static inline void use_colour(cairo_t *cr, colour ink) {
    cairo_set_source_rgb(cr, ink.red, ink.green, ink.blue);
}

typedef struct {
    ms_context *context;
    cairo_t *cr;
    picture_type type;
    ms_buffer *file;
    cairo_surface_t *stamps[2]; /* drawings that are used many times */
    PangoLayout *layout;        /* made for the first text */
    gunichar missing;           /* the first character that no font had */
} canvas;

/* The size is in pixels, or points for a PDF. */
canvas open_canvas(ms_context *context, picture_type type, point size, ms_buffer *file);

/* Completes the file, and reports anything that went wrong since the opening. */
ms_status close_canvas(canvas *page);

/* Pango starts threads, and ends the process if it cannot. Ask before any text. */
ms_status require_room_for_text(ms_context *context);

typedef struct {
    const char *font; /* a pango description without a size */
    double size;
    double width; /* to wrap at; 0 for never */
    point anchor; /* the point of the text that is placed: (0, 0) top left, (1, 1) bottom right */
} text_style;

/* Both take plain text, never markup, and return its size. */
point measure_text(canvas *page, const char *text, text_style style);
point paint_text(canvas *page, const char *text, text_style style, point at);

#endif
