/* Each function reads one group of options, and names the option if its value is refused. */
#include "commands/settings.h"

#include <errno.h>
#include <inttypes.h>
#include <sys/random.h>

#include "io/output.h"

ms_status read_digit_set(ms_context *context, const invocation *call, digit_set *digits) {
    uint64_t base = 10;
    MS_TRY(option_number(context, call, OPTION_BASE, 2, MS_MAX_BASE, &base));
    *digits = (digit_set){.base = (unsigned)base};
    for (const given_option *given = call->given; given < call->given + call->given_count; given++)
        if (given->id == OPTION_GLYPH)
            MS_TRY(blame_option(context, ms_glyphs_redraw(context, &digits->glyphs, given->value),
                                given->id, given->value));
    const ms_status status = ms_glyphs_check(context, &digits->glyphs, digits->base);
    return status == MS_OK ? MS_OK : MS_FAIL_AT(context, status, "--glyph");
}

static ms_status read_costs(ms_context *context, const invocation *call, ms_costs *costs) {
    for (const given_option *given = call->given; given < call->given + call->given_count; given++)
        if (given->id == OPTION_COST)
            MS_TRY(blame_option(context, ms_costs_set(context, costs, given->value), given->id,
                                given->value));
    return MS_OK;
}

ms_status read_counting_rules(ms_context *context, const invocation *call, ms_rules *rules) {
    digit_set digits;
    MS_TRY(read_digit_set(context, call, &digits));
    *rules = (ms_rules){.pattern = call->values[OPTION_PATTERN],
                        .base = digits.base,
                        .allow_zero = call->values[OPTION_ALLOW_ZERO] != NULL,
                        .at_most = call->values[OPTION_AT_MOST] || call->values[OPTION_UP_TO],
                        .glyphs = digits.glyphs,
                        .only = call->values[OPTION_ONLY]};
    return read_costs(context, call, &rules->costs);
}

ms_status run_with_game(ms_context *context, const invocation *call) {
    ms_rules rules;
    MS_TRY(read_counting_rules(context, call, &rules));
    ms_game *game = NULL;
    MS_TRY(ms_game_new(context, &rules, &game));
    const ms_status status = call->command->play(context, call, game);
    ms_game_free(game);
    return status;
}

ms_status read_format(ms_context *context, const invocation *call, ms_format *format) {
    unsigned choice = MS_FORMAT_TEXT;
    MS_TRY(option_choice(context, call, OPTION_FORMAT, &choice));
    *format = (ms_format)choice;
    return MS_OK;
}

ms_status read_row_format(ms_context *context, const invocation *call, option_id id,
                          ms_format *format) {
    unsigned choice = MS_FORMAT_TEXT;
    MS_TRY(option_choice(context, call, id, &choice));
    *format = choice == MS_FORMAT_TEXT ? MS_FORMAT_BARE : (ms_format)choice;
    ms_text first, last;
    for (size_t i = 0; i < call->argument_count; i++)
        if (ms_text_split(ms_text_of(call->arguments[i]), '.', 2, &first, &last))
            *format = (ms_format)choice;
    return MS_OK;
}

ms_status read_n(ms_context *context, const char *argument, uint64_t most, unsigned *n) {
    uint64_t value = 0;
    const ms_status status =
        ms_read_u64(context, ms_text_of(argument), MS_NO_COMMAS, (ms_bounds){"n", 0, most}, &value);
    *n = (unsigned)value;
    return blame_argument(context, status, argument);
}

ms_status read_seed(ms_context *context, const invocation *call, uint64_t *seed) {
    if (call->values[OPTION_SEED])
        return option_number(context, call, OPTION_SEED, 0, UINT64_MAX, seed);
    uint32_t short_enough_to_type = 0;
    if (getentropy(&short_enough_to_type, sizeof short_enough_to_type) != 0)
        return MS_FAIL(context, MS_IO_FAILED, "cannot pick a seed (%s); give --seed",
                       strerror(errno));
    *seed = short_enough_to_type;
    return MS_OK;
}

void announce_seed(const invocation *call, uint64_t seed) {
    if (!call->values[OPTION_SEED])
        note("to repeat this, add --seed %" PRIu64, seed);
}

static ms_status read_fraction(ms_context *context, const char *text, uint64_t *shard,
                               uint64_t *shards) {
    ms_text part, parts;
    if (!ms_text_split(ms_text_of(text), '/', 1, &part, &parts))
        return MS_FAIL(context, MS_INVALID, "write the part and the number of parts, as in 3/8");
    MS_TRY(ms_read_u64(context, parts, MS_THOUSANDS_COMMAS,
                       (ms_bounds){"the number of parts", 1, UINT64_MAX}, shards));
    return ms_read_u64(context, part, MS_THOUSANDS_COMMAS, (ms_bounds){"the part", 1, *shards},
                       shard);
}

ms_status read_shard(ms_context *context, const invocation *call, uint64_t *shard,
                     uint64_t *shards) {
    const char *text = call->values[OPTION_SHARD];
    return text ? blame_option(context, read_fraction(context, text, shard, shards), OPTION_SHARD,
                               text)
                : MS_OK;
}
