/* Builds a scene. Figures are drawn once, with calls like those of a 2D canvas, and items then
 * place them on pages. A failed allocation is remembered, and reported at the end. */
#ifndef MS_PICTURE_BUILDER_H
#define MS_PICTURE_BUILDER_H

#include "base/array.h"
#include "base/map.h"
#include "base/text.h"
#include "platform/rounding.h"

#define MS_BLACK ((ms_colour){0, 0, 0, 255})
#define MS_WHITE ((ms_colour){255, 255, 255, 255})

typedef struct {
    ms_scene scene; /* first, so that ms_scene_free can find the rest */
    MS_ARRAY(void *) blocks;
    MS_ARRAY(ms_figure) figures;
    MS_ARRAY(ms_page) pages;
    MS_ARRAY(ms_item) items; /* of all the pages */
    size_t page_start;
    ms_map known_figures;

    /* The figure and the path being drawn. Points are turned by the two axes, and then shifted. */
    MS_ARRAY(ms_path) paths;
    MS_ARRAY(ms_point) points;
    MS_ARRAY(char) verbs;
    ms_point x_axis, y_axis, shift;
    ms_figure figure;

    ms_rounding callers_rounding;
    bool failed;
} ms_builder;

/* NULL if out of memory. */
ms_builder *ms_builder_new(void);

/* Hands over the scene if all went well, and otherwise frees the builder. */
ms_status ms_builder_finish(ms_context *context, ms_status status, ms_builder *builder,
                            ms_scene **scene);

/* A terminated copy that lasts as long as the scene. */
const char *ms_keep_text(ms_builder *builder, ms_text text);

static inline void ms_place_item(ms_builder *builder, ms_item item) {
    MS_PUSH(&builder->items, item);
}

void ms_end_page(ms_builder *builder);

typedef enum {
    MS_MATCH_FIGURE,
    MS_RULE_FIGURE,
    MS_BOX_FIGURE,
    MS_PRINTED_MATCH_FIGURE
} ms_figure_kind;

/* Sets *figure to the one of that kind that has this key, which is below 2^60, and returns true. If
 * there is none yet, it starts that figure, which the caller must draw and end. */
bool ms_find_figure(ms_builder *builder, ms_figure_kind kind, uint64_t key, size_t *figure);

/* Starts a figure that will be used only once, and returns its number. */
size_t ms_start_figure(ms_builder *builder);
void ms_end_figure(ms_builder *builder);

void ms_move_to(ms_builder *builder, ms_point at);
void ms_line_to(ms_builder *builder, ms_point at);
void ms_curve_to(ms_builder *builder, ms_point first, ms_point second, ms_point end);
void ms_close_path(ms_builder *builder);
/* Moves to the first point, and draws lines through the rest. */
void ms_trace_lines(ms_builder *builder, const ms_point *points, size_t count);
void ms_trace_rectangle(ms_builder *builder, double x, double y, double width, double height);
void ms_trace_ellipse(ms_builder *builder, ms_point middle, double across, double down);

/* Each ends the path. */
void ms_fill(ms_builder *builder, ms_colour colour);
void ms_stroke(ms_builder *builder, ms_colour colour, double width, double dash);

#endif
