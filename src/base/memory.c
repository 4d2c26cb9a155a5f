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

ms_status ms_require_memory(ms_context *context, double bytes, const char *work) {
    if (ms_fits_memory(context, bytes))
        return MS_OK;
    return MS_FAIL(context, MS_REASON_NEEDS_MEMORY,
                   "%s needs about %.0f MB of memory and %.0f MB may be used; ask for less or "
                   "allow more",
                   work, bytes / MEGABYTE + 0.5, memory_allowed(context) / MEGABYTE);
}
