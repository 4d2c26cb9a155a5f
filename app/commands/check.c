/* matchstick check: whether an equation is true, and how many matches it takes. */
#include "commands/filter.h"

typedef struct {
    const ms_rules *rules;
    ms_format format;
    atomic_bool saw_false;
} checking;

static void add_verdict(ms_buffer *text, const ms_equation *equation, ms_format format) {
    const bool is_json = format == MS_FORMAT_JSON;
    if (is_json)
        ms_buffer_printf(text, "{\"equation\":\"%s\",\"true\":", equation->text);
    ms_buffer_add_string(text, equation->is_true ? "true," : "false,");
    ms_buffer_add_string(text, is_json ? "\"matches\":" : " ");
    ms_buffer_add_u64(text, equation->matches);
    ms_buffer_add_string(text, is_json ? "}\n" : " matches\n");
}

static ms_status answer(void *user, const ms_job *job, const filter_item *item) {
    checking *self = user;
    ms_equation equation;
    ms_equation_init(&equation);
    ms_status status = ms_equation_read(job->context, item->text, self->rules->base,
                                        &self->rules->glyphs, &equation);
    if (status == MS_OK)
        status = ms_equation_check(job->context, &equation);
    if (status == MS_NO && !self->saw_false)
        self->saw_false = true;
    if (status == MS_OK || status == MS_NO)
        add_verdict(job->text, &equation, self->format);
    ms_equation_clear(&equation);
    return status == MS_NO ? MS_OK : status;
}

static ms_status run(ms_context *context, const invocation *call) {
    checking self = {&call->settings.game, call->format};
    MS_TRY(run_filter(context, call,
                      &(filter){.answer = answer, .user = &self, .items_per_job = 512}));
    return self.saw_false ? no_without_message(context) : MS_OK;
}

const command CHECK_COMMAND = {
    .name = "check",
    .summary = "say whether an equation is true, and count its matches",
    .arguments = "EQUATION... | -",
    .description = "Judges an equation with + - * / = and numbers of any length, in exact "
                   "arithmetic. With -, it reads one equation a line. Exits with 1 if any is "
                   "false.",
    .examples = {{"'8 - 4 = 4'", "prints true, 18 matches"},
                 {"--base 16 A+6=10", "prints true, 24 matches"}},
    .topics = MS_TOPIC_DIGITS | MS_TOPIC_TABLE,
    .options = {OPTION_FORMAT},
    .least_arguments = 1,
    .most_arguments = SIZE_MAX,
    .run = run,
};
