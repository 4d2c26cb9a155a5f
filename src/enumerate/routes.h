/* The counting automaton, with a separate node for each set of letters.
 *
 * Counting lets one state stand for all the sets of letters that are alike. Finding the smallest or
 * largest equation cannot, since it compares the first letter first. */
#ifndef MS_ENUMERATE_ROUTES_H
#define MS_ENUMERATE_ROUTES_H

#include "base/array.h"
#include "count/automaton.h"

/* The columns that lead from one node to another. They differ in the matches that they use. */
typedef struct {
    const ms_tally *begin, *end;
    uint32_t target;
    int sum;         /* of the digits, each times its letter's coefficient */
    uint8_t nonzero; /* the letters that may not get 0 */
    bool keeps_first_letter;
} ms_route;

typedef struct {
    uint32_t first_route, route_end;
    uint32_t block_end; /* one past the last node of its block (see ms_route_map) */
    unsigned letters;
} ms_route_node;

/* A block is a run of nodes with the same letters, among which routes may loop. Node MS_FINISHED
 * comes first, and no route leads to a later block. */
typedef struct {
    MS_ARRAY(ms_route_node) nodes;
    MS_ARRAY(ms_route) routes;
    uint32_t start;
} ms_route_map;

/* Call ms_route_map_clear whether or not this succeeds. */
ms_status ms_route_map_init(ms_context *context, ms_route_map *map, const ms_automaton *automaton,
                            const ms_checked_rules *rules);
void ms_route_map_clear(ms_route_map *map);

static inline const ms_route *ms_routes_begin(const ms_route_map *map, uint32_t node) {
    return map->routes.items + map->nodes.items[node].first_route;
}

static inline const ms_route *ms_routes_end(const ms_route_map *map, uint32_t node) {
    return map->routes.items + map->nodes.items[node].route_end;
}

#endif
