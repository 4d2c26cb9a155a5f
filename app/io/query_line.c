#include "io/query_line.h"

#include "io/input.h"

static bool is_separator(char plain) {
    return plain == ',' || plain == ';';
}

static bool at_line_end(ms_text rest) {
    return rest.length == 0 || starts_comment(rest);
}

/* Takes a field and the separator after it. Blanks alone separate too. */
static ms_status take_field(ms_context *context, ms_text *rest, ms_text *field, bool *punctuated) {
    if (rest->bytes[0] == '"') {
        if (!ms_text_split(ms_text_from(*rest, 1), '"', 1, field, rest))
            return MS_FAIL(context, MS_INVALID, "a quote is not closed; close or remove it");
        *field = ms_text_trim(*field);
        if (!at_line_end(*rest) && ms_text_peek(*rest) != ' ' && !is_separator(ms_text_peek(*rest)))
            return MS_FAIL_CHARACTER(context, *rest, "a separator must follow a quoted field");
    } else {
        *field = *rest;
        while (!at_line_end(*rest) && ms_text_peek(*rest) != ' ' &&
               !is_separator(ms_text_peek(*rest)))
            ms_text_take(rest);
        field->length -= rest->length;
    }
    *rest = ms_text_trim(*rest);
    *punctuated = is_separator(ms_text_peek(*rest));
    if (*punctuated)
        ms_text_take(rest);
    *rest = ms_text_trim(*rest);
    return MS_OK;
}

static bool names_modulus(ms_text field) {
    return ms_text_spells(field, ms_text_of("m")) || ms_text_spells(field, ms_text_of("mod"));
}

/* Empties the fields of a header, and holds later rows to it: under "n", 2,500 is not two numbers.
 */
static ms_status apply_header(ms_context *context, query_header *header, query_fields *fields,
                              const bool *punctuated) {
    const bool has_m = fields->m.length > 0;
    if (names_modulus(fields->n))
        return MS_FAIL(context, MS_INVALID, "the header starts with m; put the n column first");
    if (ms_text_spells(fields->n, ms_text_of("n")) && (!has_m || names_modulus(fields->m))) {
        *header = (query_header){!has_m, has_m && punctuated[0]};
        *fields = (query_fields){0};
    } else if (ms_text_spells(fields->n, ms_text_of("sep=")) && !has_m) { /* Excel's own note */
        *fields = (query_fields){0};
    } else if (has_m &&
               (header->lacks_m || (header->is_punctuated && !punctuated[0] && punctuated[1]))) {
        return MS_FAIL(
            context, MS_INVALID,
            "the row does not fit the header; is there a space or comma inside a number?");
    }
    return MS_OK;
}

ms_status split_query_line(ms_context *context, query_header *header, ms_text line,
                           query_fields *fields) {
    bool punctuated[2] = {false, false}; /* after the first field, and after any other */
    *fields = (query_fields){0};
    line = ms_text_trim(line);
    for (size_t column = 0; !at_line_end(line); column++) {
        ms_text field = {0};
        MS_TRY(take_field(context, &line, &field, &punctuated[column > 0]));
        if (column == 0 && starts_comment(field)) /* a comment that a spreadsheet quoted */
            return MS_OK;
        if (column >= 2 && field.length > 0)
            return MS_FAIL(context, MS_INVALID,
                           "'%s' is a third field; a line is 'n' or 'n m', with no spaces or "
                           "commas inside a number",
                           MS_SHOW(field));
        if (column < 2)
            *(column == 0 ? &fields->n : &fields->m) = field;
    }
    if (fields->n.length == 0 && fields->m.length > 0)
        return MS_FAIL(context, MS_INVALID, "the first field is empty; put n there");
    return apply_header(context, header, fields, punctuated);
}
