/* Long equations wrap, and many rows stand in columns, so that a picture is neither very wide nor
 * very tall. Lines are shortened further only where labels, or matches on a canvas, would be too
 * small to read. */
#include "picture/arrangement.h"

#define MARGIN 0.55
#define ARROWS_MARGIN 0.15
#define LABELS_MARGIN 0.1
#define COLUMN_GAP 2.5
#define ROW_GAP 1.2
#define CAPTION_SIZE 0.42
#define NARROWEST_CAPTION 8.0 /* a caption may widen a picture to this */
#define TALLEST 1.6           /* height over width, after shortening lines */

/* In pixels. */
#define USUAL_UNIT 80.0
#define WIDEST_USUAL 4000.0
#define LEGIBLE_UNIT 20.0
#define LEGIBLE_FONT 11.0

/* A caption grows with a wide picture, and shrinks a little to stay on one line. Returns its
 * height. */
static double fit_caption(ms_arrangement *plan, ms_text caption, double *width) {
    ms_text_style *style = &plan->caption;
    *style = (ms_text_style){MS_FONT_SANS, fmax(CAPTION_SIZE, *width / 28), MS_ANCHOR_MIDDLE,
                             plan->lines.look->ink};
    const double wanted = 1.01 * ms_text_width(caption, *style);
    style->room = *width = fmax(*width, fmin(wanted, NARROWEST_CAPTION));
    style->size *= fmax(0.75, *width / fmax(wanted, *width));
    return ms_place_paragraph(NULL, caption, *style, (ms_point){0, 0});
}

static void fit_page(ms_arrangement *plan, const ms_picture_options *options) {
    const ms_point extent = plan->extent;
    plan->page.x =
        options->width ? options->width : round(fmin(extent.x * USUAL_UNIT, WIDEST_USUAL));
    plan->unit = plan->page.x / extent.x;
    if (options->height)
        plan->unit = fmin(plan->unit, options->height / extent.y);
    plan->page.y = options->height ? options->height : ceil(extent.y * plan->unit - 1e-6);
}

static ms_arrangement arrange_lines(const ms_rows *rows, const ms_picture_options *options,
                                    ms_line_rules lines) {
    const size_t count = rows->ends.count;
    ms_point block = {0, 0};
    for (size_t i = 0; i < count; i++) {
        const ms_point own = ms_lines_size(ms_row_at(rows, i), lines);
        block = (ms_point){fmax(block.x, own.x), fmax(block.y, own.y)};
    }
    const double tilt_shift = fabs(lines.look->slope) * MS_MOST_TILT_SHIFT;
    const double gap = ROW_GAP + (options->labels ? 0.3 : 0) + (block.y > MS_ROW_HEIGHT ? 1 : 0);
    const double margin = MARGIN + tilt_shift + (options->arrows ? ARROWS_MARGIN : 0) +
                          (options->labels ? LABELS_MARGIN : 0);
    ms_arrangement plan = {lines, .pitch = {block.x + COLUMN_GAP, block.y + gap}};
    const double aspect_ratio = options->height ? (double)options->width / options->height : 1;
    plan.columns = (size_t)fmin(
        (double)count, fmax(1, sqrt(aspect_ratio * (double)count * plan.pitch.y / plan.pitch.x)));
    const double across = (double)(plan.columns - 1) * plan.pitch.x;
    const double down = (double)(ms_divide_up(count, plan.columns) - 1) * plan.pitch.y;
    double width = across + block.x, height = down + block.y + 2 * margin;
    plan.caption_top = height - 0.1;
    if (*options->caption)
        height += fit_caption(&plan, ms_text_of(options->caption), &width) + 0.3;
    plan.extent = (ms_point){width + 2 * margin, height};
    plan.first = (ms_point){(plan.extent.x - across) / 2, margin + block.y / 2};
    fit_page(&plan, options);
    return plan;
}

/* A number is not broken for the sake of size, unless it is long. */
static size_t shortest_line(const ms_rows *rows) {
    enum { FEWEST_CELLS = 3, LONGEST_UNBROKEN = 9 };
    size_t cells = FEWEST_CELLS;
    for (size_t i = 0; i < rows->ends.count; i++)
        cells = MS_MAX(cells, ms_longest_term(ms_row_at(rows, i)));
    return MS_MIN(cells, LONGEST_UNBROKEN);
}

ms_arrangement ms_arrange(const ms_rows *rows, const ms_picture_options *options,
                          const ms_look *look) {
    const double legible = options->labels   ? LEGIBLE_FONT / ms_label_size(rows->longest - 1)
                           : options->height ? LEGIBLE_UNIT
                                             : 0;
    const size_t usual = (size_t)fmax(36, sqrt(4.0 * (double)rows->longest));
    ms_line_rules lines = {look, MS_MIN(usual, rows->longest), options->labels};
    ms_arrangement best = arrange_lines(rows, options, lines);
    const double tallest = fmax(TALLEST * best.page.x, 4 * best.page.y);
    for (const size_t shortest = shortest_line(rows);
         best.unit < legible && lines.per_line > shortest;) {
        lines.per_line -= 1 + lines.per_line / 32;
        const ms_arrangement plan = arrange_lines(rows, options, lines);
        if (plan.unit > best.unit && plan.page.y <= tallest)
            best = plan;
    }
    return best;
}
