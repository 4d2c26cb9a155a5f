/* Stands in for app/cli/blame.c. The page marks the place, so messages do not name it. */
#include "blame.h"

static const request *current;
static culprit found;

void start_blaming(const request *asked) {
    current = asked;
    found = (culprit){.offset = MS_NO_OFFSET};
}

culprit find_culprit(const ms_context *context) {
    if (context->failure.input)
        return (culprit){context->failure.input, MS_NO_OFFSET, context->failure.error.line};
    return found;
}

/* The text that was being read is the field's, or a part of it. */
static ms_status blame_text(const ms_context *context, ms_status status, const char *name,
                            const char *text) {
    const field *whole = find_field(current, name);
    if (status == MS_OK || found.field)
        return status;
    found.field = name;
    const char *at = context->failure.culprit;
    if (!at && context->failure.offset != MS_NO_OFFSET)
        at = text + context->failure.offset;
    if (whole && at >= whole->value && at <= whole->value + whole->length)
        found.offset = (size_t)(at - whole->value);
    return status;
}

ms_status blame_field(ms_context *context, ms_status status, const char *name) {
    return blame_text(context, status, name, field_text(current, name));
}

ms_status blame_option(ms_context *context, ms_status status, option_id id, const char *value) {
    return blame_text(context, status, OPTIONS[id].name, value);
}
