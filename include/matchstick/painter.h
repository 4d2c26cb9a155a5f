/* libmatchstick-painter: scenes as PNG, pixels and PDF, on cairo and pango. It is a library of its
 * own, and <matchstick.h> does not include this header.
 *
 * Threads may paint at the same time, each with its own context. The same scene gives the same
 * bytes as long as the libraries and fonts are the same. A character that no installed font has is
 * MS_REASON_NO_FONT. */
#ifndef MATCHSTICK_PAINTER_H
#define MATCHSTICK_PAINTER_H

#include "picture.h"

/* Each side of a page has at most this many pixels. */
#define MS_MAX_PIXELS 32767

/* Four bytes a pixel (red, green, blue and alpha), in rows from the top with nothing between them.
 * Colours are not multiplied by alpha. */
typedef struct ms_pixels {
    uint8_t *bytes; /* for ms_free */
    unsigned width, height;
} ms_pixels;

/* These paint one page, counted from 0, with `scale` pixels to each of the scene's units. They take
 * up to eight bytes a pixel, and each thread keeps up to 4 MB of painted matches until it ends. On
 * failure pixels->bytes is NULL. */
MS_API ms_status ms_paint_pixels(ms_context *context, const ms_scene *scene, size_t page,
                                 double scale, ms_pixels *pixels);
MS_API ms_status ms_paint_png(ms_context *context, const ms_scene *scene, size_t page, double scale,
                              ms_sink sink);

/* Every page, with a point to each unit. Text stays text. */
MS_API ms_status ms_paint_pdf(ms_context *context, const ms_scene *scene, ms_sink sink);

/* One PDF of `count` scenes, which are asked for in order. Each need last only until the next is
 * asked for. The first gives the title and the size of the pages. */
typedef ms_status ms_scene_fn(ms_context *context, void *user, size_t index,
                              const ms_scene **scene);
MS_API ms_status ms_paint_pdf_parts(ms_context *context, size_t count, ms_scene_fn *scene_at,
                                    void *user, ms_sink sink);

#endif
