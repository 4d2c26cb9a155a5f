/* A worksheet is filled by a recipe, or from a table of the user's own puzzles. */
#include "commands/sheet_settings.h"

#include "base/array.h"
#include "base/buffer.h"
#include "commands/open_table.h"
#include "commands/puzzle_settings.h"
#include "tables/puzzles.h"

typedef struct {
    const invocation *call;
    ms_buffer texts;
    MS_ARRAY(const char *) files; /* as the footer names them */
    ms_history *avoided;
    ms_worksheet *worksheet;
} making;

/* ---- Settings ------------------------------------------------------------------------------ */

static void name_file(making *job, const char *option, const char *path) {
    MS_PUSH(&job->files, option);
    MS_PUSH(&job->files, path);
}

static ms_status name_files(ms_context *context, making *job) {
    const invocation *call = job->call;
    if (call->argument_count > 0)
        MS_PUSH(&job->files, call->arguments[0]);
    if (call->values[OPTION_TEXTS])
        name_file(job, "--texts", call->values[OPTION_TEXTS]);
    for (const given_option *given = call->given; given < call->given + call->given_count; given++)
        if (given->id == OPTION_AVOID || given->id == OPTION_COLUMN)
            name_file(job, given->id == OPTION_AVOID ? "--avoid" : "--column", given->value);
    MS_PUSH(&job->files, NULL);
    return job->files.failed ? MS_FAIL_NO_MEMORY(context) : MS_OK;
}

static ms_status read_lines(ms_context *context, input *in, ms_buffer *text) {
    enum { MOST_BYTES = 1 << 20 };
    for (;;) {
        input_mark next = input_here(in);
        ms_text line;
        MS_TRY(input_peek_line(context, in, &next, &line));
        if (!line.bytes)
            return ms_buffer_string(text) ? MS_OK : MS_FAIL_NO_MEMORY(context);
        if (text->length > MOST_BYTES)
            return MS_FAIL(context, MS_INVALID,
                           "'%s' is too long for texts; start from --print-texts",
                           MS_SHOW_STRING(in->source.name));
        ms_buffer_add(text, line.bytes, line.length);
        ms_buffer_add_char(text, '\n');
        input_pass_to(in, next);
    }
}

static ms_status read_texts(ms_context *context, const char *path, ms_buffer *texts) {
    input in;
    input_open(&in, source_named(path), BETWEEN_LINES, LONGEST_QUERY);
    const ms_status status = read_lines(context, &in, texts);
    input_close(&in);
    return status;
}

/* Other commands take one action, so each is read as if it were the only one. */
static ms_status read_actions(ms_context *context, const invocation *call, ms_puzzle_rules *rules,
                              ms_sheet_options *options) {
    static const option_id actions[] = {OPTION_MOVE, OPTION_ADD, OPTION_REMOVE};
    invocation alone = *call;
    for (size_t i = 0; i < MS_LENGTH(actions); i++) {
        for (size_t other = 0; other < MS_LENGTH(actions); other++)
            alone.values[actions[other]] = other == i ? call->values[actions[i]] : NULL;
        MS_TRY(read_puzzle_rules(context, &alone, rules));
        options->mix[i].least = rules->least;
        options->mix[i].most = rules->most;
        options->mix[i].from_zero = rules->from_zero;
    }
    return MS_OK;
}

static ms_status open_worksheet(ms_context *context, making *job) {
    const invocation *call = job->call;
    ms_puzzle_rules rules;
    ms_sheet_options options = {.title = call->values[OPTION_TITLE],
                                .language = call->values[OPTION_LANGUAGE]};
    unsigned paper = MS_PAPER_A4;
    uint64_t sheets = 1;
    MS_TRY(read_actions(context, call, &rules, &options));
    MS_TRY(option_choice(context, call, OPTION_PAPER, &paper));
    MS_TRY(option_number(context, call, OPTION_SHEETS, 1, MS_MAX_SHEETS, &sheets));
    MS_TRY(name_files(context, job));
    if (call->values[OPTION_TEXTS])
        MS_TRY(read_texts(context, call->values[OPTION_TEXTS], &job->texts));
    options.paper = (ms_paper)paper;
    options.sheets = (unsigned)sheets;
    options.texts = job->texts.bytes;
    options.footer_words = job->files.items;
    return ms_worksheet_new(context, &rules, &options, &job->worksheet);
}

/* ---- Puzzles ------------------------------------------------------------------------------- */

static ms_status add_own_rows(ms_context *context, const making *job) {
    static const option_id recipe_options[] = {RECIPE_OPTIONS};
    for (size_t i = 0; i < MS_LENGTH(recipe_options); i++)
        if (job->call->values[recipe_options[i]])
            return MS_FAIL(context, MS_INVALID,
                           "--%s chooses new puzzles; drop it, or drop the file of your own",
                           OPTIONS[recipe_options[i]].name);
    table rows;
    open_table(&rows, job->call, job->call->arguments[0], &TABLE_OF_PUZZLES);
    const ms_status status = fill_worksheet(context, &rows, job->worksheet);
    table_close(&rows);
    return status;
}

static ms_status add_new_puzzles(ms_context *context, making *job, ms_recipe *recipe) {
    const invocation *call = job->call;
    static const option_id twists[] = {TWIST_OPTIONS};
    for (size_t i = 0; i < MS_LENGTH(twists); i++)
        if (call->values[twists[i]])
            return MS_FAIL(context, MS_INVALID,
                           "--%s is for puzzles of your own; name a file of them, or drop it",
                           OPTIONS[twists[i]].name);
    MS_TRY(read_recipe(context, call, recipe));
    MS_TRY(option_number(context, call, OPTION_PUZZLES, 1, MS_MAX_SHEET_PUZZLES, &recipe->count));
    MS_TRY(read_avoided(context, call, &job->avoided));
    recipe->avoid = job->avoided;
    return ms_worksheet_generate(context, job->worksheet, recipe);
}

ms_status make_worksheet(ms_context *context, const invocation *call, ms_recipe *recipe,
                         ms_worksheet **worksheet) {
    making job = {call};
    ms_status status = open_worksheet(context, &job);
    if (status == MS_OK)
        status = call->argument_count > 0 ? add_own_rows(context, &job)
                                          : add_new_puzzles(context, &job, recipe);
    *worksheet = job.worksheet;
    recipe->avoid = NULL;
    ms_history_free(job.avoided);
    ms_buffer_free(&job.texts);
    MS_RELEASE(&job.files);
    return status;
}
