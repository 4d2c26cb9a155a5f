/* A request becomes the invocation that the command line would have made of the same options. */
#include "request.h"

#include "blame.h"
#include "pasted.h"

ms_status request_read(ms_context *context, request *asked, char *bytes, size_t length) {
    for (char *name = bytes; name < bytes + length;) {
        char *value = name + strlen(name) + 1;
        MS_PUSH(&asked->fields, (field){name, value, strlen(value)});
        name = value + strlen(value) + 1;
    }
    return asked->fields.failed ? MS_FAIL_NO_MEMORY(context) : MS_OK;
}

void request_free(request *asked) {
    MS_RELEASE(&asked->fields);
    MS_RELEASE(&asked->given);
    ms_buffer_free(&asked->settings);
}

const field *find_field(const request *asked, const char *name) {
    for (size_t i = 0; i < asked->fields.count; i++)
        if (strcmp(asked->fields.items[i].name, name) == 0)
            return &asked->fields.items[i];
    return NULL;
}

const char *field_text(const request *asked, const char *name) {
    const field *found = find_field(asked, name);
    return found ? found->value : "";
}

static void give(request *asked, option_id id, const char *value) {
    MS_PUSH(&asked->given, (given_option){id, value});
    asked->call.values[id] = value;
    ms_buffer_printf(&asked->settings, "%d %zu %s ", (int)id, strlen(value), value);
}

/* One field holds all the uses of an option that may be repeated. The request's own bytes are cut
 * up, so that each part still tells where it stood. */
static void give_each(request *asked, option_id id, char *text) {
    for (char *rest = NULL, *part = strtok_r(text, " ,;", &rest); part;
         part = strtok_r(NULL, " ,;", &rest))
        give(asked, id, part);
}

ms_status request_options(ms_context *context, request *asked, const option_id *options) {
    for (; *options != OPTION_END; options++) {
        const field *found = find_field(asked, OPTIONS[*options].name);
        if (!found)
            continue;
        if (*options == OPTION_GLYPH || *options == OPTION_COST)
            give_each(asked, *options, found->value);
        else
            give(asked, *options,
                 file_name_of(found->name) ? file_name_of(found->name) : found->value);
    }
    asked->call.given = asked->given.items;
    asked->call.given_count = asked->given.count;
    return asked->given.failed || asked->settings.failed ? MS_FAIL_NO_MEMORY(context) : MS_OK;
}

ms_status field_number(ms_context *context, const request *asked, const char *name, uint64_t least,
                       uint64_t most, uint64_t *value) {
    const ms_text text = ms_text_of(field_text(asked, name));
    if (text.length == 0)
        return MS_OK;
    return blame_field(
        context,
        ms_read_u64(context, text, MS_THOUSANDS_COMMAS, (ms_bounds){"it", least, most}, value),
        name);
}

bool settings_changed(const request *asked, const char *text, ms_buffer *record) {
    ms_buffer now = {0};
    ms_buffer_add(&now, asked->settings.bytes, asked->settings.length);
    ms_buffer_add_string(&now, text);
    const bool differs = !ms_buffer_string(&now) || !record->bytes || record->failed ||
                         strcmp(now.bytes, record->bytes) != 0;
    ms_buffer_free(record);
    *record = now;
    return differs;
}
