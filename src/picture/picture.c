/* Makes the scene of a picture: a background, rows of matches where arrangement.c puts them, and
 * perhaps a caption. */
#include "base/memory.h"
#include "base/number.h"
#include "picture/arrangement.h"
#include "picture/matches.h"

/* Value noise from -1 to 1, which changes over about `period`. */
static double grain_at(uint64_t seed, double y, double period) {
    const double place = y / period, part = place - floor(place);
    const double here = ms_noise(seed, (uint64_t)place), next = ms_noise(seed, (uint64_t)place + 1);
    return here + (next - here) * part;
}

static ms_colour grain_colour(const ms_look *look, double y) {
    const uint64_t seed = look->grain_seed;
    const double depth = 0.17 + 0.07 * grain_at(seed, y, 0.9) + 0.05 * grain_at(seed + 1, y, 0.17) +
                         0.05 * grain_at(seed + 2, y, 0.04);
    const ms_colour ground = look->ground;
    if (look->ink.red == 0) /* on a pale background, grain at full depth would look like stripes */
        return ms_blend(ground, MS_BLACK, depth / 4);
    const double light = 1.17 - depth;
    return (ms_colour){(uint8_t)fmin(ground.red * light, 255),
                       (uint8_t)fmin(ground.green * light, 255),
                       (uint8_t)fmin(ground.blue * light, 255), 255};
}

/* The wood's grain is horizontal bands, which keeps vector files small and images quick to
 * compress. */
static void place_ground(ms_builder *builder, const ms_look *look, const ms_arrangement *plan) {
    const size_t figure = ms_start_figure(builder);
    const ms_point page = plan->page;
    const double band = look->has_grain ? ceil(fmax(plan->unit / 40, page.y / 1000)) : page.y;
    for (int i = 0; i * band < page.y; i++) {
        /* Bands overlap, so that a viewer's smoothing shows no seams. */
        ms_trace_rectangle(builder, 0, i * band, page.x, fmin(2 * band, page.y - i * band));
        ms_fill(builder,
                look->has_grain ? grain_colour(look, i * band / plan->unit) : look->ground);
    }
    builder->figure.is_crisp = true;
    ms_end_figure(builder);
    ms_place_item(builder, (ms_item){MS_ITEM_DECOR, {0, 0}, 1, figure});
}

static ms_status check_side(ms_context *context, unsigned pixels, const char *name) {
    if (pixels == 0 || (pixels >= MS_MIN_PICTURE_WIDTH && pixels <= MS_MAX_PICTURE_WIDTH))
        return MS_OK;
    return ms_fail_bounds(context,
                          pixels < MS_MIN_PICTURE_WIDTH ? MS_REASON_TOO_SMALL : MS_REASON_TOO_LARGE,
                          (ms_bounds){name, MS_MIN_PICTURE_WIDTH, MS_MAX_PICTURE_WIDTH});
}

ms_status ms_check_picture_options(ms_context *context, const ms_picture_options *options) {
    if (!options)
        return MS_OK;
    MS_TRY(check_side(context, options->width, "width"));
    MS_TRY(check_side(context, options->height, "height"));
    if (options->height && !options->width)
        return MS_ERROR(context, MS_REASON_CONFLICT, "misuse.size");
    if ((unsigned)options->style > MS_STYLE_RANDOM)
        return MS_ERROR(context, MS_INVALID, "misuse.number", "style", MS_NUMBER(options->style));
    return options->caption
               ? ms_check_line(context, options->caption, "caption", MS_MAX_CAPTION_CHARACTERS)
               : MS_OK;
}

static ms_point on_page(const ms_arrangement *plan, double x, double y) {
    return (ms_point){plan->page.x / 2 + (x - plan->extent.x / 2) * plan->unit,
                      plan->page.y / 2 + (y - plan->extent.y / 2) * plan->unit};
}

