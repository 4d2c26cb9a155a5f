/* Each cell is only as wide as its matches, so a 1 stays close to its number. Arrows are drawn
 * after the matches, and pair the taken with the laid from the left. */
#include "picture/sheet/strip.h"

#define DIGIT_GAP 0.5
#define SIGN_GAP 0.72
#define NARROWEST 0.2

typedef struct {
    double left, right;
} extent;

static void widen(void *user, const ms_match *match) {
    extent *span = user;
    span->left = MS_MIN(span->left, match->middle.x - fabs(match->to_head.x));
    span->right = MS_MAX(span->right, match->middle.x + fabs(match->to_head.x));
}

/* A digit keeps the whole of its cell, unless it is only an upright. */
static extent extent_of(const ms_cell *cell) {
    extent span = {HUGE_VAL, -HUGE_VAL};
    ms_visit_cell(*cell, (ms_point){0, 0}, false, widen, &span);
    if (span.left <= span.right && span.right - span.left < NARROWEST)
        return (extent){span.left - NARROWEST / 2, span.right + NARROWEST / 2};
    if (span.left <= span.right && (cell->is_sign || cell->is_roman))
        return span;
    return (extent){MS_MIN(span.left, 0), MS_MAX(span.right, 1)};
}

static bool shows_sign(const ms_cell *cell) {
    const ms_shape shape = cell->after ? cell->after : cell->before;
    return cell->is_sign || (cell->is_roman && (shape & MS_SLOT_G));
}

typedef struct {
    ms_row row;
    double room;
    ms_point origin; /* of the current cell */
    double end;      /* of its line so far */
} cursor;

/* The width that should stay on one line from this cell on: a sign with its number, if that
 * fits. */
static double unbroken_width(const cursor *at, size_t index) {
    const ms_cell *cells = at->row.cells;
    const extent own = extent_of(&cells[index]);
    double width = own.right - own.left;
    for (size_t i = index + 1;
         shows_sign(&cells[index]) && i < at->row.count && !shows_sign(&cells[i]); i++) {
        const extent span = extent_of(&cells[i]);
        width += (i == index + 1 ? SIGN_GAP : DIGIT_GAP) + span.right - span.left;
    }
    return width <= at->room ? width : own.right - own.left;
}

static void step_to(cursor *at, size_t index) {
    const ms_cell *cell = &at->row.cells[index];
    const extent span = extent_of(cell);
    double start =
        index == 0 ? 0
                   : at->end + (shows_sign(cell) || shows_sign(cell - 1) ? SIGN_GAP : DIGIT_GAP);
    if (at->room > 0 && index > 0 && start + unbroken_width(at, index) > at->room + 1e-6) {
        start = 0;
        at->origin.y += MS_LINE_PITCH;
    }
    at->origin.x = start - span.left;
    at->end = at->origin.x + span.right;
}

ms_point ms_strip_size(ms_row row, double room) {
    cursor at = {row, room};
    double width = 0;
    for (size_t i = 0; i < row.count; i++) {
        step_to(&at, i);
        width = MS_MAX(width, at.end);
    }
    return (ms_point){width, at.origin.y + MS_ROW_HEIGHT};
}

typedef struct {
    ms_builder *builder;
    ms_strip_place place;
    cursor at;
    ms_moved_matches moved; /* in units from the strip's corner */
} printer;

static ms_point on_page(const printer *self, ms_point at) {
    return ms_along(self->place.corner, at, self->place.unit);
}

static void print_match(void *user, const ms_match *in_strip) {
    printer *self = user;
    ms_match match = *in_strip;
    ms_note_moved(&self->moved, &match);
    match.middle = on_page(self, match.middle);
    ms_print_match(self->builder, &match, self->place.unit, self->place.number);
}

static double distance(ms_point from, ms_point to) {
    return ms_norm(ms_along(to, from, -1));
}

/* A point next to the match, on the side that faces `other`. Arrows end there, and hide nothing. */
static ms_point beside(const ms_match *match, ms_point other) {
    const ms_point at = match->middle, across = {match->to_head.y, -match->to_head.x};
    const bool faces = across.x * (other.x - at.x) + across.y * (other.y - at.y) >= 0;
    const double gap = match->role == MS_ROLE_LAID ? 0.17 : 0.09;
    return ms_along(at, across, (faces ? gap : -gap) / ms_norm(across));
}

static ms_point between(ms_point from, ms_point to, double part, ms_point shift) {
    return (ms_point){from.x + part * (to.x - from.x) + shift.x,
                      from.y + part * (to.y - from.y) + shift.y};
}

static void print_curve(const printer *self, ms_point from, ms_point first, ms_point second,
                        ms_point to) {
    const ms_point curve[] = {on_page(self, from), on_page(self, first), on_page(self, second),
                              on_page(self, to)};
    ms_print_arrow(self->builder, curve, self->place.unit, self->place.number);
}

static double top_of_line(ms_point at) {
    return floor((at.y + MS_ARROW_ROOM) / MS_LINE_PITCH) * MS_LINE_PITCH;
}

