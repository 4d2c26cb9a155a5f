/* What the worker that runs this module provides; see web/src/engine/library.ts. */
#ifndef WEB_HOST_H
#define WEB_HOST_H

#include "base/context.h"

typedef enum { CHANNEL_REPLY, CHANNEL_OUTPUT, CHANNEL_MESSAGE } channel;

#define FROM_HOST(name) __attribute__((import_module("host"), import_name(name)))
FROM_HOST("write") void host_write(channel to, const char *bytes, size_t length);
FROM_HOST("progress") void host_progress(double done);

/* Work is cancelled by ending its worker, so this only reports. */
void report_progress_of(ms_context *context);

ms_sink host_output(void);

/* While an input is read, the part of it that is done stands for the whole work. */
void progress_through_input(double done);

#endif
