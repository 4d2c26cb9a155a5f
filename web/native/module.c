/* The module's two exports. The page asks for room, fills it with a request, and has it answered.
 */
#include <stdarg.h>

#include "calls.h"

static const struct {
    const char *name;
    call_fn *answer;
    unsigned topics;
} CALLS[] = {
    {"texts", call_texts, 0},
    {"count", call_count, MS_TOPICS_COUNTING | MS_TOPIC_AT_MOST | MS_TOPIC_MODULUS},
    {"contest", call_contest, MS_TOPICS_COUNTING | MS_TOPIC_AT_MOST},
    {"growth", call_growth, MS_TOPICS_COUNTING | MS_TOPIC_AT_MOST},
    {"equations", call_equations, MS_TOPICS_COUNTING},
    {"walk", call_walk, MS_TOPICS_COUNTING},
    {"solve", call_solve, MS_TOPICS_TASK},
    {"options", call_options, MS_TOPICS_TASK},
    {"answers", call_answers, MS_TOPICS_TASK},
    {"play", call_play, MS_TOPICS_TASK},
    {"worksheet", call_worksheet, MS_TOPIC_SHEET | MS_TOPIC_RECIPE | MS_TOPICS_TASK},
};

ms_status add_members(ms_context *context, json_t *reply, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    json_t *members = json_vpack_ex(NULL, 0, format, arguments);
    va_end(arguments);
    return json_object_update_new(reply, members) == 0 ? MS_OK : MS_FAIL_NO_MEMORY(context);
}

static ms_status dispatch(ms_context *context, request *asked, json_t *reply) {
    for (size_t i = 0; i < MS_LENGTH(CALLS); i++) {
        if (strcmp(CALLS[i].name, field_text(asked, "call")) != 0)
            continue;
        MS_TRY(request_options(context, asked, CALLS[i].topics));
        return CALLS[i].answer(context, asked, reply);
    }
    return MS_ERROR(context, MS_INVALID, "misuse.call");
}

/* The message has a channel of its own, since a cut may have left it short of a whole character. */
static json_t *failure_of(const ms_context *context) {
    const ms_failure *failure = &context->failure;
    const size_t offset = failure->input ? MS_NO_OFFSET : failure->offset;
    const char *message = ms_context_message(context);
    host_write(CHANNEL_MESSAGE, message, strlen(message));
    json_t *values = json_array();
    for (size_t i = 0; i < MS_ERROR_VALUES; i++)
        json_array_append_new(values, json_string(failure->error.values[i]));
    return json_pack("{ss so ss? ss ss? so sI}", "key", failure->error.key, "values", values,
                     "note", failure->error.note, "reason", reason_name(ms_context_reason(context)),
                     "field", failure->input ? failure->input : failure->error.option, "offset",
                     offset == MS_NO_OFFSET ? json_null() : json_integer(offset), "line",
                     (json_int_t)failure->error.line);
}

static int write_reply(const char *bytes, size_t length, void *user) {
    ms_buffer_add(user, bytes, length);
    return 0;
}

#define TO_HOST(name) __attribute__((export_name(name)))
TO_HOST("room") char *room_for_request(size_t length);
TO_HOST("answer") ms_status answer_request(char *bytes, size_t length);

char *room_for_request(size_t length) {
    return malloc(length);
}

/* It frees the request. */
ms_status answer_request(char *bytes, size_t length) {
    ms_context context;
    request asked = {0};
    ms_context_init(&context);
    ms_context_set_spelling(&context, MS_SPELLING_SHELL);
    report_progress_of(&context);
    json_object_seed(1); /* it would ask for the time */
    json_t *reply = json_object();
    ms_status status = request_read(&context, &asked, bytes, length);
    if (status == MS_OK)
        status = dispatch(&context, &asked, reply);
    if (status != MS_OK) {
        json_decref(reply);
        reply = failure_of(&context);
    }
    ms_buffer text = {0};
    json_dump_callback(reply, write_reply, &text, JSON_COMPACT | JSON_REAL_PRECISION(6));
    host_write(CHANNEL_REPLY, text.bytes, text.length);
    ms_buffer_free(&text);
    json_decref(reply);
    request_free(&asked);
    free(bytes);
    return status;
}
