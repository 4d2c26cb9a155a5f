/* matchstick cost: the matches in numbers, ranges and equations, one by one or in total. */
#include "base/integer.h"
#include "commands/filter.h"

typedef struct {
    const ms_game *game;
    unsigned base;
    ms_format format;
    bool wants_total;
    _Atomic uint64_t in_texts; /* the matches so far; threads add to it */
    mpz_t in_ranges, first, last;
} pricing;

static ms_status price_text(ms_context *context, pricing *self, const char *text, ms_sink sink) {
    ms_equation equation;
    ms_equation_init(&equation);
    ms_status status = ms_price(context, self->game, text, &equation);
    if (status == MS_OK && self->wants_total)
        self->in_texts += equation.matches;
    else if (status == MS_OK)
        status = ms_write_price(context, &equation, self->format, sink);
    ms_equation_clear(&equation);
    return status;
}

/* Like every number that is priced, a bound is written in the base. */
static ms_status read_bound(ms_context *context, const pricing *self, ms_text text, mpz_t value) {
    if (self->base == 10)
        return ms_read_mpz(context, text, MS_NO_COMMAS, value);
    ms_buffer digits = {0};
    ms_buffer_add(&digits, text.bytes, text.length);
    ms_status status = ms_buffer_string(&digits) ? MS_OK : MS_FAIL_NO_MEMORY(context);
    if (status == MS_OK && mpz_set_str(value, digits.bytes, (int)self->base) != 0)
        status =
            MS_FAIL(context, MS_INVALID, "write each bound in the digits of base %u", self->base);
    ms_buffer_free(&digits);
    return status;
}

static ms_status price_range(ms_context *context, pricing *self, ms_text first, ms_text last) {
    MS_TRY(read_bound(context, self, first, self->first));
    MS_TRY(read_bound(context, self, last, self->last));
    if (!self->wants_total)
        return ms_price_range(context, self->game, self->first, self->last, self->format,
                              standard_output());
    MS_TRY(ms_price_total(context, self->game, self->first, self->last, self->last));
    mpz_add(self->in_ranges, self->in_ranges, self->last);
    return MS_OK;
}

/* Only an argument may be a range. Arguments are answered one at a time, so a range can stream. */
static ms_status answer(void *user, const ms_job *job, const filter_item *item) {
    ms_text first, last;
    if (item->line == 0 && strcmp(item->text, "-") == 0)
        return MS_FAIL(job->context, MS_INVALID, "to read standard input, give - alone");
    return item->line == 0 && ms_text_split(ms_text_of(item->text), '.', 2, &first, &last)
               ? price_range(job->context, user, first, last)
               : price_text(job->context, user, item->text, ms_buffer_sink(job->text));
}

static ms_status print_total(ms_context *context, pricing *self) {
    mpz_add(self->last, self->in_ranges, MS_WORD(self->in_texts));
    const bool is_json = self->format == MS_FORMAT_JSON;
    ms_buffer line = {0};
    ms_buffer_add_string(&line, is_json ? "{\"total\":\"" : "");
    ms_buffer_add_mpz(&line, self->last);
    ms_buffer_add_string(&line, is_json ? "\"}\n" : "\n");
    return ms_buffer_send(context, MS_OK, &line, standard_output());
}

static ms_status run(ms_context *context, const invocation *call) {
    pricing self = {.game = call->game,
                    .base = call->settings.game.base ? call->settings.game.base : 10,
                    .format = row_format(call),
                    .wants_total = call->values[OPTION_TOTAL] != NULL};
    mpz_inits(self.in_ranges, self.first, self.last, NULL);
    const table_form form = {.names = {{"equation", "puzzle", "n"}}, .is_summed = self.wants_total};
    const filter how = {.answer = answer, .user = &self, .items_per_job = 512, .form = &form};
    ms_status status = run_filter(context, call, &how);
    if (status == MS_OK && self.wants_total)
        status = print_total(context, &self);
    mpz_clears(self.in_ranges, self.first, self.last, NULL);
    return status;
}

const command COST_COMMAND = {
    .name = "cost",
    .summary = "count the matches in numbers and equations",
    .arguments = "TEXT... | FIRST..LAST... | -",
    .description = "Prints the matches in each number or equation, true or not. With a range among "
                   "the arguments, every line is 'n matches'. A range's bounds are written in the "
                   "base, and go up to 10^1000. With -, it reads one number or equation a line.",
    .examples = {{"357 9-2=7", "prints 13 and 17"},
                 {"10..15 --total", "prints 39"},
                 {"0..100 --cost 7=4", "an OEIS b-file"}},
    .topics = MS_TOPIC_DIGITS | MS_TOPIC_COSTS | MS_TOPIC_TABLE,
    .options = {OPTION_TOTAL, OPTION_FORMAT},
    .least_arguments = 1,
    .most_arguments = SIZE_MAX,
    .run = run,
};
