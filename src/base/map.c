/* Open addressing, kept at most half full. */
#include "base/map.h"

#include <stdlib.h>

#include "base/random.h"

static ms_map_entry *find(const ms_map *map, uint64_t key) {
    for (size_t at = (size_t)ms_random_mix(key);; at++) {
        ms_map_entry *entry = &map->entries[at & (map->capacity - 1)];
        if (entry->era != map->era || entry->key == key)
            return entry;
    }
}

static bool grow(ms_map *map) {
    enum { LEAST_CAPACITY = 256 };
    ms_map larger = {NULL, map->count, map->capacity ? 2 * map->capacity : LEAST_CAPACITY, 1};
    larger.entries = calloc(larger.capacity, sizeof *larger.entries);
    if (!larger.entries)
        return false;
    for (const ms_map_entry *old = map->entries; old && old < map->entries + map->capacity; old++)
        if (old->era == map->era)
            *find(&larger, old->key) = (ms_map_entry){old->key, old->value, larger.era};
    free(map->entries);
    *map = larger;
    return true;
}

uint32_t *ms_map_at(ms_map *map, uint64_t key) {
    if (2 * map->count >= map->capacity && !grow(map))
        return NULL;
    ms_map_entry *entry = find(map, key);
    if (entry->era != map->era) {
        *entry = (ms_map_entry){key, 0, map->era};
        map->count++;
    }
    return &entry->value;
}

uint32_t *ms_map_find(const ms_map *map, uint64_t key) {
    ms_map_entry *entry = map->count ? find(map, key) : NULL;
    return entry && entry->era == map->era ? &entry->value : NULL;
}

void ms_map_empty(ms_map *map) {
    map->count = 0;
    if (++map->era == 0)
        ms_map_free(map);
}

void ms_map_free(ms_map *map) {
    free(map->entries);
    *map = (ms_map){0};
}
