/* Commands that answer their arguments one by one, or with "-", the lines of standard input. */
#ifndef APP_COMMANDS_FILTER_H
#define APP_COMMANDS_FILTER_H

#include "base/parallel.h"
#include "cli/command.h"

typedef struct {
    const char *text; /* trimmed and unquoted, unless the filter has an is_item */
    uint64_t index;   /* among all the items, from 0 */
    uint64_t line;
} filter_item;

typedef struct {
    /* Adds the item's answer to task->text. It runs on any thread. A failure ends the run. */
    ms_status (*answer)(void *user, const ms_task *task, const filter_item *item);
    /* If not NULL, sees each batch of lines first, on the main thread. */
    ms_status (*prepare)(ms_context *context, void *user, const filter_item *items, size_t count);
    void *user;
    size_t items_per_task;
    /* If not NULL, lines are kept whole, and this sees each in order and says whether it is an
     * item. */
    bool (*is_item)(void *user, ms_text line);
    ms_sink sink; /* standard output, if left empty */
} filter;

/* Whether a field is a header's. */
bool is_column_name(ms_text field);

bool reads_standard_input(const invocation *call);

ms_status filter_lines(ms_context *context, const filter *how);

/* Does that for a lone "-"; otherwise each argument is an item. */
ms_status filter_arguments(ms_context *context, const invocation *call, const filter *how);

#endif
