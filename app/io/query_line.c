#include "io/query_line.h"

#include "io/fields.h"
#include "io/input.h"

#define NOWHERE SIZE_MAX

const query_layout PLAIN_QUERIES = {2, 0, 1, false, ""};

/* Takes a field that blanks end, as a comma or a semicolon does. */
static ms_status take_word(ms_context *context, ms_text *rest, ms_text *field) {
    *field = *rest;
    bool in_quotes = false;
    while (rest->length > 0) {
        const char plain = ms_text_peek(*rest);
        if (!in_quotes && (plain == ' ' || plain == ',' || plain == ';'))
            break;
        in_quotes ^= ms_text_take(rest) == '"';
    }
    field->length -= rest->length;
    *field = ms_text_unquote(*field);
    *rest = ms_text_skip_blanks(*rest);
    if (ms_text_peek(*rest) == ',' || ms_text_peek(*rest) == ';')
        ms_text_take(rest);
    *rest = ms_text_skip_blanks(*rest);
    return in_quotes ? MS_FAIL(context, MS_INVALID, "a quote is not closed; close or remove it")
                     : MS_OK;
}

static ms_text without_remark(ms_text line) {
    ms_text rest = line;
    for (bool in_quotes = false; rest.length > 0 && (in_quotes || !starts_comment(rest));)
        in_quotes ^= ms_text_take(&rest) == '"';
    return (ms_text){line.bytes, line.length - rest.length};
}

static bool has_any(ms_text line, const char *separators) {
    return *separators && take_field(&line, separators).separator;
}

/* With no separators, blanks split too. */
static ms_status take_column(ms_context *context, ms_text *rest, const char *separators,
                             ms_text *text) {
    if (!*separators)
        return take_word(context, rest, text);
    *text = take_field(rest, separators).text;
    return MS_OK;
}

static bool is_named(ms_text field, const char *name) {
    return ms_text_spells(field, ms_text_of(name));
}

/* The layout that a line gives if it is a header; otherwise its n_at is NOWHERE. */
static query_layout read_header(ms_text line) {
    query_layout named = {0, NOWHERE, NOWHERE, true,
                          has_any(line, ",;")   ? ",;"
                          : has_any(line, "\t") ? "\t"
                                                : ""};
    ms_context unheard;
    ms_text field;
    for (size_t column = 0;
         line.length > 0 && take_column(&unheard, &line, named.separators, &field) == MS_OK;
         column++) {
        if (ms_is_digit(ms_text_peek(field))) /* a row, whatever its remarks say */
            return (query_layout){.n_at = NOWHERE};
        named.n_at = is_named(field, "n") ? column : named.n_at;
        named.m_at = is_named(field, "m") || is_named(field, "mod") || is_named(field, "modulus")
                         ? column
                         : named.m_at;
        named.columns = field.length > 0 ? column + 1 : named.columns;
    }
    return named;
}

static ms_status adopt_header(ms_context *context, query_layout *layout, query_layout named) {
    if (named.m_at == NOWHERE && named.columns > 1)
        return MS_FAIL(context, MS_INVALID,
                       "the header has more columns than n, and none is m; name the modulus m, or "
                       "keep only n");
    *layout = named;
    if (named.columns <= 2 &&
        *named.separators == '\t') /* typed, perhaps with several tabs to line up */
        layout->separators = "";
    return MS_OK;
}

static ms_status read_row(ms_context *context, const query_layout *layout, ms_text line,
                          query_fields *fields) {
    const char *separators = has_any(line, layout->separators) ? layout->separators : "";
    line = *separators ? line : ms_text_skip_blanks(line);
    for (size_t column = 0; line.length > 0; column++) {
        ms_text field;
        MS_TRY(take_column(context, &line, separators, &field));
        if (column == 0 &&
            (starts_comment(field) || is_named(field, "sep="))) /* as Excel writes them */
            return MS_OK;
        if (column >= layout->columns && field.length > 0)
            return MS_FAIL(
                context, MS_INVALID,
                "'%s' is one field too many for %s; is there a space or comma inside a number?",
                MS_SHOW(field), layout->is_from_header ? "the header" : "'n m'");
        if (column == layout->n_at || column == layout->m_at)
            *(column == layout->n_at ? &fields->n : &fields->m) = field;
    }
    if (fields->n.length == 0 && fields->m.length > 0)
        return MS_FAIL(context, MS_INVALID, "the field for n is empty; fill it in");
    return MS_OK;
}

ms_status split_query_line(ms_context *context, query_layout *layout, ms_text line,
                           query_fields *fields) {
    *fields = (query_fields){0};
    /* Among a spreadsheet's other columns, a # is just text. */
    line = layout->columns > 2 ? line : without_remark(line);
    const query_layout named = read_header(ms_text_skip_blanks(line));
    return named.n_at != NOWHERE ? adopt_header(context, layout, named)
                                 : read_row(context, layout, line, fields);
}
