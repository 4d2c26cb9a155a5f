/* A hash table of places, a pool of the endings under them, and a dictionary of the heads in those.
 * An ending is two bytes for each letter, since a pattern with many letters needs half a million at
 * hand before its runs of lines grow long. When one of the three is full, all start again. */
#include "enumerate/endings.h"

#include <stdlib.h>

#include "base/integer.h"
#include "base/random.h"

enum { HEADS = 1 << 16, NOT_MADE = 0, NONE = 1, FIRST_ENDING = 2 };

typedef struct {
    unsigned entry_bits;
    uint32_t pool_size;
    uint32_t most_ways_between_columns, most_ways_inside; /* of a place whose endings are kept */
} sizes;

/* Patterns with few letters have few places, and can afford many endings for each. A short list
 * would take longer to touch the pages of a large table than to be written. */
static sizes sizes_for(unsigned letters, uint64_t lines) {
    if (letters <= 3)
        return (sizes){15, 1 << 19, 1024, 64};
    return lines < 1 << 21 ? (sizes){15, 1 << 19, 128, 16}
                           : (sizes){12 + letters, 1 << 22, 128, 64};
}

typedef struct {
    int64_t held;
    uint32_t rest_of_place; /* never 0 once filled */
    uint32_t endings_at;
    uint64_t ways, choices;
} entry;

struct ms_endings {
    const ms_game *game;
    sizes size;
    mpz_t scratch;
    entry *entries;
    uint32_t entries_used, pool_used, heads_used;
    ms_head heads[HEADS];
    ms_head_id longer[HEADS][MS_MAX_BASE]; /* with one more digit in front; 0 if not yet met */
    ms_head_id pool[];
};

static ms_head_id add_head(ms_endings *cache, ms_head head) {
    cache->heads[cache->heads_used] = head;
    memset(cache->longer[cache->heads_used], 0, sizeof *cache->longer);
    return (ms_head_id)cache->heads_used++;
}

/* The entries must be all zero. */
static void start(ms_endings *cache) {
    cache->entries_used = cache->heads_used = 0;
    cache->pool_used = FIRST_ENDING;
    add_head(cache, 0);
}

ms_endings *ms_endings_new(const ms_game *game, uint64_t lines) {
    const sizes size = sizes_for(game->rules.pattern.letter_count, lines);
    ms_endings *cache = malloc(sizeof *cache + size.pool_size * sizeof *cache->pool);
    if (!cache)
        return NULL;
    cache->game = game;
    cache->size = size;
    mpz_init(cache->scratch);
    start(cache);
    cache->entries = calloc((size_t)1 << size.entry_bits, sizeof *cache->entries);
    if (cache->entries)
        return cache;
    ms_endings_free(cache);
    return NULL;
}

void ms_endings_free(ms_endings *cache) {
    if (!cache)
        return;
    mpz_clear(cache->scratch);
    free(cache->entries);
    free(cache);
}

const ms_head *ms_heads_of(const ms_endings *cache) {
    return cache->heads;
}

/* Leaves room for all that one place's endings can take. A fuller table would be slow. */
static void make_room(ms_endings *cache) {
    const uint32_t ids =
        cache->size.most_ways_between_columns * cache->game->rules.pattern.letter_count;
    if (cache->entries_used < 1U << (cache->size.entry_bits - 1) &&
        cache->pool_used + ids <= cache->size.pool_size &&
        cache->heads_used + ids * MS_LONGEST_HEAD <= HEADS)
        return;
    memset(cache->entries, 0, sizeof *cache->entries << cache->size.entry_bits);
    start(cache);
}

static uint64_t count_ways(ms_endings *cache, ms_place place) {
    ms_place_ways(cache->game, place, cache->scratch);
    return MS_MIN(ms_at_most_a_word(cache->scratch), MS_MANY_WAYS);
}

