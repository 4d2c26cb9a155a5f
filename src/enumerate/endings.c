#include "enumerate/endings.h"

#include <stdlib.h>

enum { SLOT_BITS = 14, HEADS = 1 << 16, MOST_ENDINGS = 256 };
enum { NOT_MADE = 0, TOO_LONG = 1, FIRST_HEAD = 2 };

typedef struct {
    ms_place place;
    uint64_t ways;
    uint32_t heads_at;
    bool is_filled;
} slot;

struct ms_endings {
    const ms_game *game;
    mpz_t scratch;
    uint32_t heads_used;
    slot slots[1 << SLOT_BITS]; /* a newcomer replaces what was there */
    ms_head heads[HEADS];
};

ms_endings *ms_endings_new(const ms_game *game) {
    ms_endings *cache = calloc(1, sizeof *cache);
    if (cache) {
        cache->game = game;
        cache->heads_used = FIRST_HEAD;
        mpz_init(cache->scratch);
    }
    return cache;
}

void ms_endings_free(ms_endings *cache) {
    if (cache)
        mpz_clear(cache->scratch);
    free(cache);
}

static uint64_t packed(ms_place place) {
    return place.matches | (uint64_t)place.waiting << 32 | (uint64_t)place.nonzero << 40 |
           (uint64_t)place.going_on << 48 | (uint64_t)place.at_start << 56;
}

static slot *look_up(ms_endings *cache, ms_place place) {
    const uint64_t key = packed(place);
    const uint64_t hash = (key + ((uint64_t)place.held << 16)) * 0x9E3779B97F4A7C15;
    slot *found = &cache->slots[hash >> (64 - SLOT_BITS)];
    if (!found->is_filled || packed(found->place) != key || found->place.held != place.held) {
        ms_place_ways(cache->game, place, cache->scratch);
        const bool many = mpz_cmp_ui(cache->scratch, MS_MANY_WAYS) > 0;
        *found = (slot){place, many ? MS_MANY_WAYS : mpz_get_ui(cache->scratch), NOT_MADE, true};
    }
    return found;
}

uint64_t ms_endings_count(ms_endings *cache, ms_place place) {
    return look_up(cache, place)->ways;
}

/* `heads` has the digits so far. False if one grows too long. */
static bool collect(ms_endings *cache, ms_place place, ms_head *heads) {
    const unsigned letters = cache->game->rules.pattern.letter_count;
    if (ms_place_is_end(place)) {
        memcpy(cache->heads + cache->heads_used, heads, letters * sizeof *heads);
        cache->heads_used += letters;
        return true;
    }
    ms_head *head = place.waiting ? &heads[ms_lowest_bit(place.waiting)] : NULL;
    const ms_head shorter = head ? *head : heads[0];
    if (head) {
        if (head->length++ == sizeof head->digits)
            return false;
        memcpy(head->digits + 1, shorter.digits, sizeof head->digits - 1);
    }
    for (unsigned choice = 0; choice < ms_choice_count(cache->game, place); choice++) {
        ms_place next = place;
        if (!ms_step(cache->game, &next, choice) || ms_endings_count(cache, next) == 0)
            continue;
        if (head)
            head->digits[0] = ms_digit_symbol(choice);
        if (!collect(cache, next, heads))
            return false;
    }
    if (head)
        *head = shorter;
    return true;
}

static uint32_t make_heads(ms_endings *cache, ms_place place) {
    if (cache->heads_used + MOST_ENDINGS * MS_MAX_NUMBERS > HEADS) {
        for (size_t i = 0; i < MS_LENGTH(cache->slots); i++)
            cache->slots[i].heads_at = NOT_MADE;
        cache->heads_used = FIRST_HEAD;
    }
    const uint32_t start = cache->heads_used;
    ms_head heads[MS_MAX_NUMBERS] = {0};
    if (collect(cache, place, heads))
        return start;
    cache->heads_used = start;
    return TOO_LONG;
}

const ms_head *ms_endings_heads(ms_endings *cache, ms_place place) {
    const slot *found = look_up(cache, place);
    if (found->ways > MOST_ENDINGS)
        return NULL;
    uint32_t heads_at = found->heads_at;
    if (heads_at == NOT_MADE) {
        heads_at = make_heads(cache, place); /* which may evict `found` */
        look_up(cache, place)->heads_at = heads_at;
    }
    return heads_at == TOO_LONG ? NULL : cache->heads + heads_at;
}
