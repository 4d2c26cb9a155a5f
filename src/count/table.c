/* An entry is the sum, over the state's edges, of the edge's ways times its target's entry for the
 * matches that are left. Counting keeps a window of rows; listing keeps them all.
 *
 * Each entry is found as a residue. Exact counts are summed beside their residues by the spare
 * modulus, which check them. */
#include "count/table.h"

#include <stdlib.h>

#include "base/integer.h"
#include "base/memory.h"
#include "count/sweep.h"

/* A state that is only met near the start is only asked about nearly all the matches. */
static uint64_t first_needed_row(const ms_table *table, uint32_t state) {
    return table->span.first - MS_MIN(table->span.first, table->automaton->states[state].depth);
}

static size_t rows_kept(const ms_table *table, uint32_t state, ms_keeping keeping) {
    return keeping == MS_KEEP_ALL ? (size_t)(table->span.last - first_needed_row(table, state) + 1)
                                  : table->automaton->columns.most_matches + 1;
}

static size_t ring_size(size_t rows) {
    return (size_t)1 << ms_bit_length(rows - 1);
}

static double bytes_needed(const ms_table *table, ms_keeping keeping, ms_size_bound bound) {
    enum { ALLOCATION_OVERHEAD = 32 };
    double bytes = 0;
    for (uint32_t state = 0; state < table->automaton->state_count; state++) {
        const size_t rows = rows_kept(table, state, keeping);
        const uint64_t middle = table->span.last - MS_MIN(rows / 2, table->span.last);
        const double bits = table->span.modulus ? 64 : ms_bound_bits(bound, middle);
        bytes += (double)ring_size(rows) * (sizeof(mpz_t) + sizeof(uint64_t)) +
                 (double)(keeping == MS_KEEP_ALL ? rows : ring_size(rows)) *
                     (bits / 8 + ALLOCATION_OVERHEAD);
    }
    return bytes;
}

ms_status ms_table_init(ms_context *context, ms_table *table, const ms_automaton *automaton,
                        ms_span span, ms_keeping keeping, ms_size_bound bound) {
    *table = (ms_table){automaton, span, 0, NULL};
    MS_TRY(ms_require_memory(context, bytes_needed(table, keeping, bound)));
    table->rings = calloc(automaton->state_count, sizeof *table->rings);
    if (!table->rings)
        return MS_FAIL_NO_MEMORY(context);
    for (uint32_t state = 0; state < automaton->state_count; state++) {
        const size_t size = ring_size(rows_kept(table, state, keeping));
        ms_ring *ring = &table->rings[state];
        *ring = (ms_ring){.residues = calloc(size, sizeof *ring->residues), .mask = size - 1};
        if (!ring->residues)
            return MS_FAIL_NO_MEMORY(context);
        MS_TRY(ms_integers_init(context, &ring->entries, size));
    }
    return MS_OK;
}

void ms_table_clear(ms_table *table) {
    for (uint32_t state = 0; table->rings && state < table->automaton->state_count; state++) {
        ms_integers_clear(&table->rings[state].entries);
        free(table->rings[state].residues);
    }
    free(table->rings);
    *table = (ms_table){0};
}

static void compute_entry(const ms_table *table, uint32_t state) {
    const uint64_t row = table->rows, modulus = table->span.modulus;
    const ms_ring *ring = &table->rings[state];
    mpz_ptr entry = ring->entries.at[row & ring->mask];
    ms_u128 sum = state == MS_FINISHED && row == 0;
    if (!modulus)
        mpz_set_ui(entry, (unsigned long)sum);
    const ms_edge *end = ms_edges_end(table->automaton, state);
    for (const ms_edge *edge = ms_edges_begin(table->automaton, state); edge < end; edge++) {
        if (edge->cost > row)
            continue;
        const ms_ring *onward = &table->rings[edge->target];
        const size_t place = (size_t)(row - edge->cost) & onward->mask;
        sum += (ms_u128)onward->residues[place] * edge->ways;
        if (!modulus)
            mpz_addmul_ui(entry, onward->entries.at[place], edge->ways);
    }
    ring->residues[row & ring->mask] = ms_sum_residue(sum, modulus);
}

ms_status ms_table_add_row(ms_context *context, ms_table *table) {
    enum { ROWS_PER_REPORT = 64 };
    for (uint32_t state = 0; state < table->automaton->state_count; state++)
        if (table->rows >= first_needed_row(table, state))
            compute_entry(table, state);
    const ms_ring *start = &table->rings[table->automaton->start];
    const size_t place = (size_t)table->rows & start->mask;
    if (table->rows >= table->span.first)
        MS_TRY(ms_finish_count(context, start->entries.at[place], start->residues[place],
                               table->span.modulus));
    if (++table->rows % ROWS_PER_REPORT != 0)
        return MS_OK;
    const double done = (double)table->rows / (double)(table->span.last + 1);
    return ms_progress(context, table->span.modulus ? done : done * done);
}
