/* A match is drawn along the x axis, centred on the origin, with its head to the right. */
#include "picture/cairo/matches.h"

#include <math.h>

#include "base/random.h"

#define HALF_WIDTH 0.052
#define HEAD_LENGTH 0.21
#define HEAD_RADIUS 0.078

typedef struct {
    colour wood, bevel, grain, outline, head, head_shade, stripe, glow, ghost, label;
    double outline_width;
} palette;

static const palette PALETTES[] = {
    [ON_TABLE] = {.wood = {0.97, 0.86, 0.62},
                  .bevel = {0.83, 0.66, 0.39},
                  .grain = {0.87, 0.72, 0.46},
                  .outline = {0.36, 0.23, 0.10},
                  .head = {1, 0.38, 0.28},
                  .head_shade = {0.86, 0.22, 0.16},
                  .stripe = {0.15, 0.55, 0.95},
                  .glow = {0.22, 0.36, 0.52},
                  .ghost = {0.78, 0.70, 0.60},
                  .label = {1, 1, 1},
                  .outline_width = 0.006},
    [ON_PAPER] = {.wood = {0.72, 0.48, 0.20},
                  .bevel = {0.52, 0.33, 0.12},
                  .grain = {0.62, 0.40, 0.16},
                  .outline = {0.15, 0.09, 0.03},
                  .head = {0.78, 0.12, 0.09},
                  .head_shade = {0.52, 0.06, 0.05},
                  .stripe = {0, 0.03, 0.15},
                  .glow = {0.55, 0.76, 1},
                  .ghost = {0.3, 0.3, 0.3},
                  .label = {0, 0, 0},
                  .outline_width = 0.022},
};

typedef struct {
    canvas *page;
    row_style style;
    const palette *inks;
    point corner;
} brush;

/* A fixed pseudo-random number from -1 to 1, so that no two matches lie quite alike. */
static double quirk(const match *one, uint64_t which) {
    const uint64_t mixed =
        ms_random_mix((one->cell * 16 + (uint64_t)(one->slot - 'a')) * 8 + which + 1);
    return (double)(mixed >> 40) / (1 << 23) - 1;
}

/* Saves the state, moves into the match's frame, and returns half its length. */
static double enter_match(const brush *tool, const match *one, point shift) {
    cairo_t *cr = tool->page->cr;
    const point along = {one->head.x - one->tail.x, one->head.y - one->tail.y};
    const bool is_loose = tool->style.on == ON_TABLE && one->role >= MATCH_LAID;
    cairo_save(cr);
    cairo_translate(cr, tool->corner.x, tool->corner.y);
    cairo_scale(cr, tool->style.unit, tool->style.unit);
    cairo_translate(cr, one->tail.x + along.x / 2 + shift.x, one->tail.y + along.y / 2 + shift.y);
    cairo_rotate(cr, atan2(along.y, along.x) + (is_loose ? 0.016 * quirk(one, 0) : 0));
    if (along.y > along.x) /* keep the lit side up and to the right */
        cairo_scale(cr, 1, -1);
    return hypot(along.x, along.y) / 2;
}

static void trace_head(cairo_t *cr, double tip, double radius) {
    const double neck = tip - HEAD_LENGTH, widest = tip - 0.085;
    cairo_move_to(cr, neck, -radius * 0.72);
    cairo_curve_to(cr, neck + 0.04, -radius * 0.86, widest - 0.05, -radius, widest, -radius);
    cairo_curve_to(cr, tip - 0.03, -radius, tip, -radius * 0.52, tip, 0);
    cairo_curve_to(cr, tip, radius * 0.52, tip - 0.03, radius, widest, radius);
    cairo_curve_to(cr, widest - 0.05, radius, neck + 0.04, radius * 0.86, neck, radius * 0.72);
}

static void trace_match(cairo_t *cr, double half, double swell) {
    trace_head(cr, half + swell, HEAD_RADIUS + swell);
    cairo_line_to(cr, -half - swell, HALF_WIDTH + swell);
    cairo_line_to(cr, -half - swell, -HALF_WIDTH - swell);
    cairo_close_path(cr);
}

static void fill_with(cairo_t *cr, colour ink) {
    use_colour(cr, ink);
    cairo_fill(cr);
}

static void paint_stick(cairo_t *cr, const palette *inks, const match *one, double half) {
    const double length = 2 * half - HEAD_LENGTH + 0.02;
    cairo_rectangle(cr, -half, -HALF_WIDTH, length, 2 * HALF_WIDTH);
    fill_with(cr, inks->wood);
    cairo_rectangle(cr, -half, HALF_WIDTH * 0.45, length, HALF_WIDTH * 0.55);
    fill_with(cr, inks->bevel);
    for (uint64_t line = 0; line < 2; line++) {
        const double start = -half + 0.16 * (1 + quirk(one, 1 + line));
        const double y = HALF_WIDTH * (0.55 * (double)line - 0.55 + 0.12 * quirk(one, 3 + line));
        cairo_move_to(cr, start, y);
        cairo_line_to(cr, start + 0.2, y - 0.005);
        cairo_line_to(cr, start + 0.36, y + 0.002);
        cairo_line_to(cr, start + 0.16, y + 0.005);
    }
    fill_with(cr, inks->grain);
    if (one->role != MATCH_LAID)
        return;
    for (int stripe = 0; stripe < 4; stripe++)
        cairo_rectangle(cr, -half + 0.172 * stripe, -HALF_WIDTH, 0.125, 2 * HALF_WIDTH);
    fill_with(cr, inks->stripe);
}

