/* Jansson reads each line. A value becomes the text that a field would have held. */
#include "tables/objects.h"

#include <inttypes.h>

#include <jansson.h>

/* Jansson's integers end at 2^63, and n and m do not. This quotes the one that ends at `end`. */
static bool quote_integer(ms_buffer *text, size_t end) {
    size_t start = end;
    while (start > 0 && (ms_is_digit(text->bytes[start - 1]) || text->bytes[start - 1] == '-'))
        start--;
    if (start == end || start == 0 || !strchr(":,[ \t", text->bytes[start - 1]) ||
        !ms_buffer_reserve(text, 2))
        return false;
    memmove(text->bytes + end + 2, text->bytes + end, text->length - end);
    memmove(text->bytes + start + 1, text->bytes + start, end - start);
    text->bytes[start] = text->bytes[end + 1] = '"';
    text->length += 2;
    return true;
}

static ms_status parse(ms_context *context, ms_buffer *text, ms_text line, json_t **object) {
    enum { MOST_LONG_INTEGERS = 64 };
    if (line.bytes[0] == '[')
        return MS_FAIL(context, MS_INVALID,
                       "this is a JSON array; give one object a line, as jq -c '.[]' does");
    if (line.bytes[0] == '{' && line.length == 1)
        return MS_FAIL(context, MS_INVALID,
                       "this object runs over several lines; give one a line, as jq -c does");
    ms_buffer_empty(text);
    ms_buffer_add(text, line.bytes, line.length);
    if (text->failed)
        return MS_FAIL_NO_MEMORY(context);
    json_error_t error;
    for (int tries = 0; tries <= MOST_LONG_INTEGERS; tries++) {
        *object =
            json_loadb(text->bytes, text->length, JSON_REJECT_DUPLICATES | JSON_ALLOW_NUL, &error);
        if (*object)
            return MS_OK;
        if (json_error_code(&error) != json_error_numeric_overflow ||
            !quote_integer(text, (size_t)error.position))
            break;
    }
    return MS_FAIL(context, MS_INVALID, "this is not one whole JSON object: %s",
                   MS_SHOW_STRING(error.text));
}

/* A double that is whole and below 2^53 is exact. Any other is written so that it is refused as a
 * number, and its cause named. */
static void add_real(ms_buffer *text, double value) {
    const bool is_small = value > -0x1p53 && value < 0x1p53;
    ms_buffer_printf(text, is_small ? "%.17g" : "%.16E", value);
}

static void add_value(ms_buffer *text, const json_t *value) {
    if (json_is_string(value)) {
        /* A zero byte would end the field early, and this is as unreadable. */
        for (size_t i = 0; i < json_string_length(value); i++)
            ms_buffer_add_char(text, (char)MS_MAX((unsigned char)json_string_value(value)[i], 1));
    } else if (json_is_real(value)) {
        add_real(text, json_real_value(value));
    } else if (value && !json_is_null(value)) {
        char *dumped = json_dumps(value, JSON_COMPACT | JSON_ENCODE_ANY);
        ms_buffer_add_string(text, dumped ? dumped : "");
        text->failed |= !dumped;
        free(dumped);
    }
}

/* Each is a string, or an object with its "text". */
static void add_answers(ms_buffer *text, const json_t *list) {
    for (size_t i = 0; i < json_array_size(list); i++) {
        const json_t *answer = json_array_get(list, i), *own = json_object_get(answer, "text");
        add_value(text, own ? own : answer);
        ms_buffer_add_char(text, ' ');
    }
}

static ms_status pick_values(ms_context *context, table *rows, json_t *object, table_row *row) {
    table_form form = *rows->form;
    named_columns found = no_named_columns();
    const json_t *key = NULL, *partner = NULL, *next = NULL;
    size_t column = 0;
    const char *name = NULL;
    const json_t *value = NULL;
    json_object_foreach(object, name, value) {
        note_column_name(&form, &found, column, ms_text_of(name));
        key = found.key == column ? value : key;
        partner = found.partner == column ? value : partner;
        if (column++ == found.key + 1 && key) {
            next = value;
            rows->guessed_name = ms_text_excerpt(ms_text_of(name));
        }
    }
    /* Once an object has had the partner, a later one may leave it out. */
    rows->partner_is_guessed = !partner && (rows->rows == 0 || rows->partner_is_guessed);
    form.partner_was_chosen &= rows->partner_is_guessed;
    MS_TRY(check_column_names(context, &form, &found));
    if (rows->partner_is_guessed && form.partner_names[0] && !form.holds_numbers &&
        !form.partner_is_answers && !form.partner_is_optional)
        return MS_FAIL(context, MS_INVALID, "nothing is named '%s'; say which it is with --column",
                       form.partner_names[0]);

    ms_buffer *text = &rows->fields.bytes;
    ms_buffer_empty(text);
    add_value(text, key);
    const size_t key_length = text->length;
    if (form.partner_is_answers && json_is_array(partner))
        add_answers(text, partner);
    else
        add_value(text, rows->partner_is_guessed ? next : partner);
    if (!ms_buffer_string(text))
        return MS_FAIL_NO_MEMORY(context);
    row->key = ms_text_trim((ms_text){text->bytes, key_length});
    row->partner = ms_text_trim((ms_text){text->bytes + key_length, text->length - key_length});
    return MS_OK;
}

ms_status read_object(ms_context *context, table *rows, ms_text line, table_row *row) {
    json_t *object = NULL;
    ms_status status = parse(context, &rows->fields.retyped, line, &object);
    if (status == MS_OK)
        status = pick_values(context, rows, object, row);
    json_decref(object);
    return status;
}
