/* A table as the command line names it. */
#ifndef APP_COMMANDS_OPEN_TABLE_H
#define APP_COMMANDS_OPEN_TABLE_H

#include "cli/command.h"
#include "io/source.h"
#include "tables/table.h"

static inline void open_table(table *rows, const invocation *call, const char *path,
                              const table_form *form) {
    table_open(rows, source_named(path), form);
    for (const given_option *given = call->given; given < call->given + call->given_count; given++)
        if (given->id == OPTION_COLUMN)
            choose_column(&rows->columns, given->value);
}

#endif
