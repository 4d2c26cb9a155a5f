/* A program may fork, and its children may leave its process group and its session. But when their
 * parents die, they all become children of the supervisor, which kills children until it has none.
 *
 * The supervisor is a process of its own so that it can do this however the judge ends. */
#include "judge/supervisor.h"

#include <dirent.h>
#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <stdlib.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <sys/wait.h>
#include <unistd.h>

#include "io/output.h"

void adopt_orphans(void) {
    prctl(PR_SET_CHILD_SUBREAPER, 1L, 0L, 0L, 0L);
}

/* With P_PID, whether that process is a child; with P_ALL, whether any is. None is collected. */
static bool has_child(idtype_t which, pid_t process) {
    siginfo_t unused;
    return waitid(which, (id_t)process, &unused, WEXITED | WNOHANG | WNOWAIT) == 0;
}

/* Its group dies at the same instant, so those that fork all the time cannot stay ahead. */
static bool end_child(pid_t child) {
    const pid_t group = getpgid(child);
    if (group > 1)
        kill(-group, SIGKILL);
    return kill(child, SIGKILL) == 0 && waitpid(child, NULL, 0) == child;
}

/* Whether there were any. Only /proc can list them. */
static bool end_children(void) {
    bool found = false;
    DIR *processes = has_child(P_ALL, 0) ? opendir("/proc") : NULL;
    if (!processes)
        return false;
    for (const struct dirent *entry = NULL; (entry = readdir(processes)) != NULL;) {
        const pid_t process = (pid_t)strtol(entry->d_name, NULL, 10);
        if (process > 0 && has_child(P_PID, process) && getsid(process) != getsid(0))
            found |= end_child(process);
    }
    closedir(processes);
    return found;
}

void end_descendants(void) {
    while (end_children())
        continue;
}

/* Returns an errno. Unlike execvp, this never hands a file to a shell. */
static int start(const program *solution, const int streams[3], pid_t *process) {
    posix_spawn_file_actions_t actions;
    int error = posix_spawn_file_actions_init(&actions);
    for (int stream = 0; !error && stream < 3; stream++)
        error = posix_spawn_file_actions_adddup2(&actions, streams[stream], stream);
    sigset_t all, none;
    sigfillset(&all);
    sigemptyset(&none);
    posix_spawnattr_t settings;
    posix_spawnattr_init(&settings);
    posix_spawnattr_setsigdefault(&settings, &all);
    posix_spawnattr_setsigmask(&settings, &none);
    posix_spawnattr_setflags(&settings,
                             POSIX_SPAWN_SETSID | POSIX_SPAWN_SETSIGDEF | POSIX_SPAWN_SETSIGMASK);
    return error ? error
                 : posix_spawnp(process, solution->words[0], &actions, &settings, solution->words,
                                environ);
}

/* Whether the process ended in time, and before the line was shut. */
static bool await(pid_t process, double deadline, int deaths, int line, int *wait_status) {
    struct pollfd events[] = {{deaths, POLLIN, 0}, {line, POLLIN, 0}};
    while (waitpid(process, wait_status, WNOHANG) != process) {
        const double left = deadline - seconds_now();
        if (left <= 0 || events[1].revents)
            return false;
        struct signalfd_siginfo death;
        if (poll(events, 2, (int)(left * 1000) + 1) > 0 && events[0].revents &&
            read(deaths, &death, sizeof death) < 0)
            return false;
    }
    return true;
}

static ending supervise(const program *solution, const int streams[3], int line) {
    sigset_t child_signal;
    sigemptyset(&child_signal);
    sigaddset(&child_signal, SIGCHLD);
    const int deaths = signalfd(-1, &child_signal, SFD_CLOEXEC);
    const double started = seconds_now();
    pid_t process = 0;
    ending end = {.start_error = deaths < 0 ? errno : start(solution, streams, &process)};
    if (end.start_error)
        return end;
    end.was_stopped =
        !await(process, started + solution->time_limit, deaths, line, &end.wait_status);
    end.seconds = seconds_now() - started;
    if (end.was_stopped)
        end_child(process);
    end_descendants();
    return end;
}

_Noreturn void run_supervisor(const program *solution, const int streams[3], int line) {
    /* What ends the judge, by its group or by its name, should not reach the supervisor. */
    sigset_t all;
    sigfillset(&all);
    sigprocmask(SIG_SETMASK, &all, NULL);
    setsid();
    prctl(PR_SET_NAME, "supervisor", 0L, 0L, 0L);

    signal(SIGCHLD, SIG_DFL);                       /* if ignored, children cannot be waited for */
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0}); /* shrinking repeats a crash many times */
    adopt_orphans();
    const ending end = supervise(solution, streams, line);
    _exit(write(line, &end, sizeof end) == sizeof end ? EXIT_SUCCESS : EXIT_FAILURE);
}
