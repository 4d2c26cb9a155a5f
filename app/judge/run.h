/* One run of someone's program. It is not sandboxed, but nothing of it is left afterwards. */
#ifndef APP_JUDGE_RUN_H
#define APP_JUDGE_RUN_H

#include "base/buffer.h"
#include "judge/supervisor.h"

/* {0} is ready for a run. */
typedef struct {
    ending end;
    ms_buffer output;
    ms_buffer errors; /* the start of its standard error */
    bool is_cut;      /* it printed too much, and was stopped */
} run_record;

/* Fails only if the program cannot be run at all. */
ms_status run_program(ms_context *context, const program *solution, const ms_buffer *input,
                      size_t most_output, run_record *run);

#endif
