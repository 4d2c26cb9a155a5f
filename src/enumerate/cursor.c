/* A depth-first walk of the tree of choices. The counts rule out every dead end, and let it pass
 * over a subtree in one step. It stops at places with few equations, whose leading digits are
 * cached, so nearly every line is a few fixed-size copies and no walking at all. */
#include "enumerate/cursor.h"

#include <stdlib.h>

#include "base/integer.h"
#include "enumerate/endings.h"
#include "enumerate/forks.h"

typedef struct {
    ms_place place;
    ms_lengths lengths;
    uint64_t choices; /* still to be taken */
} frame;

struct ms_cursor {
    const ms_game *game;
    ms_endings *cache;
    ms_draft draft;

    /* The run of lines in hand, whose frame is the one past the top. `offset` may point past its
     * end. */
    const ms_head_id *endings;
    uint64_t run_length, offset;

    frame *top;
    frame frames[];
};

static void descend_exactly(ms_cursor *cursor, const mpz_t rank) {
    mpz_t left, scratch;
    mpz_init_set(left, rank);
    mpz_init(scratch);
    while (ms_at_most_a_word(left) >= MS_CURSOR_REACH) {
        frame *parent = cursor->top++;
        *cursor->top = *parent;
        const unsigned choice =
            ms_step_towards(cursor->game, NULL, &cursor->top->place, left, scratch);
        ms_draft_note(&cursor->draft, &cursor->top->lengths, parent->place, choice);
        parent->choices &= ~UINT64_C(1) << choice;
        cursor->top->choices = ms_look_ahead(cursor->cache, cursor->top->place).choices;
    }
    cursor->offset = ms_at_most_a_word(left);
    mpz_clears(left, scratch, NULL);
}

ms_cursor *ms_cursor_new(const ms_game *game, unsigned n, const mpz_t rank, uint64_t lines) {
    const size_t most_choices = 2 * ms_longest_line(game, n);
    ms_cursor *cursor = calloc(1, sizeof *cursor + most_choices * sizeof(frame));
    if (!cursor)
        return NULL;
    cursor->game = game;
    cursor->cache = ms_endings_new(game, lines);
    if (!cursor->cache || !ms_draft_init(&cursor->draft, game, n)) {
        ms_cursor_free(cursor);
        return NULL;
    }
    cursor->top = cursor->frames;
    cursor->top->place = ms_start_place(game, n);
    cursor->top->choices = ms_look_ahead(cursor->cache, cursor->top->place).choices;
    descend_exactly(cursor, rank);
    return cursor;
}

void ms_cursor_free(ms_cursor *cursor) {
    if (!cursor)
        return;
    ms_endings_free(cursor->cache);
    ms_draft_clear(&cursor->draft);
    free(cursor);
}

static void find_next_run(ms_cursor *cursor) {
    uint64_t skip = cursor->offset - cursor->run_length;
    for (;;) {
        frame *parent = cursor->top;
        if (!parent->choices) {
            cursor->top--;
            continue;
        }
        const unsigned choice = ms_lowest_bit(parent->choices);
        parent->choices &= parent->choices - 1;
        ms_place place = parent->place;
        ms_step(cursor->game, &place, choice);
        const ms_outlook below = ms_look_ahead(cursor->cache, place);
        if (skip >= below.ways) {
            skip -= below.ways;
            continue;
        }
        frame *child = parent + 1;
        *child = (frame){place, parent->lengths, below.choices};
        ms_draft_note(&cursor->draft, &child->lengths, parent->place, choice);
        if (below.endings) {
            cursor->endings = below.endings;
            cursor->run_length = below.ways;
            cursor->offset = skip;
            return;
        }
        cursor->top = child;
    }
}

char *ms_cursor_read(ms_cursor *cursor, uint64_t skip, size_t count, char *out) {
    const unsigned letters = cursor->game->rules.pattern.letter_count;
    const ms_head *heads = ms_heads_of(cursor->cache);
    cursor->offset += skip;
    while (count > 0) {
        if (cursor->offset >= cursor->run_length)
            find_next_run(cursor);
        const size_t lines = (size_t)MS_MIN(count, cursor->run_length - cursor->offset);
        out = ms_draft_put_lines(&cursor->draft, cursor->top[1].lengths, heads,
                                 cursor->endings + cursor->offset * letters, lines, out);
        cursor->offset += lines;
        count -= lines;
    }
    return out;
}
