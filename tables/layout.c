/* A separator is never guessed from how often it occurs. A line is split by each in turn, and the
 * right one is that under which it names the wanted columns, or starts with a plausible key. */
#include "tables/layout.h"

#include "tables/cell.h"

enum { MOST_TITLE_LINES = 20 };

static const int SEPARATORS[] = {'\t', ';', ',', '|', WIDE_COMMAS, BLANKS};

bool looks_like_key(const table_form *form, ms_text field) {
    return form->holds_numbers ? looks_like_number(field) : looks_like_equation(field);
}

static bool may_part(const table_form *form, ms_text line, int separator) {
    if (separator == BLANKS)
        return form->holds_numbers;
    if (separator == WIDE_COMMAS) /* all full-width characters start with this byte */
        return !form->holds_numbers && memchr(line.bytes, 0xEF, line.length);
    return memchr(line.bytes, separator, line.length);
}

/* Tries a separator, under which the record may be broken without the table being so. */
static ms_status try_separator(ms_context *context, table *rows, input_mark start, int separator,
                               bool *is_sound) {
    rows->fields.drops_remarks = false;
    const ms_status status = record_read(context, &rows->fields, &rows->in, start, separator);
    *is_sound = status == MS_OK;
    return status == MS_INVALID || status == MS_TOO_LARGE ? MS_OK : status;
}

static bool has_equals_sign(ms_text field) {
    ms_text before, after;
    return ms_text_split(field, '=', 1, &before, &after) && after.length > 0;
}

/* Tabs may stand between the symbols of one equation, and 1+1=2,5 is not 1+1=2. */
static bool cuts_an_equation(const record *fields) {
    const ms_text first = record_field(fields, 0), second = record_field(fields, 1);
    if (record_width(fields) < 2)
        return false;
    const bool could_go_on = looks_like_equation(second) && !has_equals_sign(second);
    return !has_equals_sign(first) || could_go_on || strchr("+-*/", first.bytes[first.length - 1]);
}

/* A broken record has one more field than was finished. */
static bool is_plausibly_split(const table *rows, bool is_broken) {
    const table_form *form = rows->form;
    const ms_text key = record_field(&rows->fields, rows->key_column);
    if (record_length(&rows->fields) + is_broken < 2 ||
        (rows->width == 1 && record_width(&rows->fields) > 1))
        return false;
    return (key.length == 0 && record_length(&rows->fields) > 0) || is_failed_cell(key) ||
           (looks_like_key(form, key) &&
            (form->partner_names[0] || rows->width > 0 || !cuts_an_equation(&rows->fields)));
}

static ms_status find_separator(ms_context *context, table *rows, input_mark start,
                                int *separator) {
    for (size_t i = 0; i < MS_LENGTH(SEPARATORS); i++) {
        input_mark mark = start;
        ms_text line;
        MS_TRY(input_peek_line(context, &rows->in, &mark, &line));
        *separator = SEPARATORS[i];
        if (!may_part(rows->form, line, *separator))
            continue;
        const ms_status status = record_read(context, &rows->fields, &rows->in, start, *separator);
        if (is_plausibly_split(rows, status != MS_OK) || (status != MS_OK && status != MS_INVALID))
            return status;
    }
    *separator = NO_SEPARATOR;
    return record_read(context, &rows->fields, &rows->in, start, NO_SEPARATOR);
}

ms_status split_row(ms_context *context, table *rows, input_mark start, int *separator) {
    /* Among a spreadsheet's other columns, a # is just text. */
    rows->fields.drops_remarks = rows->form->holds_numbers && rows->key_column <= 1 &&
                                 rows->width <= (rows->partner_is_guessed ? 1U : 2U);
    if (!rows->has_separator)
        return find_separator(context, rows, start, separator);
    *separator = rows->separator;
    MS_TRY(record_read(context, &rows->fields, &rows->in, start, *separator));
    const bool may_be_typed = rows->form->holds_numbers && rows->width != 1 &&
                              record_length(&rows->fields) == 1 &&
                              !looks_like_number(record_field(&rows->fields, 0));
    if (!may_be_typed)
        return MS_OK;
    *separator = BLANKS;
    return record_read(context, &rows->fields, &rows->in, start, BLANKS);
}

/* The columns that the record in hand names, if it can be a header at all. */
static named_columns read_names(const table *rows, int separator) {
    const table_form *form = rows->form;
    named_columns found = no_named_columns();
    for (size_t column = 0; column < record_length(&rows->fields); column++) {
        const ms_text name = record_field(&rows->fields, column);
        /* A row may have the word "puzzle" in it too. */
        if ((column == 0 || rows->rows > 0) && looks_like_key(form, name) &&
            ms_is_digit(ms_text_peek(name)))
            return no_named_columns();
        note_column_name(form, &found, column, name);
    }
    /* So may a title have the word "n". */
    if (separator == BLANKS && 2 * found.known < record_length(&rows->fields))
        return no_named_columns();
    return found;
}