static void fill_entry(ms_endings *cache, entry *empty, ms_place place) {
    const bool is_end = ms_place_is_end(place);
    empty->ways = is_end;
    for (uint64_t open = is_end ? 0 : ms_open_choices(cache->game, place); open; open &= open - 1) {
        const unsigned choice = ms_lowest_bit(open);
        ms_place next = place;
        const uint64_t ways = ms_step(cache->game, &next, choice) ? count_ways(cache, next) : 0;
        empty->choices |= (uint64_t)(ways > 0) << choice;
        empty->ways += MS_MIN(ways, MS_MANY_WAYS - empty->ways);
    }
}

/* The start is met once, and shares its key with later places, so it is never looked up. A search
 * for a free entry is kept short by replacing the last that it meets. */
static inline entry *look_up(ms_endings *cache, ms_place place) {
    enum { MOST_PROBES = 8 };
    const uint32_t rest = ms_place_key(place);
    const uint64_t hash = ms_random_mix(rest + ((uint64_t)place.held << 32));
    const size_t home = (size_t)(hash >> (64 - cache->size.entry_bits));
    entry *found = NULL;
    for (size_t probe = 0; probe < MOST_PROBES; probe++) {
        found = &cache->entries[home ^ probe];
        if (found->rest_of_place == rest && found->held == place.held)
            return found;
        if (!found->rest_of_place)
            break;
    }
    cache->entries_used++;
    *found = (entry){.held = place.held, .rest_of_place = rest};
    fill_entry(cache, found, place);
    return found;
}

static ms_head_id lengthen(ms_endings *cache, ms_head_id shorter, unsigned digit) {
    ms_head_id *longer = &cache->longer[shorter][digit];
    if (!*longer)
        *longer = add_head(cache, ms_head_after(ms_digit_symbol(digit), cache->heads[shorter]));
    return *longer;
}

/* `ending` has the digits so far. False if a head grows too long. */
static bool collect(ms_endings *cache, ms_place place, ms_head_id *ending) {
    if (ms_place_is_end(place)) {
        for (unsigned i = 0; i < cache->game->rules.pattern.letter_count; i++)
            cache->pool[cache->pool_used++] = ending[i];
        return true;
    }
    ms_head_id *head = place.waiting ? &ending[ms_lowest_bit(place.waiting)] : NULL;
    const ms_head_id shorter = head ? *head : 0;
    if (ms_head_length(cache->heads[shorter]) == MS_LONGEST_HEAD)
        return false;
    uint64_t choices = ms_open_choices(cache->game, place);
    if (choices & (choices - 1)) /* a lone one must lead on, since the place has endings */
        choices = look_up(cache, place)->choices;
    for (; choices; choices &= choices - 1) {
        const unsigned choice = ms_lowest_bit(choices);
        ms_place next = place;
        ms_step(cache->game, &next, choice);
        if (head)
            *head = lengthen(cache, shorter, choice);
        if (!collect(cache, next, ending))
            return false;
    }
    if (head)
        *head = shorter;
    return true;
}

static uint32_t make_endings(ms_endings *cache, ms_place place, uint64_t ways) {
    if (ways == 0 || ways > (place.waiting ? cache->size.most_ways_inside
                                           : cache->size.most_ways_between_columns))
        return NONE;
    const uint32_t first = cache->pool_used;
    if (collect(cache, place, (ms_head_id[MS_MAX_NUMBERS]){0}))
        return first;
    cache->pool_used = first;
    return NONE;
}

ms_outlook ms_look_ahead(ms_endings *cache, ms_place place) {
    if (place.at_start) {
        entry first = {0};
        fill_entry(cache, &first, place);
        return (ms_outlook){first.ways, first.choices, NULL};
    }
    entry *found = look_up(cache, place);
    if (found->endings_at == NOT_MADE) {
        const uint64_t ways = found->ways;
        make_room(cache);
        const uint32_t endings_at = make_endings(cache, place, ways);
        found = look_up(cache, place); /* either may have evicted it */
        found->endings_at = endings_at;
    }
    return (ms_outlook){found->ways, found->choices,
                        found->endings_at == NONE ? NULL : cache->pool + found->endings_at};
}
