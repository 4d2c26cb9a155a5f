/* A cache of what lies under places: how many equations, which choices lead to them, and where
 * they are few, all their leading digits. A listing meets the same few places over and over. */
#ifndef MS_ENUMERATE_ENDINGS_H
#define MS_ENUMERATE_ENDINGS_H

#include "enumerate/draft.h"

/* Counts are cut off here. */
#define MS_MANY_WAYS (UINT64_C(1) << 63)

typedef struct ms_endings ms_endings;

/* For writing so many lines. NULL if out of memory. */
ms_endings *ms_endings_new(const ms_game *game, uint64_t lines);
void ms_endings_free(ms_endings *cache);

typedef struct {
    uint64_t ways;
    uint64_t choices; /* the mask of those that lead to an equation */
    /* A head for each letter of each equation, in order, valid until the next call. It may be NULL,
     * except at the end of an equation. */
    const ms_head_id *endings;
} ms_outlook;

/* The heads that the ids stand for. The table never moves. */
const ms_head *ms_heads_of(const ms_endings *cache);

ms_outlook ms_look_ahead(ms_endings *cache, ms_place place);

#endif
