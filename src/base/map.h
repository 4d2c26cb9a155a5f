/* A hash table from 64-bit keys to 32-bit values, which can be emptied in constant time. */
#ifndef MS_BASE_MAP_H
#define MS_BASE_MAP_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
    uint64_t key;
    uint32_t value;
    uint32_t era; /* it is in use only in the map's present era */
} ms_map_entry;

/* {0} is empty. */
typedef struct {
    ms_map_entry *entries;
    size_t count, capacity;
    uint32_t era;
} ms_map;

/* The key's value, which starts at 0 and lasts until the next call. NULL if out of memory. */
uint32_t *ms_map_at(ms_map *map, uint64_t key);

/* The same for a key that it has, and NULL for any other. */
uint32_t *ms_map_find(const ms_map *map, uint64_t key);

void ms_map_empty(ms_map *map);
void ms_map_free(ms_map *map);

#endif
