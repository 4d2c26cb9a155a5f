/* A worksheet's pages: each sheet with its heading and cards, and then the keys, which stand at the
 * back so that the sheets can be printed without them. Lengths are in points. */
#include "picture/sheet/cards.h"
#include "picture/sheet/panel.h"
#include "picture/type.h"

#define MARGIN 38.0
#define FOOTER_MARGIN 24.0
#define PAGE_NUMBER_WIDTH 30.0

typedef struct {
    ms_context *context;
    ms_stage *stage;
    ms_worksheet *worksheet;
    double width;  /* between the margins */
    double y;      /* the top of what comes next */
    double bottom; /* of the room above the footer */
    ms_buffer footer;
    ms_type_style footer_style;
    size_t first_page;

    /* For the sheet in hand. */
    ms_sheet sheet;
    ms_survey survey;
    ms_rows rows;
    MS_ARRAY(ms_card) cards;
    ms_buffer words;
} typesetter;

/* What has been said into `words`, which is then free for the next text. */
static ms_text take_words(typesetter *type) {
    const ms_text words = {type->words.bytes, type->words.length};
    type->stage->failed |= type->words.failed;
    ms_buffer_empty(&type->words);
    return ms_text_of(ms_keep_text(type->stage, words));
}

static ms_text sentence(const typesetter *type, const char *key) {
    return ms_sentence(&type->worksheet->book, key);
}

/* ---- What every page has ------------------------------------------------------------------- */

/* The command shrinks before it folds, so that it can be copied as one line. */
static void plan_footer(typesetter *type) {
    const ms_worksheet *worksheet = type->worksheet;
    ms_buffer_add(&type->words, worksheet->footer.bytes, worksheet->footer.length);
    if (worksheet->is_generated)
        ms_end_footer(&type->words, &worksheet->recipe);
    const ms_text command = take_words(type);
    ms_type_style style = {MS_FONT_MONO, 6.5, MS_ANCHOR_START, MS_INK_GREY,
                           type->width - PAGE_NUMBER_WIDTH};
    const double fitting =
        style.size * 0.98 * style.room / MS_MAX(ms_text_width(command, style), 1);
    style.size = MS_MAX(4, MS_MIN(style.size, fitting));
    ms_fold_command(&type->footer, command,
                    (size_t)(style.room / ms_text_width(ms_text_of("m"), style)));
    type->footer_style = style;
    type->bottom = type->stage->scene.height - FOOTER_MARGIN - 7;
    for (size_t i = 0; i < type->footer.length; i++)
        type->bottom -= type->footer.bytes[i] == '\n' ? MS_LINE_HEIGHT * style.size : 0;
}

static void end_page(typesetter *type) {
    ms_stage *stage = type->stage;
    ms_point at = {MARGIN, type->bottom + 7};
    for (const char *rest = ms_buffer_string(&type->footer); rest && *rest;) {
        const ms_text line = ms_line_at(rest);
        at.y += MS_LINE_HEIGHT * type->footer_style.size;
        ms_place_line(stage, (ms_text){line.bytes, line.length - 1}, type->footer_style, at);
        rest += line.length;
    }
    char number[24];
    snprintf(number, sizeof number, "%zu", type->first_page + stage->pages.count);
    ms_place_line(stage, ms_text_of(number),
                  (ms_type_style){MS_FONT_SANS, 8, MS_ANCHOR_END, MS_INK_GREY},
                  (ms_point){MARGIN + type->width, at.y});
    ms_end_page(stage);
    type->y = MARGIN - 4;
}

/* ---- Headings ------------------------------------------------------------------------------ */

static void add_paragraph(typesetter *type, ms_text text, ms_font font, double size,
                          double space_after) {
    const ms_type_style style = {font, size, MS_ANCHOR_START, MS_INK_BLACK, type->width};
    type->y +=
        ms_place_paragraph(type->stage, text, style, (ms_point){MARGIN, type->y}) + space_after;
}

/* A title at the left, and what else names the page at the right. With no stage it only measures.
 */
static double lay_out_title(const typesetter *type, ms_stage *stage, ms_text title, double size,
                            ms_text aside) {
    ms_type_style left = {MS_FONT_BOLD, size, MS_ANCHOR_START, MS_INK_BLUE};
    ms_type_style right = {MS_FONT_SANS, MS_MIN(10.5, size), MS_ANCHOR_END, MS_INK_BLUE};
    const double wanted = ms_text_width(title, left);
    right.room = MS_MIN(ms_text_width(aside, right) + 1,
                        MS_MAX(type->width - wanted - 16, 0.4 * type->width));
    left.room = type->width - (aside.length ? right.room + 14 : 0);
    /* A long title shrinks a little before it wraps. */
    left.size = MS_MAX(0.7 * size, MS_MIN(size, 0.99 * size * left.room / MS_MAX(wanted, 1)));
    const double drop = MS_ASCENT * MS_MAX(left.size - right.size, 0);
    const double title_height = ms_place_paragraph(stage, title, left, (ms_point){MARGIN, type->y});
    const double aside_height =
        ms_place_paragraph(stage, aside, right, (ms_point){MARGIN + type->width, type->y + drop});
    return MS_MAX(title_height, drop + aside_height);
}

