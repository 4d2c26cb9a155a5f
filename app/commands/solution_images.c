/* The answers of 000001.png are 000001_1.png and so on, which sort just after it. */
#include "commands/solve.h"

typedef struct {
    const picture_request *request;
    const ms_solution *solution;
    uint64_t index;
    solver_pool *solvers; /* only for save_solution */
} album;

static ms_status check_answers(ms_context *context, const ms_solution *solution) {
    if (solution->count > MS_MAX_DRAWN_ANSWERS)
        return MS_FAIL(context, MS_TOO_LARGE,
                       "--images draws up to %d answers of a puzzle, and there are %zu; change "
                       "fewer matches or allow fewer tricks",
                       MS_MAX_DRAWN_ANSWERS, solution->count);
    return MS_OK;
}

static image_name name_of(const album *self, size_t shown) {
    image_name name = name_of_image(self->index);
    const int digits = snprintf(NULL, 0, "%zu", self->solution->count);
    const size_t stem = strcspn(name.string, ".");
    if (shown > 0)
        snprintf(name.string + stem, sizeof name.string - stem, "_%0*zu.png", digits, shown);
    return name;
}

/* Answers are counted from 1, and 0 is the puzzle. */
static ms_status pack_one(const album *self, const ms_job *job, ms_solver *solver, size_t shown) {
    const ms_solution *solution = self->solution;
    const image_name name = name_of(self, shown);
    ms_buffer line = {0};
    ms_scene *scene = NULL;
    ms_status status = ms_write_metadata(job->context, solver, solution, shown, name.string,
                                         ms_buffer_sink(&line));
    if (status == MS_OK)
        status = ms_scene_of_answer(job->context, solver, solution->puzzle,
                                    shown > 0 ? solution->answers[shown - 1].text : NULL,
                                    &self->request->options, &scene);
    if (status == MS_OK)
        status = pack_image(job->context, job->text, self->request->painter.png, scene, name,
                            (ms_text){line.bytes, line.length});
    ms_buffer_free(&line);
    return status;
}

ms_status pack_solution(const ms_job *job, const picture_request *request, ms_solver *solver,
                        const ms_solution *solution, uint64_t index) {
    MS_TRY(check_answers(job->context, solution));
    for (size_t shown = 0; shown <= solution->count; shown++)
        MS_TRY(pack_one(&(album){request, solution, index}, job, solver, shown));
    return MS_OK;
}

static ms_status picture_job(void *argument, const ms_job *job) {
    const album *self = argument;
    ms_solver *solver = NULL;
    MS_TRY(pool_solver(job->context, self->solvers, job->worker, "", &solver));
    return pack_one(self, job, solver, (size_t)job->index);
}

ms_status save_solution(ms_context *context, const picture_request *request, solver_pool *solvers,
                        const ms_solution *solution) {
    album self = {request, solution, 0, solvers};
    output_folder folder = folder_at(request->folder);
    MS_TRY(check_answers(context, solution));
    MS_TRY(open_folder(context, &folder));
    return close_folder(context, &folder,
                        ms_parallel_text(context, solution->count + 1, picture_job, &self,
                                         image_folder_sink(&folder)));
}
