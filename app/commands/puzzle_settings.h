/* The options of the puzzle commands, turned into the library's settings. */
#ifndef APP_COMMANDS_PUZZLE_SETTINGS_H
#define APP_COMMANDS_PUZZLE_SETTINGS_H

#include "base/buffer.h"
#include "cli/command.h"

ms_status read_puzzle_rules(ms_context *context, const invocation *call, ms_puzzle_rules *rules);
ms_status read_recipe(ms_context *context, const invocation *call, ms_recipe *recipe);

/* Adds the tricks' names as --allow takes them. */
void add_trick_names(ms_buffer *text, unsigned tricks);

/* One solver for each worker, made when it is first needed. */
typedef struct {
    ms_puzzle_rules rules;
    ms_solver *of[MS_MAX_THREADS];
} solver_pool;

/* Reads the rules and checks them. Call solver_pool_clear whether or not this succeeds. */
ms_status solver_pool_init(ms_context *context, const invocation *call, solver_pool *pool);
ms_status solver_for(ms_context *context, solver_pool *pool, unsigned worker, ms_solver **solver);
void solver_pool_clear(solver_pool *pool);

#endif
