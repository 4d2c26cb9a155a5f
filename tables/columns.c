/* Names match in any case, and whatever blanks stand around them. */
#include "tables/columns.h"

static size_t place_among(const char *const *names, ms_text name) {
    for (size_t i = 0; names[i]; i++)
        if (ms_text_spells(name, ms_text_trim(ms_text_of(names[i]))))
            return i;
    return NO_COLUMN;
}

void note_column_name(const table_form *form, named_columns *found, size_t column, ms_text name) {
    const size_t choice = place_among(form->key_names, name);
    if (place_among(form->partner_names, name) != NO_COLUMN) {
        found->clash[found->partner != NO_COLUMN] = ms_text_excerpt(name);
        found->partner = column;
        found->known++;
    } else if (choice != NO_COLUMN) {
        found->has_two_keys |= found->key != NO_COLUMN && choice == found->key_choice;
        if (found->key == NO_COLUMN || choice < found->key_choice) {
            found->key = column;
            found->key_choice = choice;
        }
        found->known++;
    }
}

ms_status check_column_names(ms_context *context, const table_form *form,
                             const named_columns *found) {
    if (found->key == NO_COLUMN)
        return MS_FAIL(context, MS_INVALID, "nothing is named '%s'; name the column that holds it",
                       form->key_names[0]);
    if (found->has_two_keys)
        return MS_FAIL(context, MS_INVALID, "two columns are named '%s'; rename one",
                       form->key_names[found->key_choice]);
    if (found->clash[1].string[0])
        return MS_FAIL(context, MS_INVALID, "there are columns '%s' and '%s'; %s",
                       found->clash[0].string, found->clash[1].string,
                       form->partner_was_chosen ? "rename one" : form->two_partners);
    if (form->partner_was_chosen && found->partner == NO_COLUMN)
        return MS_FAIL(context, MS_INVALID, "no other column is named '%s'; check --column",
                       MS_SHOW_STRING(form->partner_names[0]));
    return MS_OK;
}
