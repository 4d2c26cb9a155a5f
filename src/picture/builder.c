/* Items and figures grow in arrays, which may move. So all that they point to is copied into blocks
 * of its own. */
#include "picture/builder.h"

#include <math.h>

ms_builder *ms_builder_new(void) {
    ms_builder *builder = calloc(1, sizeof *builder);
    if (builder) {
        builder->scene = (ms_scene){.title = "", .language = "en"};
        builder->callers_rounding = ms_round_to_nearest();
    }
    return builder;
}

void ms_scene_free(ms_scene *scene) {
    ms_builder *builder = (ms_builder *)scene;
    if (!builder)
        return;
    for (size_t i = 0; i < builder->blocks.count; i++)
        free(builder->blocks.items[i]);
    MS_RELEASE(&builder->blocks);
    MS_RELEASE(&builder->figures);
    MS_RELEASE(&builder->pages);
    MS_RELEASE(&builder->items);
    MS_RELEASE(&builder->paths);
    MS_RELEASE(&builder->points);
    MS_RELEASE(&builder->verbs);
    ms_map_free(&builder->known_figures);
    free(builder);
}

ms_status ms_builder_finish(ms_context *context, ms_status status, ms_builder *builder,
                            ms_scene **scene) {
    *scene = NULL;
    if (!builder)
        return status == MS_OK ? MS_FAIL_NO_MEMORY(context) : status;
    ms_restore_rounding(builder->callers_rounding);
    if (status == MS_OK && (builder->failed || builder->figures.failed || builder->pages.failed ||
                            builder->items.failed || builder->paths.failed ||
                            builder->points.failed || builder->verbs.failed))
        status = MS_FAIL_NO_MEMORY(context);
    if (status != MS_OK) {
        ms_scene_free(&builder->scene);
        return status;
    }
    for (size_t i = 0, start = 0; i < builder->pages.count;
         start += builder->pages.items[i++].count)
        builder->pages.items[i].items = builder->items.items + start;
    builder->scene.figures = builder->figures.items;
    builder->scene.figure_count = builder->figures.count;
    builder->scene.pages = builder->pages.items;
    builder->scene.page_count = builder->pages.count;
    *scene = &builder->scene;
    return MS_OK;
}

/* The copy has a zero byte after it. NULL if out of memory. */
static void *keep(ms_builder *builder, const void *bytes, size_t size) {
    char *block = MS_RESERVE(&builder->blocks, 1) ? malloc(size + 1) : NULL;
    builder->failed |= !block;
    if (!block)
        return NULL;
    builder->blocks.items[builder->blocks.count++] = block;
    block[size] = '\0';
    return size ? memcpy(block, bytes, size) : block;
}

const char *ms_keep_text(ms_builder *builder, ms_text text) {
    const char *kept = keep(builder, text.bytes, text.length);
    return kept ? kept : "";
}

void ms_end_page(ms_builder *builder) {
    MS_PUSH(&builder->pages, (ms_page){NULL, builder->items.count - builder->page_start});
    builder->page_start = builder->items.count;
}

size_t ms_start_figure(ms_builder *builder) {
    builder->figure = (ms_figure){.least = {HUGE_VAL, HUGE_VAL}, .most = {-HUGE_VAL, -HUGE_VAL}};
    builder->x_axis = (ms_point){1, 0};
    builder->y_axis = (ms_point){0, 1};
    builder->shift = (ms_point){0, 0};
    return builder->figures.count;
}

bool ms_find_figure(ms_builder *builder, ms_figure_kind kind, uint64_t key, size_t *figure) {
    uint32_t *known = ms_map_at(&builder->known_figures, key << 4 | kind); /* counted from 1 */
    builder->failed |= !known;
    const bool is_new = known && *known == 0;
    if (is_new)
        *known = (uint32_t)ms_start_figure(builder) + 1;
    *figure = known ? *known - 1 : 0;
    return !is_new;
}

void ms_end_figure(ms_builder *builder) {
    builder->figure.count = builder->paths.count;
    builder->figure.paths =
        keep(builder, builder->paths.items, builder->paths.count * sizeof(ms_path));
    builder->paths.count = 0;
    MS_PUSH(&builder->figures, builder->figure);
}

static void add_point(ms_builder *builder, ms_point at) {
    MS_PUSH(&builder->points,
            (ms_point){builder->shift.x + at.x * builder->x_axis.x + at.y * builder->y_axis.x,
                       builder->shift.y + at.x * builder->x_axis.y + at.y * builder->y_axis.y});
}

void ms_move_to(ms_builder *builder, ms_point at) {
    MS_PUSH(&builder->verbs, 'M');
    add_point(builder, at);
}

void ms_line_to(ms_builder *builder, ms_point at) {
    MS_PUSH(&builder->verbs, 'L');
    add_point(builder, at);
}

void ms_curve_to(ms_builder *builder, ms_point first, ms_point second, ms_point end) {
    MS_PUSH(&builder->verbs, 'C');
    add_point(builder, first);
    add_point(builder, second);
    add_point(builder, end);
}

void ms_close_path(ms_builder *builder) {
    MS_PUSH(&builder->verbs, 'Z');
}

void ms_trace_lines(ms_builder *builder, const ms_point *points, size_t count) {
    for (size_t i = 0; i < count; i++)
        (i ? ms_line_to : ms_move_to)(builder, points[i]);
}

void ms_trace_rectangle(ms_builder *builder, double x, double y, double width, double height) {
    const ms_point corners[] = {{x, y}, {x + width, y}, {x + width, y + height}, {x, y + height}};
    ms_trace_lines(builder, corners, 4);
    ms_close_path(builder);
}

/* Two curves come near enough to an ellipse if their handles reach 4/3 of the way out. */
void ms_trace_ellipse(ms_builder *builder, ms_point middle, double across, double down) {
    const double left = middle.x - across, right = middle.x + across, reach = down * 4 / 3;
    ms_move_to(builder, (ms_point){left, middle.y});
    ms_curve_to(builder, (ms_point){left, middle.y - reach}, (ms_point){right, middle.y - reach},
                (ms_point){right, middle.y});
    ms_curve_to(builder, (ms_point){right, middle.y + reach}, (ms_point){left, middle.y + reach},
                (ms_point){left, middle.y});
}

void ms_stroke(ms_builder *builder, ms_colour colour, double width, double dash) {
    ms_figure *figure = &builder->figure;
    for (size_t i = 0; i < builder->points.count; i++) {
        const ms_point at = builder->points.items[i];
        figure->least = (ms_point){MS_MIN(figure->least.x, at.x - width),
                                   MS_MIN(figure->least.y, at.y - width)};
        figure->most =
            (ms_point){MS_MAX(figure->most.x, at.x + width), MS_MAX(figure->most.y, at.y + width)};
    }
    const ms_path path = {
        keep(builder, builder->verbs.items, builder->verbs.count),
        keep(builder, builder->points.items, builder->points.count * sizeof(ms_point)), colour,
        width, dash};
    MS_PUSH(&builder->paths, path);
    builder->verbs.count = builder->points.count = 0;
}

void ms_fill(ms_builder *builder, ms_colour colour) {
    ms_stroke(builder, colour, 0, 0);
}
