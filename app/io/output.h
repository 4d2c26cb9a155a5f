/* Standard output for results; standard error for notes, errors and progress. */
#ifndef APP_IO_OUTPUT_H
#define APP_IO_OUTPUT_H

#include "base/buffer.h"

enum { EXIT_NO = 1, EXIT_ERROR = 2 };

extern const char *program_name; /* "matchstick", unless main sets another */

void start_output(void);

/* Flushes the results, reports a failure, and returns the exit status. */
int finish_output(ms_context *context, ms_status status);

ms_sink standard_output(void);

/* It waits for the first result, so that a refusal prints nothing. */
void set_header(const char *line);

ms_status flush_output(ms_context *context);

bool output_has_colour(void);

/* One line on standard error. */
void note(const char *format, ...) MS_PRINTF(1);

/* MS_NO, where the results have said all that there is to say. */
ms_status no_without_message(ms_context *context);

/* By a clock that never goes back. */
double seconds_now(void);

/* Shows the context's progress on a terminal, once the work has taken a second. */
void show_progress_of(ms_context *context);

/* While input streams, progress is the part of it that has been read; negative if that is unknown.
 * Time spent waiting for a person does not count. */
void progress_through_input(double done, bool was_typed);

#endif
