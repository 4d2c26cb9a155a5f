/* Laying out text without a font. Widths are estimates for DejaVu Sans, and a painter squeezes a
 * line that turns out wider than its room. So a scene is the same on every machine. */
#ifndef MS_PICTURE_TYPESET_H
#define MS_PICTURE_TYPESET_H

#include "picture/builder.h"

/* As parts of the font's size. */
#define MS_LINE_HEIGHT 1.17
#define MS_ASCENT 0.93
#define MS_MIDDLE_OF_DIGITS 0.36 /* above the baseline */

typedef struct {
    ms_font font;
    double size;
    ms_anchor anchor;
    ms_colour colour;
    double room; /* to wrap at; 0 for never */
} ms_text_style;

double ms_text_width(ms_text text, ms_text_style style);

/* Places one line, by the anchor point on its baseline. */
void ms_place_line(ms_builder *builder, ms_text text, ms_text_style style, ms_point at);

/* Wraps the text into lines, from an anchor point at their top. Returns their height. With no
 * builder it only measures. */
double ms_place_paragraph(ms_builder *builder, ms_text text, ms_text_style style, ms_point top);

/* Refuses what is not one line of UTF-8 text, or has too many characters. */
ms_status ms_check_line(ms_context *context, const char *text, const char *option, size_t most);
/* The same for a part of a longer text, in which the caller locates the fault. */
ms_status ms_check_characters(ms_context *context, ms_text text, size_t most);

#endif