static ms_status adopt_header(ms_context *context, table *rows, const named_columns *found,
                              int separator) {
    MS_TRY(check_column_names(context, rows->form, found));
    if (rows->rows > 0 && rows->width == 0)
        return MS_FAIL(context, MS_INVALID,
                       "this header stands below rows that had none; put it first, and start a "
                       "title that looks like a row with #");
    rows->kind = TABLE_OF_FIELDS;
    rows->separator = separator;
    rows->has_separator = separator != NO_SEPARATOR && separator < WIDE_COMMAS;
    rows->width = record_length(&rows->fields);
    rows->key_column = found->key;
    rows->partner_is_guessed = found->partner == NO_COLUMN;
    rows->partner_column = rows->partner_is_guessed ? found->key + 1 : found->partner;
    rows->guessed_name = ms_text_excerpt(record_field(&rows->fields, rows->partner_column));
    input_pass_to(&rows->in, rows->fields.end);
    return MS_OK;
}

/* Sets *best to the separator under which the record names the most columns, and reads it so. */
static ms_status split_header(ms_context *context, table *rows, input_mark start, int *best) {
    size_t most_known = 0;
    *best = NO_SEPARATOR;
    for (size_t i = 0; i < MS_LENGTH(SEPARATORS); i++) {
        bool is_sound = false;
        MS_TRY(try_separator(context, rows, start, SEPARATORS[i], &is_sound));
        if (!is_sound || record_length(&rows->fields) < 2 ||
            (SEPARATORS[i] == BLANKS && !rows->form->holds_numbers))
            continue;
        const named_columns found = read_names(rows, SEPARATORS[i]);
        if (found.key != NO_COLUMN && found.known > most_known) {
            most_known = found.known;
            *best = SEPARATORS[i];
        }
    }
    return MS_OK;
}

ms_status take_header(ms_context *context, table *rows, input_mark start, bool *found) {
    int separator = rows->separator;
    const bool is_declared = rows->has_separator && rows->rows == 0 && rows->width == 0;
    if (!is_declared)
        MS_TRY(split_header(context, rows, start, &separator));
    MS_TRY(try_separator(context, rows, start, separator, found));
    const named_columns names = read_names(rows, separator);
    *found = *found && names.key != NO_COLUMN;
    if (!*found)
        return MS_OK;
    return blame_line(context, adopt_header(context, rows, &names, separator), &rows->in,
                      start.line);
}

/* Excel's first line, as in sep=; */
static bool declares_separator(table *rows, ms_text line) {
    line = ms_text_from(line, line.length > 0 && line.bytes[0] == '"');
    if (line.length < 5 || !ms_text_spells((ms_text){line.bytes, 4}, ms_text_of("sep=")) ||
        !strchr("\t;,|: ", line.bytes[4]))
        return false;
    rows->separator = (unsigned char)line.bytes[4];
    rows->has_separator = true;
    return true;
}

static bool looks_like_row(const table *rows) {
    const ms_text second = record_field(&rows->fields, 1);
    return looks_like_key(rows->form, record_field(&rows->fields, 0)) &&
           (!rows->form->holds_numbers || second.length == 0 || looks_like_number(second) ||
            second.bytes[0] == '#');
}

ms_status take_heading(ms_context *context, table *rows, input_mark start, bool *found) {
    input_mark next = start;
    ms_text line;
    MS_TRY(input_peek_line(context, &rows->in, &next, &line));
    *found = declares_separator(rows, line);
    if (*found) {
        input_pass_to(&rows->in, next);
        return MS_OK;
    }
    MS_TRY(take_header(context, rows, start, found));
    int separator = NO_SEPARATOR;
    if (*found || (split_row(context, rows, start, &separator) == MS_OK && looks_like_row(rows)))
        return MS_OK;
    /* A person at a terminal should hear of a mistake at once. */
    for (int i = 0; !rows->in.is_terminal && !*found && i < MOST_TITLE_LINES; i++) {
        const input_mark candidate = next;
        const ms_status status = input_peek_line(context, &rows->in, &next, &line);
        if (status != MS_OK && status != MS_INVALID)
            return status;
        if (!line.bytes)
            break;
        MS_TRY(take_header(context, rows, candidate, found));
    }
    rows->doubtful_line = *found ? 0 : start.line;
    return MS_OK;
}
