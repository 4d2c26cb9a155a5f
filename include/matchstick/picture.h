/* Pictures. The library lays out a scene: matches, text and arrows, each with its
 * place. It writes a scene as SVG by itself; matchstick/painter.h makes PNG, pixels and PDF. */
#ifndef MATCHSTICK_PICTURE_H
#define MATCHSTICK_PICTURE_H

#include "generate.h"

/* ---- What a scene holds -------------------------------------------------------------------- */

/* y runs downwards. */
typedef struct ms_point {
    double x, y;
} ms_point;

typedef struct ms_colour {
    uint8_t red, green, blue, alpha;
} ms_colour;

/* The verbs are SVG's: M and L take one point, C takes three, and Z none. */
typedef struct ms_path {
    const char *verbs;
    const ms_point *points;
    ms_colour colour;
    double width; /* of its line, which has round ends unless it is dashed; 0 to fill it */
    double dash;  /* the length of each dash and gap; 0 for none */
} ms_path;

/* A drawing that any number of items may show. */
typedef struct ms_figure {
    const ms_path *paths;
    size_t count;
    ms_point least, most; /* the corners of a box around it */
    bool is_crisp;        /* it is level rectangles, whose edges should not be smoothed */
} ms_figure;

typedef enum ms_item_kind {
    MS_ITEM_DECOR,
    MS_ITEM_MATCH,
    MS_ITEM_ARROW,
    MS_ITEM_TEXT
} ms_item_kind;

/* What happens in a slot. */
typedef enum ms_role { MS_ROLE_ABSENT, MS_ROLE_TAKEN, MS_ROLE_LAID, MS_ROLE_KEPT } ms_role;

typedef enum ms_font { MS_FONT_SANS, MS_FONT_BOLD, MS_FONT_MONO } ms_font;
typedef enum ms_anchor { MS_ANCHOR_START, MS_ANCHOR_MIDDLE, MS_ANCHOR_END } ms_anchor;

typedef struct ms_item {
    ms_item_kind kind;
    ms_point at;   /* where its figure's origin lies, or a point of its text's baseline */
    double size;   /* its figure's scale, or the font's size */
    size_t figure; /* for all but text */

    struct {
        ms_point to_head; /* from `at`, which is its middle */
        unsigned row;     /* which of the page's equations it is in */
        unsigned cell;
        char slot;
        ms_role role;
    } match;

    struct {
        const char *string; /* one line of plain UTF-8, never markup */
        double room;        /* it is squeezed if it would be wider; 0 for any width */
        ms_font font;
        ms_anchor anchor;
        ms_colour colour;
    } text;
} ms_item;

/* Later items cover earlier ones. */
typedef struct ms_page {
    const ms_item *items;
    size_t count;
} ms_page;

/* It is only for reading, so threads may share it. It borrows nothing from what it was made of. */
typedef struct ms_scene {
    double width,
        height; /* of each page, which starts white: in pixels, or for a sheet in points */
    bool is_sheet;
    const char *title;
    const char *language; /* such as "en" */
    const ms_figure *figures;
    size_t figure_count;
    const ms_page *pages;
    size_t page_count;
    bool is_transparent; /* its pages start clear, and not white */
} ms_scene;

/* ---- Making one ---------------------------------------------------------------------------- */

/* Time and memory are linear in the matches. options may be NULL. On failure *scene is NULL. */
MS_API void ms_scene_free(ms_scene *scene);

#define MS_MAX_DRAWN_SYMBOLS 10000
#define MS_MAX_DRAWN_ANSWERS 1000
#define MS_MIN_PICTURE_WIDTH 16
#define MS_MAX_PICTURE_WIDTH 20000
#define MS_MAX_CAPTION_CHARACTERS 200

typedef enum ms_style {
    MS_STYLE_WOOD,  /* matches on a table */
    MS_STYLE_PAPER, /* matches on white */
    MS_STYLE_PLAIN, /* flat black strokes on white */
    MS_STYLE_RANDOM /* colours, thickness, tilt and spacing vary with the seed and the puzzle */
} ms_style;

/* {0} is wooden matches on a table, with a digit 80 pixels wide, up to 4,000 in all. */
typedef struct ms_picture_options {
    unsigned width;
    bool
        labels; /* draw the empty slots too, and name every slot; lines wrap to keep them legible */
    bool arrows; /* from where each match was taken to where one was laid */
    ms_style style;
    uint64_t seed;
    unsigned height;  /* with a width, and in its limits: the picture is centred on that canvas */
    bool transparent; /* no background; text is then dark */
    const char *caption; /* under the matches: one line of UTF-8 in any script, or NULL */
    bool upside_down;    /* for an equation in digits; a puzzle is turned by its rules */
} ms_picture_options;

/* Making a scene checks them too. This is for refusing them before other work. */
MS_API ms_status ms_check_picture_options(ms_context *context, const ms_picture_options *options);

/* It need not be true. The base is from 2 to 16, or 0 for 10, and glyphs may be NULL. */
MS_API ms_status ms_scene_of_equation(ms_context *context, const char *equation, unsigned base,
                                      const ms_glyphs *glyphs, const ms_picture_options *options,
                                      ms_scene **scene);

/* One answer with its moves, as ms_explain_row finds them; or if it is NULL, the puzzle. */
MS_API ms_status ms_scene_of_answer(ms_context *context, ms_solver *solver, const char *puzzle,
                                    const char *answer, const ms_picture_options *options,
                                    ms_scene **scene);

/* The slots that `labels` names in a cell: a to g for a digit, g to k for a sign, and none in a
 * Roman cell. */
MS_API ms_shape ms_cell_slots(ms_cell cell);

/* Cells in mid-play, which need show no symbols. Their matches must lie in those slots, and their
 * count and numbers be within MS_MAX_DRAWN_SYMBOLS. */
MS_API ms_status ms_scene_of_row(ms_context *context, ms_row row, const ms_picture_options *options,
                                 ms_scene **scene);

/* The puzzle, and after it every answer. */
MS_API ms_status ms_scene_of_solution(ms_context *context, ms_solver *solver,
                                      const ms_solution *solution,
                                      const ms_picture_options *options, ms_scene **scene);

/* ---- Writing ------------------------------------------------------------------------------- */

/* One page, counted from 0. The same scene gives the same bytes everywhere. */
MS_API ms_status ms_write_svg(ms_context *context, const ms_scene *scene, size_t page,
                              ms_sink sink);

/* For a drawing in UTF-8 box characters, in which taken matches are dotted and laid ones doubled.
 */
typedef struct ms_terminal_options {
    bool labels;
    bool colour;      /* by ANSI escapes */
    unsigned columns; /* to wrap at; 0 for never */
    bool upside_down; /* as for a picture */
} ms_terminal_options;

MS_API ms_status ms_draw_equation(ms_context *context, const char *equation, unsigned base,
                                  const ms_glyphs *glyphs, const ms_terminal_options *options,
                                  ms_sink sink);

/* As for ms_scene_of_answer. */
MS_API ms_status ms_draw_answer(ms_context *context, ms_solver *solver, const char *puzzle,
                                const char *answer, const ms_terminal_options *options,
                                ms_sink sink);

#endif
