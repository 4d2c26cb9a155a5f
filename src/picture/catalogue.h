/* The sentences of a language: lines "key = sentence", from a file in locales/ that the build
 * embeds, or from the user. */
#ifndef MS_PICTURE_CATALOGUE_H
#define MS_PICTURE_CATALOGUE_H

#include "base/buffer.h"
#include "base/catalogue.h"
#include "base/text.h"

/* The worksheets' sentences, and those that a prompt adds to them. */
extern const ms_catalogue ms_catalogues[], ms_prompt_catalogues[];

/* NULL if the table has no such language. */
const char *ms_catalogue_in(const ms_catalogue *table, const char *language);

/* Refuses a user's catalogue unless its keys, and the blanks of each, are the English one's. */
ms_status ms_check_catalogue(ms_context *context, const char *catalogue);

/* Where sentences are looked up. A key that is missing is remembered, and reported at the end. */
typedef struct {
    const char *catalogues[2]; /* the first that has a key gives it; either may be NULL */
    const char *language;      /* of the second */
    char missing[48];
} ms_phrasebook;

/* A book whose second catalogue is a worksheet's, in that language or if it is NULL in English. */
ms_status ms_open_phrasebook(ms_context *context, const char *language, ms_phrasebook *book);

/* Empty if the key is missing. */
ms_text ms_sentence(ms_phrasebook *book, const char *key);

typedef struct {
    unsigned least, most, number;
} ms_blanks;

/* Appends a sentence to a paragraph, with its blanks filled in. */
void ms_say(ms_buffer *paragraph, ms_phrasebook *book, const char *key, ms_blanks blanks);

static inline void ms_say_if(ms_buffer *paragraph, ms_phrasebook *book, const char *key,
                             bool applies) {
    if (applies)
        ms_say(paragraph, book, key, (ms_blanks){0});
}

#endif
