/* A cache of what lies under places: how many equations, and where they are few, all their
 * leading digits. A listing meets the same few places over and over. */
#ifndef MS_ENUMERATE_ENDINGS_H
#define MS_ENUMERATE_ENDINGS_H

#include "enumerate/draft.h"

/* Counts are cut off here. */
#define MS_MANY_WAYS (UINT64_C(1) << 63)

typedef struct ms_endings ms_endings;

/* NULL if out of memory. */
ms_endings *ms_endings_new(const ms_game *game);
void ms_endings_free(ms_endings *cache);

uint64_t ms_endings_count(ms_endings *cache, ms_place place);

/* A head for each letter of each equation, in order, valid until the next call. NULL if they are
 * too many or too long, which the end of an equation never is. */
const ms_head *ms_endings_heads(ms_endings *cache, ms_place place);

#endif
