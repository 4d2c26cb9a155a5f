/* What --help prints. */
#ifndef APP_CLI_HELP_H
#define APP_CLI_HELP_H

#include "cli/command.h"

typedef struct {
    char string[256];
} phrase;

/* "matchstick count" */
phrase command_title(const command *described);

/* "-o, --output FILE" */
phrase option_synopsis(const ms_option *option);

/* The option's help, with its choices. */
phrase option_description(const ms_option *option);

void print_help(const command *described);

#endif
