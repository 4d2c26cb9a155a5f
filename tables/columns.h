/* Which columns a command wants, and where a header puts them. */
#ifndef APP_TABLE_COLUMNS_H
#define APP_TABLE_COLUMNS_H

#include "base/text.h"

/* Every row has a key, such as n or a puzzle, and may have a partner, such as m or an answer. */
typedef struct {
    const char *key_names[4];     /* the first that a header has is taken */
    const char *partner_names[4]; /* a header may have only one of them */
    bool partner_was_chosen;      /* by the user, so a header must have it */
    const char *two_partners;     /* what to do about a header with two */
    bool holds_numbers;           /* rather than equations */
    bool partner_is_answers;  /* JSON may lack them, and its list becomes their texts with blanks */
    bool partner_is_optional; /* JSON may lack it */
    bool is_summed;           /* so a row that holds a total already would count twice */
} table_form;

#define NO_COLUMN SIZE_MAX

typedef struct {
    size_t key, partner;
    size_t key_choice; /* the place of the key's name among the form's */
    size_t known;      /* how many of the names are the form's */
    bool has_two_keys;
    ms_excerpt clash[2]; /* the names of the first partner and of a second */
} named_columns;

static inline named_columns no_named_columns(void) {
    return (named_columns){.key = NO_COLUMN, .partner = NO_COLUMN};
}

/* Takes note of one name of a header, or one key of a JSON object. */
void note_column_name(const table_form *form, named_columns *found, size_t column, ms_text name);

/* Refuses names that leave a doubt, or lack a column that must be there. */
ms_status check_column_names(ms_context *context, const table_form *form,
                             const named_columns *found);

#endif
