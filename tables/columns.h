/* Which columns a command wants, and where a header or the user puts them. */
#ifndef TABLES_COLUMNS_H
#define TABLES_COLUMNS_H

#include "tables/record.h"

/* Every row has a key, such as n or a puzzle. It may have a partner, such as m or a reply, and a
 * puzzle may have a task. */
typedef enum { ROLE_KEY, ROLE_PARTNER, ROLE_TASK, ROLE_COUNT } column_role;

typedef struct {
    /* Of the key's names, the first that a header has is taken. Of the others it may have one. */
    const char *names[ROLE_COUNT][6];
    bool holds_numbers; /* rather than equations */
    bool holds_replies; /* which may be any text at all */
    bool is_summed;     /* so a row that holds a total already would count twice */
} table_form;

extern const table_form TABLE_OF_QUERIES;   /* n, and a modulus */
extern const table_form TABLE_OF_EQUATIONS; /* just those */
extern const table_form TABLE_OF_PUZZLES;   /* and their tasks */
extern const table_form TABLE_OF_SOLUTIONS; /* puzzles, their answers and their tasks */
extern const table_form TABLE_OF_REPLIES;   /* puzzles, replies and tasks */

#define NO_COLUMN SIZE_MAX

typedef struct {
    const table_form *form;
    const char *chosen[ROLE_COUNT]; /* by the user: a name, a number, or "" for none */
    size_t of[ROLE_COUNT];          /* from 0 */
    size_t width; /* a row with more fields may have had them shifted by a stray separator */
} table_columns;

static inline bool wants(const table_columns *columns, column_role role) {
    return columns->form->names[role][0] != NULL;
}

static inline bool is_taken(const table_columns *columns, size_t column) {
    return columns->of[ROLE_KEY] == column || columns->of[ROLE_PARTNER] == column ||
           columns->of[ROLE_TASK] == column;
}

/* Takes a value of --column, which is borrowed: "puzzle=problem" or "task=3". A name or a number
 * alone is the reply's column, or in a table without replies, the key's. */
void choose_column(table_columns *columns, const char *choice);

/* The column that the user chose by its number, or NO_COLUMN. */
size_t numbered_column(const table_columns *columns, column_role role);

/* Whether it is a usual name of the key's column, or the chosen one. */
bool names_key(const table_columns *columns, ms_text name);

/* The first column of that name, or NO_COLUMN. */
size_t find_name(const field_list *names, ms_text name);

/* How many of the names are wanted ones. It is 0 unless the key's is among them. */
size_t count_known_names(const table_columns *columns, const field_list *names);

/* Whether the field is as generate --split writes it, after the answers. Such a name may look like
 * a task, as add1 does, but a task that is written there has a blank. */
bool names_a_split(const record *row, size_t column);

/* These find the columns, and refuse what leaves a doubt: from a header, from the keys of a JSON
 * object, and from a row that has neither. The objects before it had their partner under
 * `partner_name`, which is NULL for the first. */
ms_status place_by_header(ms_context *context, table_columns *columns, const field_list *names);
ms_status place_by_later_header(ms_context *context, table_columns *columns,
                                const field_list *earlier_names, const field_list *names);
ms_status place_by_keys(ms_context *context, table_columns *columns, const field_list *names,
                        const char *partner_name);
ms_status place_by_row(ms_context *context, table_columns *columns, const record *row);

#endif
