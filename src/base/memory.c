/* Estimates are held against the context's limit and the system's. */
#include "base/memory.h"

#include "platform/memory.h"

#define MEGABYTE 1e6

static double memory_allowed(const ms_context *context) {
    const double available = ms_memory_available(), limit = (double)context->memory_limit;
    return limit > 0 ? MS_MIN(available, limit) : available;
}

bool ms_fits_memory(const ms_context *context, double bytes) {
    /* Asking the system costs more than small work does. */
    return (bytes < MEGABYTE && !context->memory_limit) || bytes <= memory_allowed(context);
}

ms_status ms_require_memory(ms_context *context, double bytes) {
    if (ms_fits_memory(context, bytes))
        return MS_OK;
    return MS_ERROR(context, MS_REASON_NEEDS_MEMORY, "needs-memory",
                    MS_NUMBER(bytes / MEGABYTE + 1), MS_NUMBER(memory_allowed(context) / MEGABYTE));
}
