/* A request's options become settings, as the command line's do. */
#include "request.h"

#include "base/number.h"
#include "host.h"
#include "tables/input.h"

static const struct {
    const char *field, *file;
} FILES[] = {{"contest", CONTEST_FILE},
             {"puzzles", PUZZLES_FILE},
             {"avoid", "avoid.txt"},
             {"texts", "texts.txt"}};

ms_status request_read(ms_context *context, request *asked, const char *bytes, size_t length) {
    for (const char *name = bytes; name < bytes + length;) {
        const ms_text value = ms_text_of(name + strlen(name) + 1);
        MS_PUSH(&asked->fields, (field){name, value});
        name = value.bytes + value.length + 1;
    }
    return asked->fields.failed ? MS_FAIL_NO_MEMORY(context) : MS_OK;
}

void request_free(request *asked) {
    MS_RELEASE(&asked->fields);
    ms_settings_clear(&asked->settings);
}

const field *find_field(const request *asked, const char *name) {
    for (size_t i = 0; i < asked->fields.count; i++)
        if (strcmp(asked->fields.items[i].name, name) == 0)
            return &asked->fields.items[i];
    return NULL;
}

const char *field_text(const request *asked, const char *name) {
    const field *found = find_field(asked, name);
    return found ? found->value.bytes : "";
}

static const char *value_of(const field *given) {
    for (size_t i = 0; i < MS_LENGTH(FILES); i++)
        if (strcmp(FILES[i].field, given->name) == 0)
            return FILES[i].file;
    return given->value.bytes;
}

ms_status request_options(ms_context *context, request *asked, unsigned topics) {
    asked->settings.topics = topics;
    for (size_t i = 0; ms_option_at(i); i++) {
        const field *found = find_field(asked, ms_option_at(i)->name);
        if (found && (ms_option_at(i)->topic & topics))
            MS_TRY(ms_settings_set(context, &asked->settings, found->name, value_of(found)));
    }
    return MS_OK;
}

static ms_status read_and_report(ms_context *context, input *in, char *bytes, size_t room,
                                 size_t *count) {
    progress_through_input(in->size > 0 ? in->consumed / in->size : -1);
    return read_text(context, in, bytes, room, count);
}

input_source pasted_file(const void *asked, const char *file_name) {
    size_t i = 0;
    while (i + 1 < MS_LENGTH(FILES) && strcmp(FILES[i].file, file_name) != 0)
        i++;
    input_source source =
        text_source(FILES[i].field, ms_text_of(field_text(asked, FILES[i].field)));
    source.read = read_and_report;
    return source;
}

ms_status blame_field(ms_context *context, ms_status status, const char *name) {
    if (status != MS_OK && !context->failure.error.option)
        context->failure.error.option = name;
    return status;
}

ms_status field_number(ms_context *context, const request *asked, const char *name, uint64_t least,
                       uint64_t most, uint64_t *value) {
    const ms_text text = ms_text_of(field_text(asked, name));
    if (text.length == 0)
        return MS_OK;
    return blame_field(
        context,
        ms_read_u64(context, text, MS_THOUSANDS_COMMAS, (ms_bounds){NULL, least, most}, value),
        name);
}

bool settings_changed(const request *asked, const char *text, ms_buffer *record) {
    ms_buffer now = {0};
    for (const ms_given *given = asked->settings.given; given; given = given->next)
        ms_buffer_printf(&now, "%s %zu %s ", given->option->name, strlen(given->value),
                         given->value);
    ms_buffer_add_string(&now, text);
    const bool differs = !ms_buffer_string(&now) || !record->bytes || record->failed ||
                         strcmp(now.bytes, record->bytes) != 0;
    ms_buffer_free(record);
    *record = now;
    return differs;
}
