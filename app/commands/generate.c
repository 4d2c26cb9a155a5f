/* matchstick generate: puzzles with their answers, and if asked, a picture of each. */
#include <stdlib.h>

#include "commands/commands.h"
#include "commands/data_set.h"
#include "commands/puzzle_settings.h"
#include "commands/settings.h"
#include "io/output.h"

/* What a recipe borrows. */
typedef struct {
    ms_history *avoided;
    ms_data_split splits[MS_MAX_SPLITS];
    char *split_text; /* the option's value, cut up into the names */
} recipe_store;

static ms_status read_splits(ms_context *context, const char *text, recipe_store *store,
                             ms_recipe *recipe) {
    char *rest = store->split_text = strdup(text);
    if (!rest)
        return MS_FAIL_NO_MEMORY(context);
    for (recipe->splits = store->splits; rest; recipe->split_count++) {
        if (recipe->split_count == MS_MAX_SPLITS)
            return MS_FAIL(context, MS_INVALID, "there may be at most %d splits", MS_MAX_SPLITS);
        ms_data_split *split = &store->splits[recipe->split_count];
        char *size = strsep(&rest, ",");
        split->name = strsep(&size, "=");
        if (!size)
            return MS_FAIL(context, MS_INVALID,
                           "give each split a name and a size, as in test=2000,train=16000");
        MS_TRY(ms_read_u64(context, ms_text_of(size), MS_NO_COMMAS,
                           (ms_bounds){"a split's size", 1, UINT64_MAX}, &split->count));
    }
    return MS_OK;
}

static ms_status read_whole_recipe(ms_context *context, const invocation *call, recipe_store *store,
                                   ms_recipe *recipe) {
    const char *splits = call->values[OPTION_SPLIT];
    MS_TRY(read_recipe(context, call, recipe));
    MS_TRY(read_shard(context, call, &recipe->shard, &recipe->shards));
    MS_TRY(options_exclude(context, call, OPTION_SPLIT, OPTION_PUZZLES));
    MS_TRY(options_exclude(context, call, OPTION_SPLIT, OPTION_ALL));
    if (splits)
        MS_TRY(blame_option(context, read_splits(context, splits, store, recipe), OPTION_SPLIT,
                            splits));
    MS_TRY(read_avoided(context, call, &store->avoided));
    recipe->avoid = store->avoided;
    return MS_OK;
}

static ms_status generate(ms_context *context, const invocation *call, recipe_store *store) {
    ms_puzzle_rules rules;
    ms_recipe recipe;
    ms_format format = MS_FORMAT_TEXT;
    picture_request request;
    MS_TRY(read_puzzle_rules(context, call, &rules));
    MS_TRY(read_format(context, call, &format));
    MS_TRY(read_picture_request(context, call, &request));
    if (request.options.labels && !request.folder)
        return MS_FAIL(context, MS_INVALID,
                       "--labels is for pictures; add --images DIR, or drop it");
    MS_TRY(read_whole_recipe(context, call, store, &recipe));
    ms_generator *generator = NULL;
    MS_TRY(ms_generator_new(context, &rules, &recipe, &generator));
    request.options.seed = recipe.seed;
    if (!recipe.all || request.options.style == MS_STYLE_RANDOM)
        announce_seed(call, recipe.seed);
    const ms_status status = request.folder
                                 ? make_data_set(context, generator, &request, format)
                                 : ms_generate(context, &rules, &recipe, format, standard_output());
    ms_generator_free(generator);
    return status;
}

static ms_status run(ms_context *context, const invocation *call) {
    recipe_store store = {0};
    const ms_status status = generate(context, call, &store);
    ms_history_free(store.avoided);
    free(store.split_text);
    return status;
}

const command GENERATE_COMMAND = {
    .program = "matchstick",
    .name = "generate",
    .summary = "make puzzles, with all their answers",
    .arguments = "",
    .description =
        "Prints puzzles and their answers as 'solve -' would. Each is a false equation that the "
        "action (default: --move 1) repairs, and that fewer matches cannot. Each is as likely as "
        "any other, and none comes twice. If fewer exist than were asked for, it prints them and "
        "exits with 1.",
    .examples = {{"--count 5 --seed 7", "the same five every time"},
                 {"--all --airtight", "all 356 that have one answer under any tricks"},
                 {"--digits 1..2 --count 1000 --images set",
                  "pictures, and their answers in metadata.jsonl"},
                 {"--digits 1..2 --split test=200,train=800", "two parts that share no answer"},
                 {"--avoid old.tsv --distinct --balance level", "new answers, of every level"}},
    .options = {RECIPE_OPTIONS, OPTION_SPLIT, OPTION_SHARD, PUZZLE_OPTIONS, OPTION_FORMAT,
                OPTION_IMAGES, FILE_PICTURE_OPTIONS, OPTION_LABELS, OPTION_COLUMN, COMMON_OPTIONS},
    .run = run,
};
