/* What several commands make of their settings. */
#ifndef APP_COMMANDS_SETTINGS_H
#define APP_COMMANDS_SETTINGS_H

#include "cli/command.h"
#include "tables/request.h"

/* Makes the game that the counting options describe, has the command play it, and frees it. */
ms_status run_with_game(ms_context *context, const invocation *call);

/* The format of a command whose lines of text start with n only if an argument is a range. */
ms_format row_format(const invocation *call);

/* An argument, as a number of matches. */
ms_status read_n(ms_context *context, const char *argument, uint64_t most, unsigned *n);

/* Without --seed, it sets a fresh one. Announce that once it is known to matter. */
ms_status choose_seed(ms_context *context, const invocation *call, uint64_t *seed);
void announce_seed(const invocation *call, uint64_t seed);

/* For the files that the options name. */
file_request files_of(const invocation *call);

#endif
