/* The options of a worksheet, turned into one that is ready to lay out. */
#ifndef APP_COMMANDS_SHEET_SETTINGS_H
#define APP_COMMANDS_SHEET_SETTINGS_H

#include "cli/command.h"

/* An argument names a table of puzzles. Without one, *recipe is set to what chose them. Free the
 * worksheet whether or not this succeeds. */
ms_status make_worksheet(ms_context *context, const invocation *call, ms_recipe *recipe,
                         ms_worksheet **worksheet);

#endif
