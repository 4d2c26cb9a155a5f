/* Matches on a sheet are a few millimetres long, so they are bolder and plainer than a picture's.
 * A laid one is the darkest thing in its digit and a taken one the faintest, so that the digit
 * reads as the answer at a glance. */
#include "picture/sheet/ink.h"

#define HALF_WIDTH 0.062
#define OUTLINE 0.024

static uint64_t hundredths(double length) {
    return (uint64_t)lround(100 * length) & 0xFFFFFF;
}

static void trace_rounded_box(ms_builder *builder, ms_point size, double radius) {
    static const ms_point ways[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    const ms_point corners[] = {{size.x, 0}, size, {0, size.y}, {0, 0}};
    const double handle = 0.448 * radius; /* from the corner, for a quarter of a circle */
    ms_move_to(builder, (ms_point){radius, 0});
    for (size_t i = 0; i < 4; i++) {
        const ms_point at = corners[i], in = ways[i], out = ways[(i + 1) % 4];
        ms_line_to(builder, ms_along(at, in, -radius));
        ms_curve_to(builder, ms_along(at, in, -handle), ms_along(at, out, handle),
                    ms_along(at, out, radius));
    }
    ms_close_path(builder);
}

void ms_print_box(ms_builder *builder, ms_box_kind kind, ms_box box) {
    ms_item item = {MS_ITEM_DECOR, {box.x, box.y}, 1};
    const uint64_t key = hundredths(box.width) << 28 | hundredths(box.height) << 4 | kind;
    if (!ms_find_figure(builder, MS_BOX_FIGURE, key, &item.figure)) {
        trace_rounded_box(builder, (ms_point){box.width, box.height},
                          kind == MS_BADGE ? box.height / 2 : MS_MIN(6, box.width / 4));
        if (kind == MS_CARD)
            ms_stroke(builder, (ms_colour){165, 182, 197, 255}, 0.6, 0);
        else
            ms_fill(builder, kind == MS_PANEL ? (ms_colour){238, 244, 250, 255} : MS_INK_BLUE);
        ms_end_figure(builder);
    }
    ms_place_item(builder, item);
}

void ms_print_rule(ms_builder *builder, ms_point start, double length) {
    ms_item rule = {MS_ITEM_DECOR, start, 1};
    if (!ms_find_figure(builder, MS_RULE_FIGURE, hundredths(length), &rule.figure)) {
        ms_trace_lines(builder, (ms_point[]){{0, 0}, {length, 0}}, 2);
        ms_stroke(builder, MS_INK_GREY, 0.6, 0);
        ms_end_figure(builder);
    }
    ms_place_item(builder, rule);
}

/* Draws a match along the x axis, with its head to the right. The stick's corners are cut, since
 * viewers snap a rectangle to whole pixels, and so make some matches thicker than others. */
static void draw_wood(ms_builder *builder, double half, double margin, ms_colour stick,
                      ms_colour head) {
    const double tail = -half - margin, side = HALF_WIDTH + margin, cut = 0.02;
    const ms_point corners[] = {{half - 0.1, -side}, {tail + cut, -side}, {tail, cut - side},
                                {tail, side - cut},  {tail + cut, side},  {half - 0.1, side}};
    ms_trace_lines(builder, corners, MS_LENGTH(corners));
    ms_close_path(builder);
    ms_fill(builder, stick);
    ms_trace_ellipse(builder, (ms_point){half - 0.115, 0}, 0.115 + margin, 0.092 + margin);
    ms_fill(builder, head);
}

static void draw_match(ms_builder *builder, const ms_match *match) {
    const ms_point along = match->to_head;
    const double half = ms_norm(along);
    const ms_colour outline = {48, 28, 10, 255};
    builder->x_axis = (ms_point){along.x / half, along.y / half};
    const double boldness = half > 0.5 && match->role != MS_ROLE_TAKEN ? 1.3 : 1; /* if Roman */
    builder->y_axis = (ms_point){-boldness * builder->x_axis.y, boldness * builder->x_axis.x};
    if (match->role == MS_ROLE_TAKEN) {
        const int last = (int)(half / 0.185);
        for (int dot = -last; dot <= last; dot++)
            ms_trace_ellipse(builder, (ms_point){0.185 * dot, 0}, 0.05, 0.05);
        ms_fill(builder, (ms_colour){110, 110, 110, 255});
    } else if (match->role == MS_ROLE_LAID) {
        draw_wood(builder, half, 1.5 * OUTLINE, MS_BLACK, MS_BLACK);
    } else {
        draw_wood(builder, half, OUTLINE, outline, outline);
        draw_wood(builder, half, 0, (ms_colour){196, 134, 56, 255}, (ms_colour){204, 41, 30, 255});
    }
    ms_end_figure(builder);
}

void ms_print_match(ms_builder *builder, const ms_match *match, double unit, unsigned row) {
    const ms_point along = match->to_head;
    ms_item item = {
        MS_ITEM_MATCH, match->middle, unit,
        .match = {{along.x * unit, along.y * unit}, row, match->cell, match->slot, match->role}};
    const uint64_t key =
        hundredths(10 * along.x) << 28 | hundredths(10 * along.y) << 4 | match->role;
    if (!ms_find_figure(builder, MS_PRINTED_MATCH_FIGURE, key, &item.figure))
        draw_match(builder, match);
    ms_place_item(builder, item);
}

void ms_print_arrow(ms_builder *builder, const ms_point curve[4], double unit, unsigned row) {
    const ms_point tip = curve[3], back = ms_along(curve[2], tip, -1);
    const double width = 0.45 + 0.025 * unit;
    const double scale = 5 * width / MS_MAX(ms_norm(back), 0.01);
    const ms_point head = {scale * back.x, scale * back.y};
    const ms_point neck = ms_along(tip, head, 1), across = {-head.y, head.x};
    const size_t figure = ms_start_figure(builder);
    /* A white edge keeps it apart from the matches that it crosses. */
    for (int pass = 0; pass < 2; pass++) {
        ms_move_to(builder, curve[0]);
        ms_curve_to(builder, curve[1], ms_along(curve[2], head, 0.5), neck);
        ms_stroke(builder, pass ? MS_INK_BLUE : MS_WHITE, pass ? width : 1.9 * width, 0);
    }
    const ms_point corners[] = {tip, ms_along(neck, across, 0.42), ms_along(neck, across, -0.42)};
    ms_trace_lines(builder, corners, 3);
    ms_close_path(builder);
    ms_fill(builder, MS_INK_BLUE);
    ms_end_figure(builder);
    ms_place_item(builder, (ms_item){MS_ITEM_ARROW, {0, 0}, 1, figure, .match.row = row});
}

void ms_print_pointer(ms_builder *builder, ms_point middle) {
    static const ms_point outline[] = {{-7, -1.8}, {0, -1.8}, {0, -5},  {7, 0},
                                       {0, 5},     {0, 1.8},  {-7, 1.8}};
    const size_t figure = ms_start_figure(builder);
    ms_trace_lines(builder, outline, MS_LENGTH(outline));
    ms_close_path(builder);
    ms_fill(builder, MS_INK_BLUE);
    ms_end_figure(builder);
    ms_place_item(builder, (ms_item){MS_ITEM_DECOR, middle, 1, figure});
}
