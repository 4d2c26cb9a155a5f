/* From lines to rows: what is passed over, and what makes a row an error. */
#include "tables/table.h"

#include <ctype.h>

#include "tables/cell.h"
#include "tables/layout.h"
#include "tables/objects.h"

ms_status table_open(ms_context *context, table *rows, const char *path, const table_form *form) {
    *rows = (table){.form = form, .partner_column = 1};
    record_init(&rows->fields);
    return input_open(context, &rows->in, path, BETWEEN_LINES,
                      form->holds_numbers ? LONGEST_QUERY : LONGEST_EQUATION);
}

void table_close(table *rows) {
    record_clear(&rows->fields);
    input_close(&rows->in);
}

ms_status blame_row(ms_context *context, ms_status status, const table *rows, uint64_t line) {
    if (status == MS_INVALID && line == rows->doubtful_line) {
        const ms_failure cause = context->failure;
        ms_set_message(context, "%s (a header must name a column '%s')", cause.message,
                       rows->form->key_names[0]);
    }
    return blame_line(context, status, &rows->in, line);
}

/* Under a header, a line that starts with # may be a row with a label, as in "#1,20,7". */
static bool is_labelled_row(ms_context *context, table *rows, input_mark start) {
    int separator = NO_SEPARATOR;
    if (rows->width < 2 || split_row(context, rows, start, &separator) != MS_OK)
        return false;
    const ms_text label = ms_text_from(record_field(&rows->fields, 0), 1);
    return (looks_like_number(label) && record_length(&rows->fields) > 1) ||
           (rows->key_column > 0 &&
            looks_like_key(rows->form, record_field(&rows->fields, rows->key_column)));
}

/* Passes over the line if it is a comment, or a header whose first column is named #. */
static ms_status pass_comment(ms_context *context, table *rows, ms_text line, input_mark next,
                              bool *passed) {
    const input_mark start = input_here(&rows->in);
    /* A spreadsheet quotes a comment that has a separator in it. */
    line = ms_text_from(line, line.bytes[0] == '"');
    *passed = ms_text_peek(line) == '#' && !starts_with_failed_cell(line);
    if (!*passed)
        return MS_OK;
    if (line.length > 1 && line.bytes[1] != ' ') {
        bool is_header = false;
        if (rows->kind == TABLE_UNSEEN && strchr("\t;,|\"", line.bytes[1]))
            MS_TRY(take_header(context, rows, start, &is_header));
        *passed = is_header || !is_labelled_row(context, rows, start);
        if (is_header || !*passed)
            return MS_OK;
    }
    input_pass_to(&rows->in, next);
    return MS_OK;
}

/* The usual line of a list of equations has nothing in it to split or unquote. */
static bool is_bare_equation(const table *rows, ms_text line) {
    return !rows->form->holds_numbers && !rows->form->partner_names[0] && rows->width <= 1 &&
           (ms_is_digit(line.bytes[0]) || strchr("IVXLC", line.bytes[0])) &&
           strcspn(line.bytes, "\t;,|\"\xEF\r\n") >= line.length;
}

static ms_status refuse_extra_field(ms_context *context, const table *rows, size_t wanted) {
    const record *fields = &rows->fields;
    size_t column = wanted;
    while (record_field(fields, column).length == 0)
        column++;
    return MS_FAIL(context, MS_INVALID, "'%s' is one field too many for %s; %s",
                   MS_SHOW(record_field(fields, column)), rows->width ? "the header" : "'n m'",
                   rows->form->holds_numbers
                       ? "is there a space or comma inside a number, or a doubled tab?"
                       : "quote a field that has the separator in it");
}

static ms_status pick_fields(ms_context *context, table *rows, int separator, table_row *row) {
    const record *fields = &rows->fields;
    if (rows->form->partner_was_chosen && rows->width == 0)
        return MS_FAIL(context, MS_INVALID, "--column needs a header above the rows; add one");
    const size_t wanted = rows->width ? rows->width : rows->form->holds_numbers ? 2 : NO_COLUMN;
    if (record_width(fields) > wanted)
        return refuse_extra_field(context, rows, wanted);
    for (size_t i = 0; rows->form->is_summed && i < record_length(fields); i++)
        if (names_a_total(record_field(fields, i)))
            return MS_FAIL(
                context, MS_INVALID,
                "the row marked '%s' may be a spreadsheet's own total; delete or rename it",
                MS_SHOW(record_field(fields, i)));
    row->key = record_field(fields, rows->key_column);
    row->partner = record_field(fields, rows->partner_column);
    /* Where one column is all there need be, a separator may be a slip, and settles nothing. */
    const bool expects_several = rows->width > 1 || (!rows->width && rows->form->partner_names[0]);
    if (expects_several && separator != NO_SEPARATOR && separator < WIDE_COMMAS) {
        rows->separator = separator;
        rows->has_separator = true;
    }
    return MS_OK;
}

