/* The test files that a solution is tried on, and their answers. */
#ifndef APP_JUDGE_SUITE_H
#define APP_JUDGE_SUITE_H

#include "base/array.h"
#include "base/buffer.h"
#include "tables/contest.h"

typedef MS_ARRAY(ms_query) case_list;

/* Set the first two members, and leave the rest 0. */
typedef struct {
    ms_game *game;
    contest_bounds bounds;
    MS_ARRAY(case_list) files;
    bool has_every_n;
} suite;

/* The files depend on nothing but those two. Call suite_free whether or not this succeeds. */
ms_status suite_make(ms_context *context, suite *tests);
void suite_free(suite *tests);

/* Replaces the texts with the cases' input and its right output. If there are too few cases for a
 * legal input, the last is first repeated. */
ms_status write_test(ms_context *context, const suite *tests, case_list *cases, ms_buffer *input,
                     ms_buffer *expected);

/* Writes 01.in, 01.ans and so on into a new or empty folder. */
ms_status suite_save(ms_context *context, const suite *tests, const char *path);

#endif
