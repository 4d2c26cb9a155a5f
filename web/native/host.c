/* Output and progress go to the page as they come. */
#include "host.h"

static double input_done = -1;

static bool write_output(void *user, const char *bytes, size_t length) {
    (void)user;
    host_write(CHANNEL_OUTPUT, bytes, length);
    return true;
}

ms_sink host_output(void) {
    return (ms_sink){write_output, NULL};
}

void progress_through_input(double done) {
    input_done = done;
}

static bool report(void *user, double done) {
    (void)user;
    host_progress(input_done > 0 ? input_done : done);
    return true;
}

void report_progress_of(ms_context *context) {
    input_done = -1;
    ms_context_set_progress(context, report, NULL);
}
