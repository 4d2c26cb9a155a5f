#include "base/memory.h"

#include <limits.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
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

/* Containers, systemd and Slurm may each set a limit on any level above the process's group. */
static double lower_to_group(double allowed, const char *mount, char *group, const char *file) {
    for (char *end = group + strlen(group); end; end = strrchr(group, '/')) {
        char path[PATH_MAX];
        *end = '\0';
        snprintf(path, sizeof path, "%s%s/%s", mount, group, file);
        allowed = lower_to(allowed, read_field(path, 0));
    }
    return allowed;
}

static double lower_to_control_groups(double allowed) {
    FILE *groups = fopen("/proc/self/cgroup", "re");
    if (!groups)
        return allowed;
    for (char line[1024]; fgets(line, sizeof line, groups);) {
        line[strcspn(line, "\n")] = '\0';
        char *first_version = strstr(line, ":memory:");
        if (first_version)
            allowed = lower_to_group(allowed, "/sys/fs/cgroup/memory",
                                     first_version + strlen(":memory:"), "memory.limit_in_bytes");
        else if (strncmp(line, "0::", 3) == 0)
            allowed = lower_to_group(allowed, "/sys/fs/cgroup", line + 3, "memory.max");
    }
    fclose(groups);
    return allowed;
}

double ms_address_space_left(void) {
    double left = HUGE_VAL;
    struct rlimit limit;
    if (getrlimit(RLIMIT_AS, &limit) == 0)
        left = lower_to_rlimit(left, &limit, ADDRESS_SPACE_PAGES);
    if (getrlimit(RLIMIT_DATA, &limit) == 0)
        left = lower_to_rlimit(left, &limit, DATA_PAGES);
    return left;
}

static double memory_allowed(const ms_context *context) {
    const double machine = (double)sysconf(_SC_PHYS_PAGES) * (double)getpagesize();
    return lower_to_control_groups(
        lower_to(lower_to(ms_address_space_left(), machine), (double)context->memory_limit));
}

ms_status ms_require_memory(ms_context *context, double bytes, const char *work) {
    /* Asking the system costs more than small work does. */
    if (bytes < MEGABYTE && !context->memory_limit)
        return MS_OK;
    const double allowed = memory_allowed(context);
    if (bytes <= allowed)
        return MS_OK;
    return MS_FAIL(context, MS_TOO_LARGE,
                   "%s needs about %.0f MB of memory and %.0f MB may be used; ask for less or "
                   "allow more",
                   work, bytes / MEGABYTE + 0.5, allowed / MEGABYTE);
}
