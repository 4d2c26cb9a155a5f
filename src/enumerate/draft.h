/* An equation being written from the units up. */
#ifndef MS_ENUMERATE_DRAFT_H
#define MS_ENUMERATE_DRAFT_H

#include "enumerate/place.h"

/* Copies of this fixed size stand in for shorter ones, so buffers have this much to spare. */
enum { MS_DRAFT_SLACK = 32 };

/* How many digits each letter has so far. */
typedef struct {
    uint16_t of[MS_MAX_NUMBERS];
} ms_lengths;

/* Each gap's digits grow leftwards from the fixed symbols after it, so the two are one copy. */
typedef struct {
    const ms_pattern *pattern;
    char *storage;
    char *after[MS_MAX_NUMBERS];
    size_t after_length[MS_MAX_NUMBERS];
} ms_draft;

/* The most bytes in the line of an equation with n matches. */
size_t ms_longest_line(const ms_game *game, unsigned n);

/* False if out of memory. */
bool ms_draft_init(ms_draft *draft, const ms_game *game, unsigned n);
void ms_draft_clear(ms_draft *draft);

/* Writes down a choice made at a place, if it was of a digit. */
static inline void ms_draft_note(ms_draft *draft, ms_lengths *lengths, ms_place place,
                                 unsigned choice) {
    if (!place.waiting)
        return;
    const unsigned letter = ms_lowest_bit(place.waiting);
    const ptrdiff_t length = ++lengths->of[letter];
    for (unsigned gap = 0; gap < draft->pattern->gap_count; gap++)
        if (draft->pattern->gaps[gap].letter == letter)
            draft->after[gap][-length] = ms_digit_symbol(choice);
}

/* The leading digits that finish one letter, as bytes of a word whose last byte is their count. */
typedef uint64_t ms_head;
enum { MS_LONGEST_HEAD = 7 };

static inline size_t ms_head_length(ms_head head) {
    return (size_t)(head >> 56);
}

/* The head with one more digit in front. */
static inline ms_head ms_head_after(char digit, ms_head head) {
    return (ms_head)(ms_head_length(head) + 1) << 56 | head << 8 | (unsigned char)digit;
}

/* A head's place in a table of them. */
typedef uint16_t ms_head_id;

/* Writes `count` lines, each the draft finished by one head for every letter. Returns the end. */
char *ms_draft_put_lines(const ms_draft *draft, ms_lengths lengths, const ms_head *heads,
                         const ms_head_id *endings, size_t count, char *out);

#endif
