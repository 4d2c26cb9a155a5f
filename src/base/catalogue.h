/* A file of locales/ that the build has embedded: lines of the form "key = sentence". */
#ifndef MS_BASE_CATALOGUE_H
#define MS_BASE_CATALOGUE_H

#include "base/text.h"

typedef struct {
    const char *language; /* NULL ends a table */
    const char *text;
} ms_catalogue;

/* Its bytes are NULL if there is no such key. The catalogue may be NULL. */
static inline ms_text ms_find_sentence(const char *catalogue, ms_text key) {
    while (catalogue && *catalogue) {
        const ms_text line = ms_take_trimmed_line(&catalogue);
        ms_text name, sentence;
        if (ms_text_split(line, '=', 1, &name, &sentence) && ms_text_spells(name, key))
            return ms_text_trim(sentence);
    }
    return (ms_text){0};
}

#endif
