/* Options that several commands share, turned into the library's settings. */
#ifndef APP_COMMANDS_SETTINGS_H
#define APP_COMMANDS_SETTINGS_H

#include "cli/command.h"

typedef struct {
    unsigned base;
    ms_glyphs glyphs;
} digit_set;

/* --base and --glyph. */
ms_status read_digit_set(ms_context *context, const invocation *call, digit_set *digits);

ms_status read_counting_rules(ms_context *context, const invocation *call, ms_rules *rules);

/* Makes the game that the counting options describe, has the command play it, and frees it. */
ms_status run_with_game(ms_context *context, const invocation *call);

/* --format, of a command that has text and JSON. */
ms_status read_format(ms_context *context, const invocation *call, ms_format *format);

/* The same option, of a command whose lines of text start with n only if an argument is a range. */
ms_status read_row_format(ms_context *context, const invocation *call, option_id id,
                          ms_format *format);

/* The first argument, as a number of matches. */
ms_status read_n(ms_context *context, const char *argument, uint64_t most, unsigned *n);

/* --shard I/K. It leaves both alone if that was not given. */
ms_status read_shard(ms_context *context, const invocation *call, uint64_t *shard,
                     uint64_t *shards);

/* --seed, or a fresh one. Announce a fresh one once it is known to matter. */
ms_status read_seed(ms_context *context, const invocation *call, uint64_t *seed);
void announce_seed(const invocation *call, uint64_t seed);

#endif
