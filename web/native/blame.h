/* Which field a failure lies in, and where in it. */
#ifndef WEB_BLAME_H
#define WEB_BLAME_H

#include "request.h"

typedef struct {
    const char *field; /* NULL if no one is at fault */
    size_t offset;     /* in bytes, or MS_NO_OFFSET */
    uint64_t line;     /* from 1, in a pasted text; 0 in any other field */
} culprit;

/* Forgets the last culprit. The request lasts until the next such call. */
void start_blaming(const request *asked);
culprit find_culprit(const ms_context *context);

/* Unless the status is MS_OK, or another field has been blamed already. */
ms_status blame_field(ms_context *context, ms_status status, const char *name);

#endif