static void paint_head(cairo_t *cr, const palette *inks, double half) {
    trace_head(cr, half, HEAD_RADIUS);
    fill_with(cr, inks->head_shade);
    cairo_translate(cr, 0, -0.014);
    trace_head(cr, half - 0.003, HEAD_RADIUS - 0.017);
    fill_with(cr, inks->head);
    cairo_translate(cr, half - 0.085, -0.022);
    cairo_scale(cr, 0.04, 0.016);
    cairo_arc(cr, 0, 0, 1, 0, 2 * G_PI);
    cairo_set_source_rgba(cr, 1, 0.92, 0.86, 0.6);
    cairo_fill(cr);
}

static void paint_shadow(const brush *tool, const match *one) {
    cairo_t *cr = tool->page->cr;
    const double half = enter_match(tool, one, (point){-0.02, 0.035});
    cairo_set_source_rgba(cr, 0, 0, 0, 0.24);
    for (int layer = 0; layer < 2; layer++) {
        trace_match(cr, half, 0.018 * layer);
        cairo_fill(cr);
    }
    cairo_restore(cr);
}

static void paint_wood(cairo_t *cr, const palette *inks, const match *one, double half) {
    trace_match(cr, half, inks->outline_width);
    fill_with(cr, inks->outline);
    paint_stick(cr, inks, one, half);
    paint_head(cr, inks, half);
}

/* Printed matches are all alike, so a PDF stores each kind once. */
static void stamp_wood(const brush *tool, const match *one, double half) {
    const double scale = 1000;
    cairo_surface_t **stamp = &tool->page->stamps[one->role == MATCH_LAID];
    if (!*stamp) {
        *stamp = cairo_recording_surface_create(CAIRO_CONTENT_COLOR_ALPHA,
                                                &(cairo_rectangle_t){0, 0, scale, scale / 4});
        cairo_t *recorder = cairo_create(*stamp);
        cairo_scale(recorder, scale, scale);
        cairo_translate(recorder, 0.5, 0.125);
        paint_wood(recorder, tool->inks, one, half);
        cairo_destroy(recorder);
    }
    cairo_scale(tool->page->cr, 1 / scale, 1 / scale);
    cairo_set_source_surface(tool->page->cr, *stamp, -scale / 2, -scale / 8);
    cairo_paint(tool->page->cr);
}

static void paint_match(void *user, const match *one) {
    const brush *tool = user;
    if (one->role < MATCH_LAID)
        return;
    if (tool->style.on == ON_TABLE)
        paint_shadow(tool, one);
    const double half = enter_match(tool, one, (point){0, 0});
    if (tool->style.on == ON_TABLE)
        paint_wood(tool->page->cr, tool->inks, one, half);
    else
        stamp_wood(tool, one, half);
    cairo_restore(tool->page->cr);
}

static void paint_gap(void *user, const match *one) {
    const brush *tool = user;
    cairo_t *cr = tool->page->cr;
    if (one->role >= MATCH_LAID)
        return;
    const double half = enter_match(tool, one, (point){0, 0}), dashes[] = {0.05, 0.04};
    if (one->role == MATCH_TAKEN) {
        trace_match(cr, half, 0);
    } else {
        cairo_move_to(cr, -half, 0);
        cairo_line_to(cr, half, 0);
    }
    cairo_set_dash(cr, dashes, MS_LENGTH(dashes), 0);
    cairo_set_line_width(cr, MS_MAX(tool->inks->outline_width, 0.014));
    use_colour(cr, tool->inks->ghost);
    cairo_stroke(cr);
    cairo_restore(cr);
}

static void paint_glow(void *user, const match *one) {
    const brush *tool = user;
    cairo_t *cr = tool->page->cr;
    if (one->role != MATCH_LAID)
        return;
    const double reach = enter_match(tool, one, (point){0, 0}) - 0.1;
    cairo_move_to(cr, -reach, 0);
    cairo_line_to(cr, reach, 0);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_width(cr, 0.4);
    use_colour(cr, tool->inks->glow);
    cairo_stroke(cr);
    cairo_restore(cr);
}

static void paint_label(void *user, const match *one) {
    const brush *tool = user;
    const double unit = tool->style.unit;
    use_colour(tool->page->cr, tool->inks->label);
    paint_text(tool->page, name_slot(one).string,
               (text_style){"Sans", (one->cell < 100 ? 0.16 : 0.11) * unit, 0, {0.5, 0.5}},
               (point){tool->corner.x + one->label.x * unit, tool->corner.y + one->label.y * unit});
}

void paint_row(canvas *page, cell_row row, row_style style, point corner) {
    brush tool = {page, style, &PALETTES[style.on], corner};
    visit_matches(row, style.per_line, style.labels, paint_glow, &tool);
    visit_matches(row, style.per_line, style.labels, paint_gap, &tool);
    visit_matches(row, style.per_line, style.labels, paint_match, &tool);
    if (style.labels)
        visit_matches(row, style.per_line, style.labels, paint_label, &tool);
}