/* Which sheet a page belongs to. */
static ms_text name_sheet(typesetter *type) {
    ms_say_place(&type->words, &type->sheet, &type->survey);
    const ms_text place = take_words(type);
    const ms_buffer *title = &type->worksheet->title;
    ms_buffer_printf(&type->words, "%s%s%s", title->bytes,
                     title->length && place.length ? " · " : "", place.bytes);
    return take_words(type);
}

static void add_blank(const typesetter *type, const char *key, double from, double to) {
    const ms_text label = sentence(type, key);
    const double x = MARGIN + from * type->width, width = (to - from) * type->width;
    const ms_type_style style = {MS_FONT_SANS, 10, MS_ANCHOR_START, MS_INK_BLACK, width / 2};
    const double indent = MS_MIN(ms_text_width(label, style), style.room) + 4;
    ms_place_line(type->stage, label, style, (ms_point){x, type->y});
    ms_print_rule(type->stage, (ms_point){x + indent, type->y + 2}, width - indent);
}

static ms_status add_heading(typesetter *type) {
    ms_say_place(&type->words, &type->sheet, &type->survey);
    type->y += lay_out_title(type, type->stage, ms_text_of(type->worksheet->title.bytes), 22,
                             take_words(type));
    type->y += 19;
    add_blank(type, "name", 0, 0.64);
    add_blank(type, "date", 0.68, 1);
    type->y += 13;
    ms_say_instruction(&type->words, &type->sheet, &type->survey);
    add_paragraph(type, take_words(type), MS_FONT_BOLD, 10.5, 2);
    ms_say_rules(&type->words, &type->sheet, &type->survey);
    add_paragraph(type, take_words(type), MS_FONT_SANS, 9.5, 7);
    ms_box panel = {MARGIN, type->y, type->width};
    MS_TRY(ms_print_panel(type->context, type->stage, &type->sheet, &type->survey, &panel));
    type->y += panel.height + 8;
    return MS_OK;
}

static void add_key_heading(typesetter *type) {
    type->y +=
        lay_out_title(type, type->stage, sentence(type, "key.title"), 22, name_sheet(type)) + 5;
    add_paragraph(type, sentence(type, "key.legend"), MS_FONT_SANS, 9.5, 9);
}

/* ---- Cards --------------------------------------------------------------------------------- */

/* For the puzzle, or for its answer of that number, from 1. */
static ms_status add_card(typesetter *type, size_t index, size_t answer) {
    const ms_exercise *exercise = &type->sheet.exercises[index];
    ms_phrasebook *book = &type->worksheet->book;
    ms_card card = {.number = index + 1};
    MS_TRY(ms_add_exercise_row(type->context, &type->rows, type->worksheet, exercise, answer));
    if (answer == 0 && type->survey.is_mixed) {
        ms_say_task(&type->words, book, exercise->task);
        card.task = take_words(type);
    }
    if (answer > 1) {
        ms_say(&type->words, book, "key.or", (ms_blanks){0});
        ms_buffer_add_char(&type->words, ' ');
    }
    if (answer > 0) {
        ms_typeset(&type->words, book, exercise->solution.answers[answer - 1].text);
        card.answer = take_words(type);
    }
    MS_PUSH(&type->cards, card);
    return type->cards.failed ? MS_FAIL_NO_MEMORY(type->context) : MS_OK;
}

static ms_status make_cards(typesetter *type, bool is_key) {
    ms_rows_free(&type->rows);
    type->rows = (ms_rows){0};
    MS_EMPTY(&type->cards);
    for (size_t i = 0; i < type->sheet.count; i++) {
        const size_t last = is_key ? type->sheet.exercises[i].solution.count : 0;
        for (size_t answer = is_key; answer <= last; answer++)
            MS_TRY(add_card(type, i, answer));
    }
    for (size_t i = 0; i < type->cards.count; i++) /* only now have the rows stopped moving */
        type->cards.items[i].row = ms_row_at(&type->rows, i);
    return MS_OK;
}

