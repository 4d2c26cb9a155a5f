/* The table reader by itself, as each kind of command sets it up. The first byte picks that kind, a
 * --column, and a start that random bytes would seldom spell: a header, an open quote or a JSON
 * object. */
#include "base/buffer.h"
#include "fuzz/harness.h"
#include "tables/puzzles.h"

static const table_form *const FORMS[] = {&TABLE_OF_EQUATIONS, &TABLE_OF_REPLIES, &TABLE_OF_PUZZLES,
                                          &TABLE_OF_QUERIES};
static const char *const CHOICES[] = {NULL, NULL, NULL, "key", "2", "puzzle=2", "task=3", "m="};

static const char *const STARTS[] = {"",
                                     "n,m,puzzle,reply,key\n",
                                     "Title\nid;puzzle;key;n\n",
                                     "puzzle\tn\tkey\n1=1\t2\t\"",
                                     "sep=|\n",
                                     "```\n",
                                     "{\"n\":20,\"puzzle\":\"1=1\",\"reply\":1.5,\"key\":[]}\n",
                                     "{\"puzzle\":\"1=1\",\"key\":0,\"answer\":null,\"n\":"};

/* Rows come in order, each has a key, and all of their text can be read. */
static ms_status check_row(ms_context *context, table *rows, const table_row *row, void *user) {
    uint64_t *last_line = user;
    require(row->line > *last_line && row->key.length > 0);
    *last_line = row->line;
    ms_buffer copy = {0};
    add_row_texts(&copy, row);
    ms_buffer_free(&copy);
    return check_other_fields(context, rows, row, NULL);
}

ms_status fuzz(ms_context *context, ms_text text) {
    const unsigned choice = take_choice(&text);
    text = after_start(STARTS[choice / MS_LENGTH(FORMS) % MS_LENGTH(STARTS)], text);
    const char *column = CHOICES[choice / MS_LENGTH(FORMS) / MS_LENGTH(STARTS)];
    ms_settings settings = {.topics = MS_TOPIC_TABLE};
    ms_status status = column ? ms_settings_set(context, &settings, "column", column) : MS_OK;
    if (status == MS_OK)
        status =
            read_table(context, &settings, text_source("the text", text),
                       (row_handler){FORMS[choice % MS_LENGTH(FORMS)], check_row, &(uint64_t){0}});
    ms_settings_clear(&settings);
    return status;
}
