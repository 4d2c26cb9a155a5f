/* The test files that a solution is tried on, and their answers. */
#ifndef APP_JUDGE_SUITE_H
#define APP_JUDGE_SUITE_H

#include "base/array.h"
#include "base/buffer.h"
#include "tables/contest.h"

enum { MOST_CASES_IN_A_FILE = 1000000 };

typedef struct {
    ms_game *game;
    contest_bounds bounds;
} problem;

typedef MS_ARRAY(ms_query) case_list;

/* The cases of one input, borrowed. */
typedef struct {
    const ms_query *cases;
    size_t count;
} test_file;

typedef struct {
    case_list cases;
    MS_ARRAY(size_t) ends; /* of each file, among the cases */
    bool has_every_n;
} suite;

/* The files depend on nothing but the problem. Call suite_free whether or not this succeeds. */
ms_status suite_make(ms_context *context, const problem *task, suite *tests);
void suite_free(suite *tests);

test_file suite_file(const suite *tests, size_t index);

/* Replaces the texts with the file's input and its right output. A file with too few cases to be
 * legal is filled up with its last. */
ms_status write_test(ms_context *context, const problem *task, test_file file, ms_buffer *input,
                     ms_buffer *expected);

/* Writes 01.in, 01.ans and so on into a new or empty folder. */
ms_status suite_save(ms_context *context, const problem *task, const suite *tests,
                     const char *path);

#endif
