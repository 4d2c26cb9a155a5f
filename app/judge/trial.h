/* The whole trial of a program: every file, then a smaller failure, then its cause. */
#ifndef APP_JUDGE_TRIAL_H
#define APP_JUDGE_TRIAL_H

#include "io/output.h"
#include "judge/attempt.h"

/* Set the first three members, and leave the rest 0. */
typedef struct {
    ms_context *context;
    const program *solution;
    const suite *tests;

    attempt failure; /* the smallest so far; ACCEPTED while there is none */
    ms_diagnosis diagnosis;
    double slowest; /* file, in seconds */
    bool has_stray_blanks;

    attempt latest;             /* whose cases are then replaced by the next to try */
    double deadline;            /* of the search that is under way */
    MS_ARRAY(ms_reply) replies; /* from all the attempts */
    ms_query smallest_wrong;    /* among those; its modulus is 0 while there is none */
    MS_ARRAY(char *) texts;     /* that the replies point to */
} trial;

ms_status trial_run(trial *test);
void trial_free(trial *test);

/* Makes these the next cases to try. */
void trial_draft(trial *test, const ms_query *cases, size_t count);

/* Runs the program on them, and remembers its answers. */
ms_status trial_attempt(trial *test);

/* Makes the latest attempt the failure. */
void trial_keep_latest(trial *test);

/* Replaces the failure by smaller ones with the same verdict, until the deadline. */
ms_status shrink_failure(trial *test);

/* Sets the diagnosis of a wrong answer. */
ms_status find_cause(trial *test);

/* Prints the verdict and what goes with it. */
ms_status print_report(const trial *test, ms_format format);

#endif