static ms_status place_rows(ms_context *context, ms_builder *builder, const ms_rows *rows,
                            ms_picture_options options) {
    MS_TRY(ms_check_picture_options(context, &options));
    options.caption = options.caption ? options.caption : "";
    const double items = (double)rows->cells.count * (options.labels ? 14 : 7);
    MS_TRY(ms_require_memory(context, 2 * items * sizeof(ms_item)));
    const ms_look look = ms_look_for(&options, ms_row_at(rows, 0));
    const ms_arrangement plan = ms_arrange(rows, &options, &look);
    builder->scene.width = plan.page.x;
    builder->scene.height = plan.page.y;
    builder->scene.is_transparent = options.transparent;
    if (!options.transparent)
        place_ground(builder, &look, &plan);
    for (size_t i = 0; i < rows->ends.count; i++) {
        const size_t line = i / plan.columns;
        const ms_point middle =
            on_page(&plan, plan.first.x + (double)(i % plan.columns) * plan.pitch.x,
                    plan.first.y + (double)line * plan.pitch.y);
        ms_place_row(builder, ms_row_at(rows, i), plan.lines,
                     (ms_row_place){plan.unit, middle, (unsigned)i, options.arrows});
    }
    ms_text_style caption = plan.caption;
    caption.size *= plan.unit;
    caption.room *= plan.unit;
    ms_place_paragraph(builder, ms_text_of(options.caption), caption,
                       on_page(&plan, plan.extent.x / 2, plan.caption_top));
    ms_end_page(builder);
    return MS_OK;
}

/* `status` is that of making the rows, which this frees. */
static ms_status make_scene(ms_context *context, ms_status status, ms_rows *rows,
                            const ms_picture_options *options, ms_scene **scene) {
    ms_builder *builder = status == MS_OK ? ms_builder_new() : NULL;
    if (builder)
        status = place_rows(context, builder, rows, options ? *options : (ms_picture_options){0});
    ms_rows_free(rows);
    return ms_builder_finish(context, status, builder, scene);
}

ms_status ms_scene_of_equation(ms_context *context, const char *equation, unsigned base,
                               const ms_glyphs *glyphs, const ms_picture_options *options,
                               ms_scene **scene) {
    ms_rows rows = {0};
    const ms_status status = ms_add_equation_row(context, &rows, equation, base, glyphs,
                                                 options && options->upside_down);
    return make_scene(context, status, &rows, options, scene);
}

ms_status ms_scene_of_answer(ms_context *context, ms_solver *solver, const char *puzzle,
                             const char *answer, const ms_picture_options *options,
                             ms_scene **scene) {
    ms_rows rows = {0};
    const ms_status status = ms_add_answer_row(context, &rows, solver, puzzle, answer);
    return make_scene(context, status, &rows, options, scene);
}

ms_status ms_scene_of_row(ms_context *context, ms_row row, const ms_picture_options *options,
                          ms_scene **scene) {
    ms_rows rows = {0};
    return make_scene(context, ms_add_given_row(context, &rows, row), &rows, options, scene);
}

static ms_status add_solution(ms_context *context, ms_rows *rows, ms_solver *solver,
                              const ms_solution *solution) {
    if (!solution->puzzle)
        return MS_ERROR(context, MS_INVALID, "misuse.record");
    if (solution->count > MS_MAX_DRAWN_ANSWERS)
        return MS_ERROR(context, MS_TOO_LARGE, "picture.many-answers",
                        MS_NUMBER(MS_MAX_DRAWN_ANSWERS), MS_NUMBER(solution->count));
    MS_TRY(ms_add_answer_row(context, rows, solver, solution->puzzle, NULL));
    for (size_t i = 0; i < solution->count; i++)
        MS_TRY(
            ms_add_answer_row(context, rows, solver, solution->puzzle, solution->answers[i].text));
    return MS_OK;
}

ms_status ms_scene_of_solution(ms_context *context, ms_solver *solver, const ms_solution *solution,
                               const ms_picture_options *options, ms_scene **scene) {
    ms_rows rows = {0};
    return make_scene(context, add_solution(context, &rows, solver, solution), &rows, options,
                      scene);
}
