#include "commands/commands.h"

const command *const COMMANDS[] = {
    &COUNT_COMMAND,  &FORMULA_COMMAND, &SELFTEST_COMMAND, &LIST_COMMAND,
    &SAMPLE_COMMAND, &RANK_COMMAND,    &CHECK_COMMAND,    NULL,
};
