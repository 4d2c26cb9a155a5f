/* Reading options' values. */
#include "cli/command.h"

ms_status option_number(ms_context *context, const invocation *call, option_id id, uint64_t least,
                        uint64_t most, uint64_t *value) {
    const char *text = call->values[id];
    if (!text)
        return MS_OK;
    const ms_status status = ms_read_u64(context, ms_text_of(text), MS_THOUSANDS_COMMAS,
                                         (ms_bounds){"it", least, most}, value);
    return blame_option(context, status, id, text);
}

ms_status find_choice(ms_context *context, option_id id, ms_text word, unsigned *choice) {
    ms_text rest = ms_text_of(OPTIONS[id].choices), name = rest;
    bool more = true;
    for (*choice = 0; more; ++*choice) {
        name = rest;
        more = ms_text_split(rest, '|', 1, &name, &rest);
        if (ms_text_spells(word, name))
            return MS_OK;
    }
    return MS_FAIL(context, MS_INVALID, "choose from %s", OPTIONS[id].choices);
}

ms_status option_choice(ms_context *context, const invocation *call, option_id id,
                        unsigned *choice) {
    const char *text = call->values[id];
    return text
               ? blame_option(context, find_choice(context, id, ms_text_of(text), choice), id, text)
               : MS_OK;
}

ms_status options_exclude(ms_context *context, const invocation *call, option_id one,
                          option_id other) {
    if (call->values[one] && call->values[other])
        return MS_FAIL(context, MS_INVALID, "--%s and --%s do not go together; drop one",
                       OPTIONS[one].name, OPTIONS[other].name);
    return MS_OK;
}
