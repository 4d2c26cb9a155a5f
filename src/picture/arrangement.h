/* Where a picture's rows and its caption go, and how large they are. */
#ifndef MS_PICTURE_ARRANGEMENT_H
#define MS_PICTURE_ARRANGEMENT_H

#include "picture/lines.h"
#include "picture/rows.h"
#include "picture/typeset.h"

/* Lengths are in widths of a digit, but for the last two, which are in pixels. */
typedef struct {
    ms_line_rules lines;
    size_t columns;
    ms_point first, pitch; /* the middle of the first row, and from one row to the next */
    ms_text_style caption;
    double caption_top;
    ms_point extent; /* of it all, with its margins; it is centred on the page */
    double unit;
    ms_point page;
} ms_arrangement;

/* The options must have been checked, and their caption is not NULL. */
ms_arrangement ms_arrange(const ms_rows *rows, const ms_picture_options *options,
                          const ms_look *look);

#endif
