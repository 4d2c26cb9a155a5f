/* What a contest's input may hold, as --strict, --bounds and --mod say. */
#ifndef APP_CLI_BOUNDS_H
#define APP_CLI_BOUNDS_H

#include "cli/command.h"
#include "tables/contest.h"

/* A legal input: the contest's own limits, as far as the options leave them. */
ms_status read_legal_bounds(ms_context *context, const invocation *call, contest_bounds *bounds);

/* Those under --strict, and otherwise whatever can be answered. */
ms_status read_input_bounds(ms_context *context, const invocation *call, contest_bounds *bounds);

#endif