/* The arrow bows away from the corner where the two matches meet, or else upwards. */
static void print_short_move(const printer *self, const ms_match *taken, const ms_match *laid) {
    const ms_point from = beside(taken, laid->middle), to = beside(laid, taken->middle);
    const bool is_near = distance(taken->middle, laid->middle) < 0.55;
    const ms_point way = is_near ? (ms_point){0.5, 0.5} : (ms_point){to.x - from.x, to.y - from.y};
    const ms_point open = {from.x + to.x - taken->middle.x - laid->middle.x,
                           from.y + to.y - taken->middle.y - laid->middle.y - 0.01};
    const double bow = (is_near ? 0.7 : 0.22) / ms_norm(way);
    const double part = way.y * open.x - way.x * open.y < 0 && !is_near ? -bow : bow;
    const ms_point side = {part * way.y, -part * way.x};
    const ms_point first = between(from, to, is_near ? -0.5 : 0.1, side);
    const ms_point second = between(from, to, is_near ? 1.5 : 0.55, side);
    print_curve(self, beside(taken, first), first, second, beside(laid, second));
}

/* For a match that is turned on the spot, the arrow follows its head. */
static void print_turn(const printer *self, ms_match taken, ms_match laid) {
    taken.middle = ms_along(taken.middle, taken.to_head, 1);
    laid.middle = ms_along(laid.middle, laid.to_head, 1);
    print_short_move(self, &taken, &laid);
}

/* A long move passes over or under the digits between. */
static void print_move(const printer *self, const ms_match *taken, const ms_match *laid) {
    const ms_point from = taken->middle, to = laid->middle;
    const double top = top_of_line(from);
    if (distance(from, to) < 0.05) {
        print_turn(self, *taken, *laid);
        return;
    }
    if (fabs(to.x - from.x) < 1.3 || top != top_of_line(to)) {
        print_short_move(self, taken, laid);
        return;
    }
    const bool goes_under = from.y + to.y > 2 * top + MS_ROW_HEIGHT + 0.25;
    const double peak = goes_under ? top + MS_ROW_HEIGHT + MS_ARROW_ROOM : top - MS_ARROW_ROOM;
    const double nearer = goes_under ? MS_MAX(from.y, to.y) : MS_MIN(from.y, to.y);
    const double y = (4 * peak - nearer) / 3; /* a curve goes 3/4 of the way to its handles */
    const double lead = (to.x < from.x ? -1 : 1) * MS_MIN(0.3 * fabs(to.x - from.x), 0.8);
    const ms_point first = {from.x + lead, y}, second = {to.x - lead, y};
    print_curve(self, beside(taken, first), first, second, beside(laid, second));
}

/* A match that is added comes from outside the line, and one that is removed goes there. */
static void print_lone_move(const printer *self, const ms_match *match) {
    const ms_point at = match->middle, straight = {0, 0};
    const double top = top_of_line(at);
    const double y = at.y > top + 1.25 ? MS_MIN(at.y + 0.9, top + MS_ROW_HEIGHT + MS_ARROW_ROOM)
                                       : MS_MAX(at.y - 0.9, top - MS_ARROW_ROOM);
    const bool points_left = match->slot == 'e' || match->slot == 'f';
    const double reach = fabs(y - at.y) < 0.6 ? 0.7 : match->slot == 'g' ? 0.15 : 0.5;
    const ms_point away = {at.x + (points_left ? -reach : reach), y}, near = beside(match, away);
    const ms_point from = match->role == MS_ROLE_LAID ? away : near;
    const ms_point to = match->role == MS_ROLE_LAID ? near : away;
    print_curve(self, from, between(from, to, 0.2, straight), between(from, to, 0.4, straight), to);
}

/* An empty cell of a puzzle is outlined, since it may be filled. */
static void print_cell(printer *self, const ms_cell *cell) {
    const ms_point corner = on_page(self, self->at.origin);
    const double unit = self->place.unit;
    if (!(cell->before | cell->after))
        ms_print_box(self->builder, MS_CARD,
                     (ms_box){corner.x, corner.y, unit, MS_ROW_HEIGHT * unit});
    ms_visit_cell(*cell, self->at.origin, false, print_match, self);
}

void ms_print_strip(ms_builder *builder, ms_row row, ms_strip_place place) {
    printer self = {builder, place, {row, place.room}};
    for (size_t i = 0; i < row.count; i++) {
        step_to(&self.at, i);
        print_cell(&self, &row.cells[i]);
    }
    const ms_moved_matches moved = self.moved;
    for (size_t i = 0; i < MS_MAX(moved.taken.count, moved.laid.count); i++) {
        if (i < moved.taken.count && i < moved.laid.count)
            print_move(&self, &moved.taken.items[i], &moved.laid.items[i]);
        else
            print_lone_move(&self,
                            i < moved.taken.count ? &moved.taken.items[i] : &moved.laid.items[i]);
    }
    builder->failed |= !ms_free_moved(&self.moved);
}
