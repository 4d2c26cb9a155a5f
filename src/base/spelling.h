/* An option's name as each interface writes it: allow-zero, --allow-zero or allow_zero. */
#ifndef MS_BASE_SPELLING_H
#define MS_BASE_SPELLING_H

#include "base/text.h"

typedef struct {
    char string[32];
} ms_spelt_option;

static inline ms_spelt_option ms_spell_option(ms_spelling spelling, ms_text name) {
    ms_spelt_option spelt;
    snprintf(spelt.string, sizeof spelt.string, "%s%.*s", spelling == MS_SPELLING_SHELL ? "--" : "",
             (int)name.length, name.bytes);
    for (char *at = spelt.string; spelling == MS_SPELLING_KEYWORDS && (at = strchr(at, '-'));)
        *at = '_';
    return spelt;
}

#endif
