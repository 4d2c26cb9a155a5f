/* Commands that answer their arguments one by one, or with "-", the rows of standard input. */
#ifndef APP_COMMANDS_FILTER_H
#define APP_COMMANDS_FILTER_H

#include "base/parallel.h"
#include "commands/commands.h"

typedef struct {
    const char *text;
    const char *partner, *task; /* of a row; "" if it has none */
    uint64_t index;             /* among all the items, from 0 */
    uint64_t line;              /* 0 for an argument */
} filter_item;

typedef struct {
    /* Adds the item's answer to job->text. It runs on any thread. A failure ends the run. */
    ms_status (*answer)(void *user, const ms_job *job, const filter_item *item);
    /* If not NULL, sees each batch of items first, on the main thread. */
    ms_status (*prepare)(ms_context *context, void *user, const filter_item *items, size_t count);
    void *user;
    size_t items_per_job;
    const table_form *form;   /* a column of equations, if left NULL */
    const char *image_folder; /* that the answers are packed for; if NULL, they are printed */
} filter;

ms_status run_filter(ms_context *context, const invocation *call, const filter *how);

#endif
