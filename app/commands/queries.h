/* A table of queries: n, and perhaps a modulus. */
#ifndef APP_COMMANDS_QUERIES_H
#define APP_COMMANDS_QUERIES_H

#include "cli/command.h"
#include "commands/counter.h"

/* Hands each row of standard input to the counter. The modulus is for rows that have none. */
ms_status count_queries(ms_context *context, const invocation *call, counter *tally,
                        uint64_t modulus);

/* What another command does with such rows, and how its errors name the mend. */
typedef struct {
    ms_status (*take)(void *user, uint64_t n, uint64_t modulus);
    ms_status (*take_text)(void *user, ms_text n, uint64_t modulus);
    ms_status (*flush)(void *user); /* if not NULL, before more input is waited for */
    void *user;
    const char *if_some_lack_m;
} query_taker;

ms_status read_queries(ms_context *context, const invocation *call, const query_taker *taker,
                       uint64_t modulus);

#endif
