/* Each half is laid out twice: once with no stage, to find the panel's height, and then on it. */
#include "picture/sheet/panel.h"

#include <limits.h>
#include <math.h>

#include "picture/sheet/strip.h"
#include "picture/type.h"
#include "puzzle/solver.h"

#define PADDING 8.0
#define CAPTION_SIZE 8.5
#define EXAMPLE_SHARE 0.53 /* of the width */

/* The panel's rows are numbered apart from the puzzles'. */
#define PANEL_ROW UINT_MAX

static const char ROMAN_LETTERS[] = MS_ROMAN_LETTERS;

typedef struct {
    ms_cell cell;
    const char *reading; /* in plain symbols */
} shape;

typedef struct {
    ms_phrasebook *book;
    MS_ARRAY(shape) shapes;
    ms_rows rows; /* of the example: its puzzle and its answer */
    ms_buffer task, answer, label;
} panel;

ms_status ms_add_exercise_row(ms_context *context, ms_rows *rows, ms_worksheet *worksheet,
                              const ms_exercise *exercise, size_t answer) {
    const ms_solution *solution = &exercise->solution;
    if (answer == 0) /* the solver would turn it, where that is the pupil's part */
        return ms_add_equation_row(context, rows, solution->puzzle, 10, &worksheet->rules.glyphs,
                                   false);
    ms_solver *solver = NULL;
    MS_TRY(ms_solver_for(context, worksheet, exercise->task, &solver));
    return ms_add_answer_row(context, rows, solver, solution->puzzle,
                             solution->answers[answer - 1].text);
}

/* ---- The legend ---------------------------------------------------------------------------- */

static void list_shapes(panel *job, const ms_checked_puzzle_rules *rules, const ms_survey *survey) {
    const ms_legend legend = ms_legend_for(rules, survey);
    for (size_t i = 0; i < legend.count; i++) {
        const ms_form *form = legend.forms[i];
        MS_PUSH(&job->shapes,
                (shape){ms_cell_between(form->kind, form->shape, form->shape, i), form->text});
    }
}

static ms_text text_in(const ms_buffer *buffer) {
    return (ms_text){buffer->bytes, buffer->length};
}

static ms_type_style caption_style(ms_font font, double room) {
    return (ms_type_style){font, CAPTION_SIZE, MS_ANCHOR_START, MS_INK_BLUE, room};
}

/* A Roman numeral is labelled with its value, and anything else with its print. */
static ms_text label_of(panel *job, const char *reading) {
    static const char *const values[] = {"1", "5", "10", "50", "100"};
    const char *numeral = strchr(ROMAN_LETTERS, reading[0]);
    job->label.length = 0;
    ms_typeset(&job->label, job->book, numeral ? values[numeral - ROMAN_LETTERS] : reading);
    return text_in(&job->label);
}

static ms_row row_of(const shape *one) {
    return (ms_row){&one->cell, 1};
}

/* In units, with a gap wide enough that the shapes do not read as one number. */
static double place_width(const shape *one) {
    return MS_MAX(ms_strip_size(row_of(one), 0).x, strlen(one->reading) > 1 ? 1.4 : 1) + 1;
}

static double lay_out_legend(ms_stage *stage, panel *job, ms_box box) {
    const double smallest_unit = 7.5, label_size = 8;
    const shape *const end = job->shapes.items + job->shapes.count;
    double total = 0;
    for (const shape *one = job->shapes.items; one < end; one++)
        total += place_width(one);
    const double lines = ceil(total * smallest_unit / box.width);
    const double line_width = total / lines + (lines > 1 ? 2 : 0.01); /* in units */
    const double unit = MS_MIN(box.width / line_width, lines > 1 ? 8 : 11);
    const double line_height = MS_ROW_HEIGHT * unit + label_size + 11;
    const double top =
        box.y + 9 +
        ms_place_paragraph(stage, ms_sentence(job->book, "legend"),
                           caption_style(MS_FONT_BOLD, box.width), (ms_point){box.x, box.y});
    ms_point at = {0, top};
    for (const shape *one = job->shapes.items; one < end; one++) {
        if (at.x + place_width(one) > line_width)
            at = (ms_point){0, at.y + line_height};
        const double middle = box.x + 1 + (at.x + (place_width(one) - 1) / 2) * unit;
        at.x += place_width(one);
        if (!stage)
            continue;
        const ms_point corner = {middle - ms_strip_size(row_of(one), 0).x * unit / 2, at.y};
        ms_print_strip(stage, row_of(one), (ms_strip_place){corner, unit, 0, PANEL_ROW});
        ms_place_line(stage, label_of(job, one->reading),
                      (ms_type_style){MS_FONT_SANS, label_size, MS_ANCHOR_MIDDLE, MS_INK_BLACK},
                      (ms_point){middle, at.y + MS_ROW_HEIGHT * unit + label_size + 4});
    }
    return at.y + line_height - 7 - box.y;
}

