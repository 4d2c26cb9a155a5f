/* Drawings for a terminal. The matches' places (geometry.h) are rounded to a grid of box-drawing
 * characters. */
#include "picture/geometry.h"
#include "picture/rows.h"
#include "platform/rounding.h"

enum { ACROSS, UPRIGHT, RISING, FALLING, PLUS, CROSS, STROKES };
enum { PLAIN, FAINT, WOOD, HEAD, MOVED };

static const char PIECES[][STROKES][4] = {
    [MS_ROLE_ABSENT] = {"·", "·", "·", "·", "·", "·"},
    [MS_ROLE_TAKEN] = {"┄", "┆", ":", ":", "┄", ":"},
    [MS_ROLE_LAID] = {"═", "║", "#", "#", "╬", "#"},
    [MS_ROLE_KEPT] = {"━", "┃", "╱", "╲", "╋", "╳"},
};
static const char INKS[][8] = {"\033[0m", "\033[0;2m", "\033[0;33m", "\033[0;31m", "\033[1;36m"};

typedef struct {
    bool is_marked;
    uint8_t role, stroke, ink;
    char letter;
} character;

typedef struct {
    ms_terminal_options style;
    ms_point scale, margin; /* in characters */
    size_t width, height;
    character *characters;
} grid;

static ms_point on_grid(const grid *paper, ms_point at) {
    return (ms_point){paper->margin.x + at.x * paper->scale.x,
                      paper->margin.y + at.y * paper->scale.y};
}

/* No place on the grid is below -1/2. */
static size_t nearest(double place) {
    return (size_t)(int)(place + 0.5); // NOLINT(bugprone-incorrect-roundings)
}

static character *character_at(const grid *paper, double x, double y) {
    return &paper->characters[nearest(y) * paper->width + nearest(x)];
}

static void mark(character *at, ms_role role, uint8_t stroke, bool is_head) {
    static const uint8_t inks[] = {FAINT, FAINT, MOVED, WOOD};
    if (at->is_marked && at->role >= MS_ROLE_LAID) {
        if (role < MS_ROLE_LAID)
            return;
        stroke = stroke <= UPRIGHT ? PLUS : CROSS;
    }
    if (!at->letter && !(at->is_marked && role == MS_ROLE_ABSENT))
        *at = (character){true, (uint8_t)role, stroke,
                          is_head && role == MS_ROLE_KEPT ? HEAD : inks[role], 0};
}

static void draw_match(void *user, const ms_match *match) {
    const grid *paper = user;
    const ms_point tail = on_grid(paper, ms_along(match->middle, match->to_head, -1));
    const ms_point head = on_grid(paper, ms_along(match->middle, match->to_head, 1));
    const ms_point middle = {(tail.x + head.x) / 2, (tail.y + head.y) / 2};
    const ms_point step = {(head.x > tail.x) - (head.x < tail.x),
                           (head.y > tail.y) - (head.y < tail.y)};
    const uint8_t slanted = step.x == step.y ? FALLING : RISING;
    const uint8_t stroke = step.y == 0 ? ACROSS : step.x == 0 ? UPRIGHT : slanted;
    /* Whole characters inside its length; a slanting match goes one column for each row. */
    const double centre = stroke == ACROSS ? middle.x : middle.y;
    const double reach =
        stroke == ACROSS ? fabs(head.x - middle.x) : fabs(head.y - middle.y) + 0.05;
    const double direction = stroke == ACROSS ? step.x : step.y;
    const long first = (long)ceil(centre - reach), last = (long)floor(centre + reach);
    for (long i = first; i <= last; i++) {
        const double along = ((double)i - centre) * direction;
        mark(character_at(paper, middle.x + along * step.x, middle.y + along * step.y), match->role,
             stroke, i == (direction > 0 ? last : first));
    }
}

static void draw_label(void *user, const ms_match *match) {
    const grid *paper = user;
    const ms_slot_name name = ms_name_slot(match);
    const size_t length = strlen(name.string);
    const ms_point at = on_grid(paper, match->label);
    character *start = character_at(paper, at.x - (double)(length - 1) / 2, at.y);
    for (size_t i = 0; i < length; i++)
        start[i] = (character){.is_marked = true, .ink = PLAIN, .letter = name.string[i]};
}

static void add_line(ms_buffer *text, const grid *paper, const character *line) {
    size_t length = paper->width;
    while (length > 0 && !line[length - 1].is_marked)
        length--;
    char *out = ms_buffer_reserve(text, (length + 1) * (sizeof *INKS + sizeof **PIECES));
    if (!out)
        return;
    uint8_t ink = PLAIN;
    for (const character *at = line; at < line + length; at++) {
        if (paper->style.colour && at->is_marked && at->ink != ink)
            out = stpcpy(out, INKS[ink = at->ink]);
        if (at->is_marked && !at->letter)
            out = stpcpy(out, PIECES[at->role][at->stroke]);
        else
            *out++ = (char)(at->letter ? at->letter : ' ');
    }
    ms_buffer_commit(text, stpcpy(stpcpy(out, ink == PLAIN ? "" : INKS[PLAIN]), "\n"));
}

static MS_NOT_INLINED void add_drawing(ms_buffer *text, ms_row row, ms_terminal_options style) {
    grid paper = {style, {6, 3}, {0, 0}, 0, 0, NULL};
    if (style.labels)
        paper = (grid){style, {12, 5}, {5, 1}, 0, 0, NULL};
    const double fitting =
        (style.columns - 2 * paper.margin.x + 1) / (paper.scale.x * ms_widest_pitch(row));
    const size_t per_line = style.columns ? (size_t)fmax(fitting, 1) : row.count;
    const ms_point size = ms_row_size(row, per_line);
    paper.width = (size_t)ceil(size.x * paper.scale.x + 2 * paper.margin.x) + 1;
    paper.height = (size_t)(size.y * paper.scale.y + 2 * paper.margin.y) + 1;
    paper.characters = calloc(paper.width * paper.height, sizeof *paper.characters);
    if (!paper.characters) {
        text->failed = true;
        return;
    }
    ms_visit_row(row, per_line, style.labels, draw_match, &paper);
    if (style.labels)
        ms_visit_row(row, per_line, style.labels, draw_label, &paper);
    for (size_t y = 0; y < paper.height; y++)
        add_line(text, &paper, paper.characters + y * paper.width);
    free(paper.characters);
}

static ms_status draw_row(ms_context *context, ms_row row, const ms_terminal_options *options,
                          ms_sink sink) {
    ms_buffer text = {0};
    MS_ROUNDING_TO_NEAREST(add_drawing(&text, row, options ? *options : (ms_terminal_options){0}));
    return ms_buffer_send(context, MS_OK, &text, sink);
}

ms_status ms_draw_equation(ms_context *context, const char *equation, unsigned base,
                           const ms_glyphs *glyphs, const ms_terminal_options *options,
                           ms_sink sink) {
    ms_rows rows = {0};
    ms_status status = ms_add_equation_row(context, &rows, equation, base, glyphs,
                                           options && options->upside_down);
    if (status == MS_OK)
        status = draw_row(context, ms_row_at(&rows, 0), options, sink);
    ms_rows_free(&rows);
    return status;
}

ms_status ms_draw_answer(ms_context *context, ms_solver *solver, const char *puzzle,
                         const char *answer, const ms_terminal_options *options, ms_sink sink) {
    ms_row row;
    MS_TRY(ms_explain_row(context, solver, puzzle, answer, &row));
    return draw_row(context, row, options, sink);
}
