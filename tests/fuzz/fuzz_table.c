/* The table reader by itself, as each kind of command sets it up. The first byte picks that kind,
 * and a start that random bytes would seldom spell: a header, an open quote or a JSON object. */
#include "base/buffer.h"
#include "fuzz/harness.h"
#include "tables/table.h"

static const table_form FORMS[] = {
    {.key_names = {"equation", "puzzle"}},
    {.key_names = {"puzzle"}, .partner_names = {"answer", "reply"}, .two_partners = "keep one"},
    {.key_names = {"puzzle"}, .partner_names = {"key"}, .partner_was_chosen = true},
    {.key_names = {"n"},
     .partner_names = {"m", "mod"},
     .two_partners = "keep one",
     .holds_numbers = true}};

static const char *const STARTS[] = {"",
                                     "n,m,puzzle,reply,key\n",
                                     "Title\nid;puzzle;key;n\n",
                                     "puzzle\tn\tkey\n1=1\t2\t\"",
                                     "sep=|\n",
                                     "```\n",
                                     "{\"n\":20,\"puzzle\":\"1=1\",\"reply\":1.5,\"key\":[]}\n",
                                     "{\"puzzle\":\"1=1\",\"key\":0,\"answer\":null,\"n\":"};

/* Rows come in order, each has a key, and all of their text can be read. */
static ms_status read_rows(ms_context *context, table *rows) {
    table_row row;
    for (uint64_t last_line = 0;; last_line = row.line) {
        MS_TRY(table_next(context, rows, &row));
        if (row.line == 0)
            return MS_OK;
        require(row.line > last_line && row.key.length > 0);
        ms_buffer copy = {0};
        ms_buffer_add(&copy, row.key.bytes, row.key.length);
        ms_buffer_add(&copy, row.partner.bytes, row.partner.length);
        ms_buffer_free(&copy);
    }
}

ms_status fuzz(ms_context *context, ms_text text) {
    const unsigned choice = take_choice(&text);
    feed_standard_input(after_start(STARTS[choice / MS_LENGTH(FORMS) % MS_LENGTH(STARTS)], text));
    table rows;
    ms_status status = table_open(context, &rows, NULL, &FORMS[choice % MS_LENGTH(FORMS)]);
    rows.doubts_groups = choice >= 128;
    if (status == MS_OK)
        status = read_rows(context, &rows);
    table_close(&rows);
    return status;
}