/* Leaves the row's line at 0 if the record is an empty row or a header. */
static ms_status read_fields(ms_context *context, table *rows, table_row *row) {
    const input_mark start = input_here(&rows->in);
    int separator = NO_SEPARATOR;
    MS_TRY(split_row(context, rows, start, &separator));
    const record *fields = &rows->fields;
    /* A lone "" is how a table of one column keeps an empty field from being an empty line. */
    if (record_width(fields) == 0 && record_length(fields) != 1) {
        input_pass_to(&rows->in, fields->end);
        return MS_OK;
    }
    if (!ms_is_digit(ms_text_peek(record_field(fields, rows->key_column)))) {
        bool is_header = false; /* of a second file, joined to the first */
        MS_TRY(take_header(context, rows, start, &is_header));
        if (is_header)
            return MS_OK;
        MS_TRY(split_row(context, rows, start, &separator));
    }
    row->line = start.line;
    MS_TRY(blame_row(context, pick_fields(context, rows, separator, row), rows, row->line));
    if (rows->doubts_groups && rows->width == 0) {
        ms_text line;
        input_mark again = start;
        MS_TRY(input_peek_line(context, &rows->in, &again, &line));
        row->may_be_one_number = digit_groups(ms_text_trim(without_remark(line))) == 2 &&
                                 row->partner.length > 0 && separator != '\t';
    }
    input_pass_to(&rows->in, fields->end);
    return MS_OK;
}

static bool starts_json(ms_text line) {
    const ms_text inside = ms_text_skip_blanks(ms_text_from(line, 1));
    return line.bytes[0] == '{' ||
           (line.bytes[0] == '[' && (inside.length == 0 || inside.bytes[0] == '{'));
}

/* Rows copied from a chat or a page stand between lines of ```. One that closes nothing may be part
 * of a reply that lacks its quotes, so it is not passed over. */
static bool pass_fence(table *rows, ms_text line, input_mark next) {
    const bool may_open = rows->kind == TABLE_UNSEEN && !rows->is_fenced;
    const bool may_close = rows->is_fenced && line.length == strlen("```");
    if (!(may_open || may_close) || strncmp(line.bytes, "```", strlen("```")) != 0)
        return false;
    size_t end = strlen("```");
    while (end < line.length && isalpha((unsigned char)line.bytes[end])) /* as in ```csv */
        end++;
    if (end < line.length)
        return false;
    rows->is_fenced = may_open;
    input_pass_to(&rows->in, next);
    return true;
}

/* Takes a line or more off the input. Unless they are a row, the row's line stays 0. */
static ms_status read_next(ms_context *context, table *rows, ms_text line, input_mark next,
                           table_row *row) {
    if (pass_fence(rows, line, next))
        return MS_OK;
    bool passed = false;
    const bool is_json = starts_json(line);
    MS_TRY(pass_comment(context, rows, line, next, &passed));
    if (passed)
        return MS_OK;
    if (rows->kind == TABLE_UNSEEN && !is_json) {
        MS_TRY(take_heading(context, rows, input_here(&rows->in), &passed));
        if (passed)
            return MS_OK;
    }
    if (rows->kind == TABLE_UNSEEN)
        rows->kind = is_json ? TABLE_OF_OBJECTS : TABLE_OF_FIELDS;
    if (rows->kind == TABLE_OF_FIELDS)
        return read_fields(context, rows, row);
    row->line = rows->in.line;
    input_pass_to(&rows->in, next);
    return blame_row(context, read_object(context, rows, line, row), rows, row->line);
}

static ms_status check_row(ms_context *context, const table *rows, const table_row *row) {
    if (row->key.length == 0)
        return MS_FAIL(context, MS_INVALID, "the field for %s is empty; fill it in",
                       rows->form->key_names[0]);
    const bool uses_partner =
        rows->form->partner_names[0] && !(rows->partner_is_guessed && rows->form->holds_numbers);
    const ms_text cell = uses_partner && is_failed_cell(row->partner) ? row->partner : row->key;
    if (is_failed_cell(cell))
        return MS_FAIL(context, MS_INVALID,
                       "'%s' is a spreadsheet's failed cell; mend it, or if it is a comment, put "
                       "a space after the #",
                       MS_SHOW(cell));
    return MS_OK;
}

ms_status table_next(ms_context *context, table *rows, table_row *row) {
    for (*row = (table_row){0}; row->line == 0;) {
        input_mark next = input_here(&rows->in);
        ms_text line;
        MS_TRY(input_peek_line(context, &rows->in, &next, &line));
        if (!line.bytes)
            return MS_OK;
        line = ms_text_trim(line);
        if (line.length > 0 && !(rows->kind == TABLE_OF_FIELDS && is_bare_equation(rows, line))) {
            MS_TRY(read_next(context, rows, line, next, row));
            continue;
        }
        *row = (table_row){.line = line.length > 0 ? rows->in.line : 0, .key = line};
        input_pass_to(&rows->in, next);
    }
    rows->rows++;
    row->guessed_from = rows->partner_is_guessed ? rows->guessed_name.string : NULL;
    return blame_line(context, check_row(context, rows, row), &rows->in, row->line);
}