static ms_status add_cards(typesetter *type, bool is_key) {
    MS_TRY(make_cards(type, is_key));
    const ms_text name = name_sheet(type);
    const ms_text title = is_key ? sentence(type, "key.title") : ms_text_of("");
    const double running_head = lay_out_title(type, NULL, title, 9.5, name) + 8;
    ms_grid grid = {type->cards.items, type->cards.count, type->width, type->bottom - type->y,
                    type->bottom - (MARGIN - 4) - running_head};
    if (grid.first_room < 0)
        return MS_ERROR(type->context, MS_REASON_TOO_LONG, "sheet.long-heading");
    ms_plan_grid(&grid);
    if (ms_tallest_card(&grid) > grid.later_room)
        return MS_ERROR(type->context, MS_REASON_TOO_LONG, "sheet.long-puzzle");
    for (size_t next = 0, page = 0; next < grid.count; page++) {
        if (page > 0) {
            lay_out_title(type, type->stage, title, 9.5, name);
            type->y += running_head;
        }
        next = ms_print_cards(type->stage, &grid, next, (ms_point){MARGIN, type->y},
                              page > 0 ? grid.later_room : grid.first_room);
        end_page(type);
        MS_TRY(ms_progress_unchanged(type->context));
    }
    return MS_OK;
}

/* ---- The whole ----------------------------------------------------------------------------- */

/* Parts from `first` to before `end`. */
static ms_status add_parts(typesetter *type, size_t first, size_t end) {
    ms_worksheet *worksheet = type->worksheet;
    plan_footer(type);
    for (size_t part = first; part < end; part++) {
        const bool is_key = part >= worksheet->sheets;
        type->sheet = ms_sheet_of(worksheet, (unsigned)part + 1 - (is_key ? worksheet->sheets : 0));
        MS_TRY(ms_survey_sheet(type->context, &type->sheet, &type->survey));
        if (is_key)
            add_key_heading(type);
        else
            MS_TRY(add_heading(type));
        MS_TRY(add_cards(type, is_key));
        MS_TRY(ms_progress(type->context, (double)(part - first) / (double)(end - first)));
    }
    if (worksheet->book.missing[0])
        return MS_ERROR(type->context, MS_REASON_UNKNOWN_NAME, "texts.missing",
                        worksheet->book.missing);
    return type->footer.failed ? MS_FAIL_NO_MEMORY(type->context) : MS_OK;
}

static ms_status lay_out(ms_context *context, ms_stage *stage, ms_worksheet *worksheet,
                         size_t first, size_t end, size_t first_page) {
    static const ms_point sizes[] = {
        [MS_PAPER_A4] = {595.276, 841.89}, [MS_PAPER_LETTER] = {612, 792}};
    if (worksheet->exercises.count == 0)
        return MS_ERROR(context, MS_REASON_EMPTY, "sheet.empty");
    if (worksheet->exercises.count < worksheet->sheets)
        return MS_ERROR(context, MS_REASON_CONFLICT, "sheet.more-sheets",
                        MS_NUMBER(worksheet->exercises.count));
    const ms_point size = sizes[worksheet->paper];
    stage->scene =
        (ms_scene){size.x, size.y, true, ms_keep_text(stage, ms_text_of(worksheet->title.bytes)),
                   ms_keep_text(stage, ms_sentence(&worksheet->book, "language"))};
    typesetter type = {
        context, stage, worksheet, size.x - 2 * MARGIN, MARGIN - 4, .first_page = first_page};
    const ms_status status = add_parts(&type, first, end);
    ms_buffer_free(&type.footer);
    ms_rows_free(&type.rows);
    MS_RELEASE(&type.cards);
    ms_buffer_free(&type.words);
    return status;
}

static ms_status make_scene(ms_context *context, ms_worksheet *worksheet, size_t first, size_t end,
                            size_t first_page, ms_scene **scene) {
    ms_stage *stage = ms_stage_new();
    const ms_status status =
        stage ? lay_out(context, stage, worksheet, first, end, first_page) : MS_OK;
    return ms_stage_finish(context, status, stage, scene);
}

size_t ms_worksheet_parts(const ms_worksheet *worksheet) {
    return 2 * (size_t)worksheet->sheets;
}

ms_status ms_scene_of_worksheet(ms_context *context, ms_worksheet *worksheet, ms_scene **scene) {
    return make_scene(context, worksheet, 0, ms_worksheet_parts(worksheet), 1, scene);
}

ms_status ms_scene_of_worksheet_part(ms_context *context, ms_worksheet *worksheet, size_t part,
                                     size_t first_page, ms_scene **scene) {
    *scene = NULL;
    if (part >= ms_worksheet_parts(worksheet))
        return MS_ERROR(context, MS_INVALID, "misuse.number", "part", MS_NUMBER(part));
    return make_scene(context, worksheet, part, part + 1, first_page, scene);
}
