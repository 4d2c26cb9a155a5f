/* The one reader of rows: typed lines, CSV in any spreadsheet's dialect, and JSON Lines.
 *
 * A row gives exactly one result or an error, and never vanishes. docs/tables.md has the rules. */
#ifndef APP_TABLE_TABLE_H
#define APP_TABLE_TABLE_H

#include "base/decimal.h"
#include "tables/columns.h"
#include "tables/record.h"

/* Its text lasts until the next row is read. */
typedef struct {
    uint64_t line;            /* 0 at the end of the table */
    ms_text key, partner;     /* trimmed; only the partner may be empty */
    const char *guessed_from; /* the name of the partner's column, if only its place chose it */
    bool may_be_one_number;   /* as 2,500 may, where no header says that there are two */
} table_row;

typedef enum { TABLE_UNSEEN, TABLE_OF_FIELDS, TABLE_OF_OBJECTS } table_kind;

typedef struct {
    const table_form *form;
    bool doubts_groups; /* may be set after opening, to be told of rows like 2,500 */
    input in;
    table_kind kind;
    bool is_fenced; /* inside a Markdown code block */
    record fields;

    bool has_separator; /* until one is known, each row is asked for its own */
    int separator;
    size_t width; /* of the header; 0 without one */
    size_t key_column, partner_column;
    bool partner_is_guessed;
    ms_excerpt guessed_name;
    uint64_t rows;
    uint64_t doubtful_line; /* a first row that may have been meant as a header */
} table;

/* A path of NULL or "-" is standard input. Call table_close whether or not this succeeds. */
ms_status table_open(ms_context *context, table *rows, const char *path, const table_form *form);
void table_close(table *rows);

ms_status table_next(ms_context *context, table *rows, table_row *row);

/* Takes the next row if it is just one or two plain numbers, as nearly all of a long file's are.
 * Where there is no second, it is 0. */
static inline bool table_next_plain(table *rows, uint64_t numbers[2], uint64_t *line) {
    input *in = &rows->in;
    const bool is_simple = rows->kind == TABLE_OF_FIELDS && rows->key_column == 0;
    if (!is_simple || in->at == in->end)
        return false;
    const char *start = in->at + (in->after_carriage_return && in->at[0] == '\n');
    const char *end = ms_scan_u64(start, &numbers[0]);
    numbers[1] = 0;
    if (end && (*end == ' ' || (rows->has_separator && *end == rows->separator))) {
        const char *second = end + 1;
        const bool may_be_grouped = end - start <= 3 && rows->width == 0 && rows->doubts_groups;
        end = rows->partner_column == 1 && !rows->partner_is_guessed
                  ? ms_scan_u64(second, &numbers[1])
                  : NULL;
        /* Such as 2,500 need a closer look, and so does 0. */
        if (end && (numbers[1] == 0 || (may_be_grouped && end - second == 3)))
            return false;
    }
    if (!end || (*end != '\n' && *end != '\r'))
        return false;
    *line = in->line;
    input_pass_to(in, (input_mark){(size_t)(end + 1 - in->at), *line + 1, *end == '\r'});
    return true;
}

/* Names the file and line before the context's message, unless the status is MS_OK. */
ms_status blame_row(ms_context *context, ms_status status, const table *rows, uint64_t line);

#endif
