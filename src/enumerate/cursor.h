/* A position in the list of the equations with n matches, which moves forwards. */
#ifndef MS_ENUMERATE_CURSOR_H
#define MS_ENUMERATE_CURSOR_H

#include "enumerate/tree.h"

/* A cursor skips fewer equations than this at once. */
#define MS_CURSOR_REACH (UINT64_C(1) << 62)

typedef struct ms_cursor ms_cursor;

/* Starts at an equation's rank, to write about so many lines. NULL if out of memory. */
ms_cursor *ms_cursor_new(const ms_game *game, unsigned n, const mpz_t rank, uint64_t lines);
void ms_cursor_free(ms_cursor *cursor);

/* Passes over `skip` equations and writes the next `count`, all of which must exist. `out` needs
 * room for that many of the longest line, and MS_DRAFT_SLACK more. Returns the end. */
char *ms_cursor_read(ms_cursor *cursor, uint64_t skip, size_t count, char *out);

#endif
