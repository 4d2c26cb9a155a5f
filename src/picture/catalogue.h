/* The sentences of a language: lines "key = sentence", from a file in locales/ that the build
 * embeds, or from the user. */
#ifndef MS_PICTURE_CATALOGUE_H
#define MS_PICTURE_CATALOGUE_H

#include "base/buffer.h"
#include "base/catalogue.h"
#include "base/text.h"

extern const ms_catalogue ms_catalogues[];

/* Refuses a user's catalogue unless its keys, and the blanks of each, are the English one's. */
ms_status ms_check_catalogue(ms_context *context, const char *catalogue);

/* Where sentences are looked up. A key that is missing is remembered, and reported at the end. */
typedef struct {
    const char *catalogues[2]; /* the first that has a key gives it; either may be NULL */
    char missing[48];
} ms_phrasebook;

/* Empty if the key is missing. */
ms_text ms_sentence(ms_phrasebook *book, const char *key);

typedef struct {
    unsigned least, most, number;
} ms_blanks;

/* Appends a sentence to a paragraph, with its blanks filled in. */
void ms_say(ms_buffer *paragraph, ms_phrasebook *book, const char *key, ms_blanks blanks);

#endif
