/* Says where a mistake is, before its message. The page points at the place instead, and so has a
 * file of its own for this. */
#include "cli/command.h"

ms_status blame_option(ms_context *context, ms_status status, option_id id, const char *value) {
    if (status != MS_OK)
        ms_set_place(context, "--%s '%s'", OPTIONS[id].name, MS_SHOW_STRING(value));
    return status;
}

ms_status blame_argument(ms_context *context, ms_status status, const char *argument) {
    if (status != MS_OK && status != MS_IO_FAILED)
        ms_set_place(context, "argument '%s'", MS_SHOW_STRING(argument));
    return status;
}
