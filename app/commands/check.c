#include "commands/commands.h"
#include "commands/filter.h"
#include "commands/settings.h"
#include "io/output.h"
#include "notation/equation.h"

typedef struct {
    digit_set digits;
    ms_format format;
    atomic_bool saw_false;
    struct {
        _Alignas(64) ms_buffer plain;
    } workers[MS_MAX_THREADS];
} checking;

static ms_status answer(void *user, const ms_task *task, const filter_item *item) {
    checking *job = user;
    ms_buffer *plain = &job->workers[task->worker].plain, *text = task->text;
    uint64_t matches = 0;
    const ms_status status =
        ms_judge_equation(task->context, ms_text_of(item->text), job->digits.base,
                          &job->digits.glyphs, plain, &matches);
    const bool is_true = status == MS_OK;
    if (!is_true && status != MS_NO)
        return status;
    if (!is_true && !job->saw_false)
        job->saw_false = true;
    const bool json = job->format == MS_FORMAT_JSON;
    if (json) {
        ms_buffer_add_string(text, "{\"equation\":\"");
        ms_buffer_add(text, plain->bytes, plain->length);
        ms_buffer_add_string(text, "\",\"true\":");
    }
    ms_buffer_add_string(text, is_true ? "true" : "false");
    ms_buffer_add_string(text, json ? ",\"matches\":" : ", ");
    ms_buffer_add_u64(text, matches);
    ms_buffer_add_string(text, json ? "}\n" : " matches\n");
    return MS_OK;
}

static ms_status run(ms_context *context, const invocation *call) {
    checking job = {0};
    MS_TRY(read_digit_set(context, call, &job.digits));
    MS_TRY(read_format(context, call, &job.format));
    const ms_status status = filter_arguments(
        context, call, &(filter){.answer = answer, .user = &job, .items_per_task = 512});
    for (size_t i = 0; i < MS_MAX_THREADS; i++)
        ms_buffer_free(&job.workers[i].plain);
    return status == MS_OK && job.saw_false ? plain_no(context) : status;
}

const command CHECK_COMMAND = {
    .program = "matchstick",
    .name = "check",
    .summary = "say whether an equation is true, and count its matches",
    .arguments = "EQUATION... | -",
    .description = "Judges an equation with + - * / = and numbers of any length, in exact "
                   "arithmetic. With -, it reads one equation a line. Exits with 1 if any is "
                   "false.",
    .examples = {{"'8 - 4 = 4'", "prints true, 18 matches"},
                 {"--base 16 A+6=10", "prints true, 24 matches"}},
    .options = {OPTION_BASE, OPTION_GLYPH, OPTION_FORMAT, COMMON_OPTIONS},
    .least_arguments = 1,
    .most_arguments = SIZE_MAX,
    .run = run,
};
