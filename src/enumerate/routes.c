/* Each block of the automaton is copied once for every set of letters that it stands for. */
#include "enumerate/routes.h"

#include "base/word.h"

typedef struct {
    ms_route_map *map;
    const ms_automaton *automaton;
    const ms_checked_rules *rules;
    uint32_t (*node_of)[MS_LETTER_SETS]; /* by state and letters */
} builder;

static void add_routes(const builder *build, uint32_t state, unsigned letters, unsigned going_on) {
    const ms_automaton *automaton = build->automaton;
    const unsigned base = build->rules->pattern.base;
    const bool zero_may_end = build->rules->allow_zero && state == automaton->start;
    const unsigned nonzero = zero_may_end ? 0 : letters & ~going_on;
    const ms_column *column = ms_column_of(&automaton->columns, letters, nonzero);
    for (ms_landing landing = ms_first_landing(column, automaton->states[state].carry, base);
         landing.at < column->sums; landing = ms_next_landing(landing, base)) {
        const uint32_t target = ms_find_state(automaton, going_on, landing.carry);
        if (target == MS_NO_STATE)
            continue;
        const ms_route route = {.begin = column->tallies + column->starts[landing.at],
                                .end = column->tallies + column->starts[landing.at + 1],
                                .target = build->node_of[target][going_on],
                                .sum = column->least_sum + landing.at,
                                .nonzero = (uint8_t)nonzero,
                                .keeps_first_letter = going_on >> ms_lowest_bit(letters) & 1};
        if (route.begin < route.end)
            MS_PUSH(&build->map->routes, route);
    }
}

static void add_block(const builder *build, uint32_t first, unsigned letters) {
    ms_route_map *map = build->map;
    const uint32_t end = build->automaton->states[first].block_end;
    const uint32_t first_node = (uint32_t)map->nodes.count;
    for (uint32_t state = first; state < end; state++)
        build->node_of[state][letters] = first_node + state - first;
    for (uint32_t state = first; state < end; state++) {
        const uint32_t first_route = (uint32_t)map->routes.count;
        for (unsigned going_on = 0; letters && going_on <= letters; going_on++)
            if ((going_on & ~letters) == 0)
                add_routes(build, state, letters, going_on);
        MS_PUSH(&map->nodes, (ms_route_node){first_route, (uint32_t)map->routes.count,
                                             first_node + end - first, letters});
    }
}

ms_status ms_route_map_init(ms_context *context, ms_route_map *map, const ms_automaton *automaton,
                            const ms_checked_rules *rules) {
    *map = (ms_route_map){0};
    const builder build = {map, automaton, rules,
                           calloc(automaton->state_count, sizeof *build.node_of)};
    if (!build.node_of)
        return MS_FAIL_NO_MEMORY(context);
    (void)MS_RESERVE(&map->routes, 1);
    const unsigned all_letters = automaton->states[automaton->start].letters;
    for (uint32_t first = 0; first < automaton->state_count;
         first = automaton->states[first].block_end)
        for (unsigned letters = 0; letters <= all_letters; letters++)
            if (automaton->columns.representative[letters] == automaton->states[first].letters)
                add_block(&build, first, letters);
    map->start = build.node_of[automaton->start][all_letters];
    free(build.node_of);
    return map->nodes.failed || map->routes.failed ? MS_FAIL_NO_MEMORY(context) : MS_OK;
}

void ms_route_map_clear(ms_route_map *map) {
    MS_RELEASE(&map->nodes);
    MS_RELEASE(&map->routes);
}
