/* An entry is the best over its node's routes. Most routes lead to an earlier block, whose entries
 * are all known, so they are taken for every number of matches at once, in vectors. Only those
 * inside a block have to go up one match at a time. */
#include "enumerate/lengths.h"

_Static_assert(MS_MAX_LIST_N < MS_EMPTY_SCORE && MS_MAX_LIST_N + MS_EMPTY_SCORE <= INT16_MAX,
               "a score fits");

static void leave_block(const ms_length_table *table, uint32_t node, const ms_route *route) {
    ms_score *restrict scores = ms_scores_of(table, node);
    const ms_score *restrict onward = ms_scores_of(table, route->target);
    const ms_direction direction = table->direction;
    const bool keeps_first_letter = route->keeps_first_letter;
    for (const ms_tally *tally = route->begin; tally < route->end; tally++)
        for (size_t matches = tally->matches, left = 0; matches < table->width; matches++, left++) {
            const ms_score score = ms_score_by(keeps_first_letter, direction, onward[left]);
            scores[matches] = (ms_score)MS_MAX(scores[matches], score);
        }
}

/* Routes inside the block are the node's last, since in them every letter goes on. */
static void stay_in_block(const ms_length_table *table, const ms_route_map *map, uint32_t first,
                          uint32_t node, size_t matches) {
    ms_score best = 0;
    const ms_route *begin = ms_routes_begin(map, node);
    for (const ms_route *route = ms_routes_end(map, node); route > begin;) {
        route--;
        if (map->nodes.items[route->target].letters != map->nodes.items[node].letters)
            break;
        const ms_score *onward = ms_scores_of(table, route->target);
        for (const ms_tally *tally = route->begin;
             route->target >= first && tally < route->end && tally->matches <= matches; tally++)
            best = (ms_score)MS_MAX(best, onward[matches - tally->matches]);
    }
    ms_score *score = &ms_scores_of(table, node)[matches];
    *score = (ms_score)MS_MAX(*score, ms_score_by(true, table->direction, best));
}

static void fill_block(const ms_length_table *table, const ms_route_map *map, uint32_t first) {
    const uint32_t end = map->nodes.items[first].block_end;
    bool loops = false;
    for (uint32_t node = first; node < end; node++)
        for (const ms_route *route = ms_routes_begin(map, node); route < ms_routes_end(map, node);
             route++)
            if (route->target < first)
                leave_block(table, node, route);
            else
                loops = true;
    for (size_t matches = 0; loops && matches < table->width; matches++)
        for (uint32_t node = first; node < end; node++)
            stay_in_block(table, map, first, node, matches);
}

ms_status ms_fill_lengths(ms_context *context, ms_length_table *table, const ms_route_map *map,
                          bool at_most) {
    table->scores = calloc(map->nodes.count * table->width, sizeof *table->scores);
    if (!table->scores)
        return MS_FAIL_NO_MEMORY(context);
    for (size_t left_over = 0; left_over < (at_most ? table->width : 1); left_over++)
        ms_scores_of(table, MS_FINISHED)[left_over] = MS_EMPTY_SCORE;
    for (uint32_t first = 1; first < map->nodes.count; first = map->nodes.items[first].block_end) {
        fill_block(table, map, first);
        MS_TRY(ms_progress(context, 0.5 * first / (double)map->nodes.count));
    }
    return MS_OK;
}
