/* A test file as text: its input and its answers, for a run or for a folder. */
#include <inttypes.h>

#include "io/files.h"
#include "judge/suite.h"

ms_status write_test(ms_context *context, const suite *tests, case_list *cases, ms_buffer *input,
                     ms_buffer *expected) {
    while (!cases->failed && cases->count < tests->bounds.t.least)
        MS_PUSH(cases, cases->items[cases->count - 1]);
    uint64_t *answers = cases->failed ? NULL : calloc(cases->count, sizeof *answers);
    if (!answers)
        return MS_FAIL_NO_MEMORY(context);
    const ms_status status =
        ms_count_batch(context, tests->game, MS_METHOD_AUTO, cases->items, cases->count, answers);
    ms_buffer_empty(input);
    ms_buffer_empty(expected);
    ms_buffer_printf(input, "%zu\n", cases->count);
    for (size_t i = 0; i < cases->count; i++) {
        ms_buffer_add_u64(input, cases->items[i].n);
        if (!tests->bounds.modulus)
            ms_buffer_printf(input, " %" PRIu64, cases->items[i].modulus);
        ms_buffer_add_char(input, '\n');
        ms_buffer_printf(expected, "Case #%zu: %" PRIu64 "\n", i + 1, answers[i]);
    }
    free(answers);
    return ms_buffer_string(input) && ms_buffer_string(expected) ? status
                                                                 : MS_FAIL_NO_MEMORY(context);
}

/* Numbers have one width, so that the names sort in the files' order. */
static ms_status save_text(ms_context *context, output_folder *folder, size_t number, size_t last,
                           const char *ending, const ms_buffer *text) {
    char name[32];
    snprintf(name, sizeof name, "%0*zu.%s", snprintf(NULL, 0, "%zu", last), number, ending);
    return save_in_folder(context, folder, name, text);
}

ms_status suite_save(ms_context *context, const suite *tests, const char *path) {
    const size_t count = tests->files.count;
    ms_buffer input = {0}, expected = {0};
    output_folder folder = folder_at(path);
    MS_TRY(open_folder(context, &folder));
    ms_status status = MS_OK;
    for (size_t i = 0; status == MS_OK && i < count; i++) {
        status = write_test(context, tests, &tests->files.items[i], &input, &expected);
        if (status == MS_OK)
            status = save_text(context, &folder, i + 1, count, "in", &input);
        if (status == MS_OK)
            status = save_text(context, &folder, i + 1, count, "ans", &expected);
    }
    ms_buffer_free(&input);
    ms_buffer_free(&expected);
    return close_folder(context, &folder, status);
}
