/* The process that starts a program, and sees that nothing of it is left afterwards. */
#ifndef APP_JUDGE_SUPERVISOR_H
#define APP_JUDGE_SUPERVISOR_H

#include <stdbool.h>

typedef struct {
    char *const *words; /* the program and its arguments, ending with NULL */
    double time_limit;  /* in seconds, by the clock */
} program;

typedef struct {
    int start_error;  /* an errno, if the program could not be started */
    bool was_stopped; /* by the supervisor */
    int wait_status;
    double seconds;
} ending;

/* Call this in a new process, which it ends. It runs the program on the three streams until the
 * program ends, its time is up, or the other end of the socket `line` is shut. It then sends an
 * `ending` down the line. */
_Noreturn void run_supervisor(const program *solution, const int streams[3], int line);

/* Makes this process the parent of any descendant that loses its own. */
void adopt_orphans(void);

/* Kills and collects the children that are outside this process's session, and so on for theirs. */
void end_descendants(void);

#endif
