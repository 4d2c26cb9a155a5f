/* An arrow leaves one slot and meets the other from the side, since along a match it would be hard
 * to see. It has a rim of the background's colour, so that it stands clear of what it crosses. A
 * long one goes round the row, in a lane above or below it. */
#include "picture/arrows.h"

#define SHAFT_WIDTH 0.045
#define RIM_WIDTH 0.018
#define TIP_LENGTH 0.22
#define TIP_HALF_WIDTH 0.1
#define FAR 2.4 /* an arrow that reaches further across goes round */
#define LANES 3
#define LANE_WIDTH 0.1
#define CLEARANCE 0.11 /* between the tip and the middle of its match */

static double dot(ms_point one, ms_point other) {
    return one.x * other.x + one.y * other.y;
}

static ms_point normalised(ms_point way) {
    return ms_along((ms_point){0, 0}, way, 1 / fmax(ms_norm(way), 1e-6));
}

/* Of a match's two sides, the one that faces that way. */
static ms_point side_facing(const ms_match *match, ms_point way) {
    const ms_point side = normalised((ms_point){-match->to_head.y, match->to_head.x});
    return dot(side, way) < 0 ? (ms_point){-side.x, -side.y} : side;
}

/* Two curves with a straight run between them. A direct arrow has only the first. */
typedef struct {
    ms_point points[8];
    bool is_direct;
    ms_point tip, back; /* `back` points from the tip to the shaft */
} route;

/* Sets the tip, which meets the match from the side `back`. Returns where the shaft ends. */
static ms_point aim(route *way, const ms_match *to, ms_point back) {
    way->back = back;
    way->tip = ms_along(to->middle, back, CLEARANCE);
    return ms_along(way->tip, back, 0.9 * TIP_LENGTH);
}

static route direct_route(const ms_match *from, const ms_match *to) {
    const ms_point step = ms_along(to->middle, from->middle, -1);
    /* Between matches in one line it could bow either way, and must stay in the picture. */
    const ms_point inward = {from->middle.x > 0 ? -1 : 1, from->middle.y > 0 ? -1 : 1};
    const double length = ms_norm(step), handle = fmin(0.35 * length, 0.45);
    const ms_point onward = normalised(step), backward = {-onward.x, -onward.y};
    const ms_point out = side_facing(from, ms_along(onward, inward, 0.2));
    route way = {.is_direct = true};
    const ms_point neck = aim(&way, to, side_facing(to, ms_along(backward, inward, 0.2)));
    way.points[0] = from->middle;
    way.points[1] = ms_along(from->middle, out, handle);
    way.points[2] = ms_along(neck, way.back, handle - 0.15);
    way.points[3] = neck;
    return way;
}

/* Goes up or down to a lane beside the row, along it, and back in. */
static route route_round(ms_arrow_lanes *lanes, const ms_match *from, const ms_match *to) {
    const ms_point down = {-lanes->level.y, lanes->level.x};
    const double depth = dot(from->middle, down) + dot(to->middle, down);
    const bool goes_below = fabs(depth) > 0.1 ? depth > 0 : lanes->used[1] < lanes->used[0];
    const ms_point outward = ms_along((ms_point){0, 0}, down, goes_below ? 1 : -1);
    const double lane = lanes->first_lane + LANE_WIDTH * (lanes->used[goes_below]++ % LANES);
    const double ahead = to->middle.x > from->middle.x ? 1 : -1;
    const ms_point onward = ms_along((ms_point){0, 0}, lanes->level, ahead);
    const ms_point ways[] = {ms_along(outward, onward, 1), ms_along(outward, onward, -1)};
    const ms_point out = normalised(ms_along(side_facing(from, ways[0]), ways[0], 0.6));
    route way = {{from->middle}};
    const ms_point neck =
        aim(&way, to, normalised(ms_along(side_facing(to, ways[1]), ways[1], 0.6)));
    const double run = dot(ms_along(neck, from->middle, -1), onward), bend = fmin(1.1, run / 2);
    const double rises[] = {lane - dot(from->middle, outward), lane - dot(neck, outward)};
    way.points[1] = ms_along(from->middle, out, 0.5 * fmin(rises[0], bend));
    way.points[3] = ms_along(ms_along(from->middle, outward, rises[0]), onward, bend);
    way.points[2] = ms_along(way.points[3], onward, -0.7 * bend);
    way.points[4] = ms_along(ms_along(neck, outward, rises[1]), onward, -bend);
    way.points[5] = ms_along(way.points[4], onward, 0.7 * bend);
    way.points[6] = ms_along(neck, way.back, 0.5 * fmin(rises[1], bend));
    way.points[7] = neck;
    return way;
}

static void trace_shaft(ms_builder *builder, const route *way) {
    const ms_point *at = way->points;
    ms_move_to(builder, at[0]);
    ms_curve_to(builder, at[1], at[2], at[3]);
    if (way->is_direct)
        return;
    ms_line_to(builder, at[4]);
    ms_curve_to(builder, at[5], at[6], at[7]);
}

static void trace_tip(ms_builder *builder, ms_point tip, ms_point back) {
    const ms_point neck = ms_along(tip, back, TIP_LENGTH), across = {-back.y, back.x};
    const ms_point corners[] = {tip, ms_along(neck, across, TIP_HALF_WIDTH),
                                ms_along(neck, across, -TIP_HALF_WIDTH), tip};
    ms_trace_lines(builder, corners, 4);
}

/* The middle of a sign belongs to several slots, so arrows meet these nearer their heads. */
static ms_match arrow_end(const ms_match *match) {
    ms_match met = *match;
    if (strchr("hjk", met.slot))
        met.middle = ms_along(met.middle, met.to_head, 0.6);
    return met;
}

size_t ms_draw_arrow(ms_builder *builder, ms_arrow_lanes *lanes, const ms_match *taken,
                     const ms_match *laid) {
    const ms_match ends[] = {arrow_end(taken), arrow_end(laid)}, *from = &ends[0], *to = &ends[1];
    const bool goes_round = lanes->first_lane > 0 && fabs(to->middle.x - from->middle.x) > FAR;
    const route way = goes_round ? route_round(lanes, from, to) : direct_route(from, to);
    const size_t figure = ms_start_figure(builder);
    builder->shift = (ms_point){-taken->middle.x, -taken->middle.y};
    for (int is_rim = 1; is_rim >= 0; is_rim--) {
        const ms_colour colour = is_rim ? lanes->look->ground : lanes->look->accent;
        trace_shaft(builder, &way);
        ms_stroke(builder, colour, SHAFT_WIDTH + 2 * RIM_WIDTH * is_rim, 0);
        trace_tip(builder, way.tip, way.back);
        ms_stroke(builder, colour, 2 * RIM_WIDTH * is_rim, 0);
    }
    ms_trace_ellipse(builder, from->middle, 0.05, 0.05);
    ms_fill(builder, lanes->look->accent);
    ms_end_figure(builder);
    return figure;
}
