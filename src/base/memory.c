#include "base/memory.h"

#include <stdlib.h>
#include <sys/resource.h>
#include <unistd.h>

#define MEGABYTE 1e6

/* Fields of /proc/self/statm. */
enum { ADDRESS_SPACE_PAGES = 0, DATA_PAGES = 5 };

/* A number from the first line of a kernel file, or 0 where there is none. */
static double read_field(const char *path, int field) {
    char line[256] = "";
    FILE *file = fopen(path, "re");
    if (!file)
        return 0;
    char *at = fgets(line, sizeof line, file);
    fclose(file);
    double value = 0;
    for (int i = 0; at && i <= field; i++)
        value = (double)strtoull(at, &at, 10);
    return value;
}

static double lower_to(double allowed, double limit) {
    return limit > 0 && limit < allowed ? limit : allowed;
}

static double lower_to_rlimit(double allowed, const struct rlimit *limit, int used_field) {
    if (limit->rlim_cur == RLIM_INFINITY)
        return allowed;
    const double used = read_field("/proc/self/statm", used_field) * (double)getpagesize();
    return lower_to(allowed, MS_MAX((double)limit->rlim_cur - used, 1));
}

double ms_memory_allowed(const ms_context *context) {
    double allowed = (double)sysconf(_SC_PHYS_PAGES) * (double)getpagesize();
    allowed = lower_to(allowed, (double)context->memory_limit);
    allowed = lower_to(allowed, read_field("/sys/fs/cgroup/memory.max", 0));
    struct rlimit limit;
    if (getrlimit(RLIMIT_AS, &limit) == 0)
        allowed = lower_to_rlimit(allowed, &limit, ADDRESS_SPACE_PAGES);
    if (getrlimit(RLIMIT_DATA, &limit) == 0)
        allowed = lower_to_rlimit(allowed, &limit, DATA_PAGES);
    return allowed;
}

ms_status ms_require_memory(ms_context *context, double bytes, const char *work) {
    /* Asking the system costs more than small work does. */
    if (bytes < MEGABYTE && !context->memory_limit)
        return MS_OK;
    const double allowed = ms_memory_allowed(context);
    if (bytes <= allowed)
        return MS_OK;
    return MS_FAIL(context, MS_TOO_LARGE,
                   "%s needs about %.0f MB of memory and %.0f MB may be used; ask for less or "
                   "allow more",
                   work, bytes / MEGABYTE + 0.5, allowed / MEGABYTE);
}
