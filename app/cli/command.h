/* A command, and one use of it. */
#ifndef APP_CLI_COMMAND_H
#define APP_CLI_COMMAND_H

#include "base/number.h"
#include "cli/options.h"

typedef struct invocation invocation;

typedef struct {
    const char *line; /* what follows the command's name */
    const char *comment;
} example;

typedef struct {
    const char *program;
    const char *name; /* "" for a program that is one command */
    const char *summary;
    const char *arguments;
    const char *description;
    example examples[8];
    unsigned topics; /* of the library's options */
    option_id options[8];
    size_t least_arguments, most_arguments;
    /* MS_NO ends in status 1, and prints the context's message if there is one. */
    ms_status (*run)(ms_context *context, const invocation *call);
    /* For run_with_game, which makes the game that the counting options describe. */
    ms_status (*play)(ms_context *context, const invocation *call, ms_game *game);
    void (*print_help)(void); /* in place of the usual help, if not NULL */
} command;

/* Each name once, and then NULL. */
typedef struct {
    const ms_option *items[64];
} option_list;
option_list options_of(const command *described);

static inline bool option_is_common(const ms_option *option) {
    return option->topic == MS_TOPIC_THREADS ||
           (!option->topic && option >= &OPTIONS[OPTION_QUIET]);
}

typedef struct {
    const ms_option *option;
    const char *value; /* "" for a flag */
} given_option;

struct invocation {
    const command *command;
    given_option *given; /* in order */
    size_t given_count;
    ms_settings settings;             /* from the library's options */
    const char *values[OPTION_COUNT]; /* of the programs' own: the last given, or NULL */
    unsigned format;                  /* the place of --format among its choices */
    const char **arguments;
    size_t argument_count;
};

/* Parses argv, whose first word is passed over, runs the command, reports, and returns the exit
 * status. */
int run_command(const command *chosen, int argc, char **argv);

/* Names the argument before the context's message, unless the status is MS_OK. */
ms_status blame_argument(ms_context *context, ms_status status, const char *argument);

/* Fails if both were given. */
ms_status options_exclude(ms_context *context, const invocation *call, option_id one,
                          option_id other);

#endif