/* ---- The example --------------------------------------------------------------------------- */

/* The puzzle, the answer with its moves, and under that the answer as a pupil would write it. */
static double lay_out_example(ms_stage *stage, const panel *job, ms_box box) {
    const double between = 30;
    const ms_text name = ms_sentence(job->book, "example");
    const ms_type_style bold = caption_style(MS_FONT_BOLD, box.width / 2);
    const double indent = MS_MIN(ms_text_width(name, bold), bold.room) + 6;
    const double name_height = ms_place_paragraph(stage, name, bold, (ms_point){box.x, box.y});
    const double task_height = ms_place_paragraph(stage, text_in(&job->task),
                                                  caption_style(MS_FONT_SANS, box.width - indent),
                                                  (ms_point){box.x + indent, box.y});
    const ms_row puzzle = ms_row_at(&job->rows, 0), answer = ms_row_at(&job->rows, 1);
    const double widths[] = {ms_strip_size(puzzle, 0).x, ms_strip_size(answer, 0).x};
    const double unit = MS_MIN((box.width - between) / (widths[0] + widths[1]), 14);
    const double top = box.y + MS_MAX(name_height, task_height) + 8, middle = top + unit;
    const double gap = box.x + 1 + widths[0] * unit, x = gap + between;
    const double baseline = top + (MS_ROW_HEIGHT + MS_ARROW_ROOM) * unit + 9;
    if (stage) {
        ms_print_strip(stage, puzzle, (ms_strip_place){{box.x + 1, top}, unit, 0, PANEL_ROW});
        ms_print_pointer(stage, (ms_point){gap + between / 2, middle});
        ms_print_strip(stage, answer, (ms_strip_place){{x, top}, unit, 0, PANEL_ROW});
        const double room = MS_MAX(widths[1] * unit, 30);
        ms_place_line(stage, text_in(&job->answer),
                      (ms_type_style){MS_FONT_SANS, 10, MS_ANCHOR_START, MS_INK_BLUE, room},
                      (ms_point){x, baseline});
        ms_print_rule(stage, (ms_point){x, baseline + 2.5}, room);
    }
    return baseline + 2 - box.y;
}

static double lay_out(ms_stage *stage, panel *job, ms_box box) {
    const bool has_example = job->rows.ends.count > 0;
    const double inner = box.width - 2 * PADDING, share = has_example ? EXAMPLE_SHARE * inner : 0;
    const ms_box left = {box.x + PADDING, box.y + PADDING - 2, share - 3.5 * PADDING};
    const double example = has_example ? lay_out_example(stage, job, left) : 0;
    const double legend =
        lay_out_legend(stage, job, (ms_box){left.x + share, left.y, inner - share});
    return MS_MAX(example, legend) + 2 * PADDING - 3;
}

static ms_status gather(ms_context *context, panel *job, const ms_sheet *sheet,
                        const ms_survey *survey) {
    const ms_exercise *example = &sheet->whole->example.exercise;
    MS_TRY(ms_find_example(context, sheet));
    ms_solver *solver = NULL;
    MS_TRY(ms_solver_for(context, sheet->whole, sheet->exercises->task, &solver));
    list_shapes(job, &solver->rules, survey);
    if (example->solution.count > 0) {
        MS_TRY(ms_add_exercise_row(context, &job->rows, sheet->whole, example, 0));
        MS_TRY(ms_add_exercise_row(context, &job->rows, sheet->whole, example, 1));
        ms_say_task(&job->task, job->book, example->task);
        ms_typeset(&job->answer, job->book, example->solution.answers->text);
    }
    return job->shapes.failed ? MS_FAIL_NO_MEMORY(context) : MS_OK;
}

ms_status ms_print_panel(ms_context *context, ms_stage *stage, const ms_sheet *sheet,
                         const ms_survey *survey, ms_box *box) {
    panel job = {&sheet->whole->book};
    const ms_status status = gather(context, &job, sheet, survey);
    if (status == MS_OK) {
        box->height = lay_out(NULL, &job, *box);
        ms_print_box(stage, MS_PANEL, *box);
        lay_out(stage, &job, *box);
    }
    stage->failed |= job.task.failed || job.answer.failed || job.label.failed;
    MS_RELEASE(&job.shapes);
    ms_rows_free(&job.rows);
    ms_buffer_free(&job.task);
    ms_buffer_free(&job.answer);
    ms_buffer_free(&job.label);
    return status;
}
