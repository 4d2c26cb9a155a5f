/* The geometry, rounded to a grid of box-drawing characters. */
#include "picture/terminal.h"

#include <math.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "io/output.h"

enum { ACROSS, UPRIGHT, RISING, FALLING, PLUS, CROSS, STROKES };
enum { PLAIN, FAINT, WOOD, HEAD, MOVED };

static const char *const PIECES[][STROKES] = {
    [MATCH_ABSENT] = {"·", "·", "·", "·", "·", "·"},
    [MATCH_TAKEN] = {"┄", "┆", ":", ":", "┄", ":"},
    [MATCH_LAID] = {"═", "║", "#", "#", "╬", "#"},
    [MATCH_KEPT] = {"━", "┃", "╱", "╲", "╋", "╳"},
};
static const char *const INKS[] = {"\033[0m", "\033[0;2m", "\033[0;33m", "\033[0;31m",
                                   "\033[1;36m"};

typedef struct {
    bool is_marked;
    uint8_t role, stroke, ink;
    char letter;
} spot;

typedef struct {
    terminal_style style;
    point scale, margin; /* in characters */
    size_t width, height;
    spot *spots;
} grid;

static point on_grid(const grid *paper, point at) {
    return (point){paper->margin.x + at.x * paper->scale.x,
                   paper->margin.y + at.y * paper->scale.y};
}

static spot *spot_at(const grid *paper, double x, double y) {
    return &paper->spots[(size_t)lround(y) * paper->width + (size_t)lround(x)];
}

static void mark(spot *at, match_role role, uint8_t stroke, bool is_head) {
    static const uint8_t inks[] = {FAINT, FAINT, MOVED, WOOD};
    if (at->is_marked && at->role >= MATCH_LAID) {
        if (role < MATCH_LAID)
            return;
        stroke = stroke <= UPRIGHT ? PLUS : CROSS;
    }
    if (!at->letter && !(at->is_marked && role == MATCH_ABSENT))
        *at = (spot){true, (uint8_t)role, stroke, is_head && role == MATCH_KEPT ? HEAD : inks[role],
                     0};
}

static void draw_match(void *user, const match *one) {
    const grid *paper = user;

    const point tail = on_grid(paper, one->tail), head = on_grid(paper, one->head);
    const point middle = {(tail.x + head.x) / 2, (tail.y + head.y) / 2};
    const point step = {(head.x > tail.x) - (head.x < tail.x),
                        (head.y > tail.y) - (head.y < tail.y)};
    const uint8_t slanted = step.x == step.y ? FALLING : RISING;
    const uint8_t stroke = step.y == 0 ? ACROSS : step.x == 0 ? UPRIGHT : slanted;
    /* Whole characters inside its length; a slanting match goes one column for each row. */
    const double centre = stroke == ACROSS ? middle.x : middle.y;
    const double reach =
        stroke == ACROSS ? fabs(head.x - middle.x) : fabs(head.y - middle.y) + 0.05;
    const double direction = stroke == ACROSS ? step.x : step.y;
    const long first = lround(ceil(centre - reach)), last = lround(floor(centre + reach));
    for (long i = first; i <= last; i++) {
        const double along = ((double)i - centre) * direction;
        mark(spot_at(paper, middle.x + along * step.x, middle.y + along * step.y), one->role,
             stroke, i == (direction > 0 ? last : first));
    }
}

static void draw_label(void *user, const match *one) {
    const grid *paper = user;
    const slot_name name = name_slot(one);
    const size_t length = strlen(name.string);
    const point at = on_grid(paper, one->label);
    spot *start = spot_at(paper, at.x - (double)(length - 1) / 2, at.y);
    for (size_t i = 0; i < length; i++)
        start[i] = (spot){.is_marked = true, .ink = PLAIN, .letter = name.string[i]};
}

static void add_line(ms_buffer *text, const grid *paper, const spot *line) {
    size_t length = paper->width;
    while (length > 0 && !line[length - 1].is_marked)
        length--;
    uint8_t ink = PLAIN;
    for (const spot *at = line; at < line + length; at++) {
        if (paper->style.colour && at->is_marked && at->ink != ink)
            ms_buffer_add_string(text, INKS[ink = at->ink]);
        if (at->is_marked && !at->letter)
            ms_buffer_add_string(text, PIECES[at->role][at->stroke]);
        else
            ms_buffer_add_char(text, (char)(at->letter ? at->letter : ' '));
    }
    ms_buffer_add_string(text, ink == PLAIN ? "" : INKS[PLAIN]);
    ms_buffer_add_char(text, '\n');
}

void paint_in_text(ms_buffer *text, cell_row row, terminal_style style) {
    grid paper = {style, {6, 3}, {0, 0}, 0, 0, NULL};
    if (style.labels)
        paper = (grid){style, {12, 5}, {5, 1}, 0, 0, NULL};
    const double fitting = (style.columns - 2 * paper.margin.x + 1) / (paper.scale.x * CELL_PITCH);
    const size_t per_line = style.columns ? (size_t)fmax(fitting, 1) : row.count;
    const point size = row_size(row.count, per_line);
    paper.width = (size_t)(size.x * paper.scale.x + 2 * paper.margin.x) + 1;
    paper.height = (size_t)(size.y * paper.scale.y + 2 * paper.margin.y) + 1;
    paper.spots = calloc(paper.width * paper.height, sizeof *paper.spots);
    if (!paper.spots) {
        text->failed = true;
        return;
    }
    visit_matches(row, per_line, style.labels, draw_match, &paper);
    if (style.labels)
        visit_matches(row, per_line, style.labels, draw_label, &paper);
    for (size_t y = 0; y < paper.height; y++)
        add_line(text, &paper, paper.spots + y * paper.width);
    free(paper.spots);
}

terminal_style style_of_output(bool labels) {
    struct winsize window = {0};
    ioctl(STDOUT_FILENO, TIOCGWINSZ, &window);
    return (terminal_style){labels, output_has_colour(), window.ws_col};
}
