/* The part of a list that a skip, a limit and a shard pick. */
#ifndef MS_ENUMERATE_WINDOW_H
#define MS_ENUMERATE_WINDOW_H

#include "base/integer.h"
#include "enumerate/cursor.h"

/* Prepares the game, and sets the first rank and the size. options may be NULL. */
ms_status ms_find_window(ms_context *context, ms_game *game, unsigned n,
                         const ms_list_options *options, mpz_t first, mpz_t size);

/* The size, cut to what a cursor can reach. Writing that many lines would take centuries. */
static inline uint64_t ms_reachable_count(const mpz_t size) {
    return MS_MIN(ms_at_most_a_word(size), MS_CURSOR_REACH - 1);
}

#endif
