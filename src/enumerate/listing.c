/* Stepping through a list: a cursor writes a run of lines, which are then handed out one by one. */
#include <stdlib.h>

#include "enumerate/draft.h"
#include "enumerate/window.h"

struct ms_listing {
    ms_game *game;
    unsigned n;
    mpz_t size, next_rank;
    uint64_t unwritten;
    ms_cursor *cursor; /* made for the first run */
    ms_buffer lines;
    size_t next_line;
};

ms_status ms_listing_new(ms_context *context, ms_game *game, unsigned n,
                         const ms_list_options *options, ms_listing **listing) {
    *listing = NULL;
    if (options && options->sort)
        return MS_ERROR(context, MS_REASON_CONFLICT, "misuse.sorted");
    ms_listing *made = calloc(1, sizeof *made);
    if (!made)
        return MS_FAIL_NO_MEMORY(context);
    *made = (ms_listing){.game = game, .n = n};
    mpz_inits(made->size, made->next_rank, NULL);
    const ms_status status = ms_find_window(context, game, n, options, made->next_rank, made->size);
    made->unwritten = ms_reachable_count(made->size);
    if (status == MS_OK)
        *listing = made;
    else
        ms_listing_free(made);
    return status;
}

void ms_listing_free(ms_listing *listing) {
    if (!listing)
        return;
    mpz_clears(listing->size, listing->next_rank, NULL);
    ms_cursor_free(listing->cursor);
    ms_buffer_free(&listing->lines);
    free(listing);
}

mpz_srcptr ms_listing_size(const ms_listing *listing) {
    return listing->size;
}

static ms_status write_run(ms_context *context, ms_listing *listing) {
    enum { RUN_BYTES = 1 << 14 };
    if (listing->unwritten == 0)
        return MS_ERROR(context, MS_REASON_END, "ended");
    /* Another call may have failed to enlarge the game's table, and left it empty. */
    MS_TRY(ms_game_prepare(context, listing->game, listing->n, listing->n));
    if (!listing->cursor)
        listing->cursor =
            ms_cursor_new(listing->game, listing->n, listing->next_rank, listing->unwritten);
    const size_t longest = ms_longest_line(listing->game, listing->n);
    const size_t count = (size_t)MS_MIN(RUN_BYTES / longest + 1, listing->unwritten);
    ms_buffer_empty(&listing->lines);
    listing->next_line = 0;
    char *out = ms_buffer_reserve(&listing->lines, count * longest + MS_DRAFT_SLACK);
    if (!listing->cursor || !out)
        return MS_FAIL_NO_MEMORY(context);
    ms_buffer_commit(&listing->lines, ms_cursor_read(listing->cursor, 0, count, out));
    listing->unwritten -= count;
    return MS_OK;
}

ms_status ms_listing_next(ms_context *context, ms_listing *listing, ms_equation *equation) {
    if (listing->next_line == listing->lines.length)
        MS_TRY(write_run(context, listing));
    const ms_text line = ms_line_at(listing->lines.bytes + listing->next_line);
    MS_TRY(ms_set_listed(context, listing->game, listing->n, line, listing->next_rank, equation));
    listing->next_line += line.length;
    mpz_add_ui(listing->next_rank, listing->next_rank, 1);
    return MS_OK;
}
