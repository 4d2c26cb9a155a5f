/* Puzzles are taken from the generator in batches, which threads paint. */
#include "files/data_set.h"

#include "base/array.h"
#include "commands/solvers.h"
#include "files/folder.h"
#include "io/output.h"

enum { BATCH = 256 };

/* A puzzle's text, and its line of metadata, as places in the batch's texts. */
typedef struct {
    size_t puzzle, metadata, end;
} entry;

typedef struct {
    const picture_request *request;
    solver_pool solvers;
    const char *split; /* that is being filled, if there are any */
    output_folder folder;
    uint64_t saved; /* in that split */
    MS_ARRAY(entry) entries;
    ms_buffer texts, lines;
} data_set;

static ms_status paint_job(void *argument, const ms_job *job) {
    data_set *set = argument;
    const entry own = MS_AT(&set->entries, job->index);
    ms_solver *solver = NULL;
    ms_scene *scene = NULL;
    MS_TRY(pool_solver(job->context, &set->solvers, job->worker, "", &solver));
    MS_TRY(ms_scene_of_answer(job->context, solver, set->texts.bytes + own.puzzle, NULL,
                              &set->request->options, &scene));
    return pack_scene(job, set->request, scene, name_of_image(set->saved + job->index),
                      (ms_text){set->texts.bytes + own.metadata, own.end - own.metadata});
}

static ms_status save_batch(ms_context *context, data_set *set) {
    if (set->entries.failed || set->texts.failed)
        return MS_FAIL_NO_MEMORY(context);
    if (set->entries.count == 0)
        return MS_OK;
    MS_TRY(ms_parallel_quietly(context, set->entries.count, paint_job, set,
                               image_folder_sink(&set->folder)));
    set->saved += set->entries.count;
    MS_EMPTY(&set->entries);
    ms_buffer_empty(&set->texts);
    return ms_buffer_flush(context, &set->lines, standard_output());
}

static ms_status add_entry(ms_context *context, data_set *set, const ms_solution *solution,
                           ms_format format) {
    ms_solver *solver = NULL;
    MS_TRY(pool_solver(context, &set->solvers, 0, "", &solver));
    entry added = {.puzzle = set->texts.length};
    ms_buffer_add(&set->texts, solution->puzzle, strlen(solution->puzzle) + 1);
    added.metadata = set->texts.length;
    MS_TRY(ms_write_metadata(context, solver, solution, MS_ALL_ANSWERS,
                             name_of_image(set->saved + set->entries.count).string,
                             ms_buffer_sink(&set->texts)));
    added.end = set->texts.length;
    MS_PUSH(&set->entries, added);
    return ms_write_solution(context, solver, solution, format, ms_buffer_sink(&set->lines));
}

static ms_status fill(ms_context *context, data_set *set, ms_generator *generator,
                      ms_format format) {
    ms_solution solution;
    ms_status status = MS_OK;
    while ((status = ms_generator_next(context, generator, &solution)) == MS_OK) {
        if (solution.split != set->split) {
            MS_TRY(save_batch(context, set));
            MS_TRY(start_part(context, &set->folder, solution.split));
            set->split = solution.split;
            set->saved = 0;
        }
        MS_TRY(add_entry(context, set, &solution, format));
        if (set->entries.count == BATCH)
            MS_TRY(save_batch(context, set));
    }
    const ms_failure ending = context->failure;
    MS_TRY(save_batch(context, set));
    return ending.reason == MS_REASON_END ? MS_OK : MS_FAIL_AGAIN(context, status, ending);
}

ms_status make_data_set(ms_context *context, ms_generator *generator,
                        const picture_request *request, ms_format format) {
    data_set set = {.request = request};
    ms_generator_rules(generator, &set.solvers.rules);
    MS_TRY(open_folder(context, &set.folder, request->folder));
    const ms_status status =
        close_folder(context, &set.folder, fill(context, &set, generator, format));
    pool_clear(&set.solvers);
    MS_RELEASE(&set.entries);
    ms_buffer_free(&set.texts);
    ms_buffer_free(&set.lines);
    return status;
}
