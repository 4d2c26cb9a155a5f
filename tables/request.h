/* Settings whose options name files. Each interface says where a file's bytes come from. */
#ifndef TABLES_REQUEST_H
#define TABLES_REQUEST_H

#include "tables/table.h"

typedef struct {
    const ms_settings *settings;
    input_source (*source_named)(const void *user, const char *name);
    const void *user;
    const ms_text *avoided; /* NULL, or more equations to avoid: strings, and then {0} */
} file_request;

/* The files of the option "avoid", for a recipe to borrow. *history is NULL if there are none. Free
 * it whether or not this succeeds. */
ms_status read_avoided(ms_context *context, const file_request *files, ms_history **history);

/* An empty worksheet. Its footer names that file of puzzles, unless it is NULL. */
ms_status open_worksheet(ms_context *context, const file_request *files, const char *puzzles,
                         ms_worksheet **worksheet);

/* A worksheet that is ready to lay out, with the puzzles in the file of that name, or if that is
 * NULL, with new ones from the seed. Free it whether or not this succeeds. */
ms_status make_worksheet(ms_context *context, const file_request *files, const char *puzzles,
                         uint64_t seed, ms_worksheet **worksheet);

#endif
