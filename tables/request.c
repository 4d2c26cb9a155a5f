/* The library reads no files, so the options that name them are followed up here. */
#include "tables/request.h"

#include "base/array.h"
#include "tables/puzzles.h"

ms_status read_avoided(ms_context *context, const file_request *files, ms_history **history) {
    *history = NULL;
    if (files->avoided)
        MS_TRY(ms_history_new(context, history));
    for (const ms_text *each = files->avoided; each && each->bytes; each++) {
        MS_TRY(ms_blame_option(context, ms_history_add(context, *history, each->bytes), "avoid",
                               each->bytes));
        MS_TRY(ms_progress_unchanged(context));
    }
    for (const ms_given *given = files->settings->given; given; given = given->next) {
        if (strcmp(given->option->name, "avoid") != 0)
            continue;
        if (!*history)
            MS_TRY(ms_history_new(context, history));
        MS_TRY(read_table(context, files->settings, files->source_named(files->user, given->value),
                          (row_handler){&TABLE_OF_SOLUTIONS, add_to_history, *history}));
    }
    return MS_OK;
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
            return ms_blame_option(context, MS_ERROR(context, MS_INVALID, "texts.too-long"),
                                   "texts", NULL);
        ms_buffer_add(text, line.bytes, line.length);
        ms_buffer_add_char(text, '\n');
        input_pass_to(in, next);
    }
}

static ms_status read_texts(ms_context *context, input_source source, ms_buffer *texts) {
    input in;
    input_open(&in, source, BETWEEN_LINES, LONGEST_QUERY);
    const ms_status status = read_lines(context, &in, texts);
    input_close(&in);
    return status;
}

static ms_status refuse_recipe(ms_context *context, const file_request *files) {
    const char *option = files->avoided ? "avoid" : NULL;
    for (const ms_given *given = files->settings->given; given && !option; given = given->next)
        if (given->option->topic == MS_TOPIC_RECIPE)
            option = given->option->name;
    return option ? MS_ERROR(context, MS_REASON_CONFLICT, "sheet.new-only", option) : MS_OK;
}

ms_status open_worksheet(ms_context *context, const file_request *files, const char *puzzles,
                         ms_worksheet **worksheet) {
    const ms_settings *settings = files->settings;
    const char *texts_file = ms_settings_value(settings, "texts");
    MS_ARRAY(const char *) words = {0};
    if (puzzles) {
        MS_TRY(refuse_recipe(context, files));
        MS_PUSH(&words, puzzles);
    }
    if (texts_file) {
        MS_PUSH(&words, "--texts");
        MS_PUSH(&words, texts_file);
    }
    for (const ms_given *given = settings->given; given; given = given->next)
        if (given->option->kind == MS_OPTION_COLUMN || strcmp(given->option->name, "avoid") == 0) {
            MS_PUSH(&words, given->option->kind == MS_OPTION_COLUMN ? "--column" : "--avoid");
            MS_PUSH(&words, given->value);
        }
    if (files->avoided && !ms_settings_value(settings, "avoid")) {
        MS_PUSH(&words, "--avoid");
        MS_PUSH(&words, "FILE");
    }
    MS_PUSH(&words, NULL);

    ms_buffer texts = {0};
    ms_status status = words.failed ? MS_FAIL_NO_MEMORY(context) : MS_OK;
    if (status == MS_OK && texts_file)
        status = read_texts(context, files->source_named(files->user, texts_file), &texts);
    ms_sheet_options options = settings->sheet;
    options.texts = texts.bytes;
    options.footer_words = words.items;
    if (status == MS_OK)
        status = ms_worksheet_new(context, &settings->puzzle, &options, worksheet);
    ms_buffer_free(&texts);
    MS_RELEASE(&words);
    return status;
}

ms_status make_worksheet(ms_context *context, const file_request *files, const char *puzzles,
                         uint64_t seed, ms_worksheet **worksheet) {
    *worksheet = NULL;
    MS_TRY(open_worksheet(context, files, puzzles, worksheet));
    if (puzzles)
        return read_table(context, files->settings, files->source_named(files->user, puzzles),
                          (row_handler){&TABLE_OF_PUZZLES, add_to_worksheet, *worksheet});
    ms_recipe recipe = files->settings->recipe;
    ms_history *avoided = NULL;
    ms_status status = read_avoided(context, files, &avoided);
    recipe.avoid = avoided;
    recipe.seed = seed;
    if (status == MS_OK)
        status = ms_worksheet_generate(context, *worksheet, &recipe);
    ms_history_free(avoided);
    return status;
}
