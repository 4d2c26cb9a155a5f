/* An entry is the sum, over the state's edges, of the edge's ways times its target's entry for the
 * matches that are left. Counting keeps a window of rows; listing keeps them all. */
#include "count/table.h"

#include <stdlib.h>

#include "base/integer.h"
#include "base/memory.h"
#include "series/residue.h"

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
        bytes += (double)ring_size(rows) * sizeof(mpz_t) +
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
        mpz_t *entries = calloc(size, sizeof *entries);
        if (!entries)
            return MS_FAIL_NO_MEMORY(context);
        for (size_t i = 0; i < size; i++)
            mpz_init(entries[i]);
        table->rings[state] = (ms_ring){entries, size - 1};
    }
    return MS_OK;
}

void ms_table_clear(ms_table *table) {
    for (uint32_t state = 0; table->rings && state < table->automaton->state_count; state++) {
        const ms_ring ring = table->rings[state];
        for (size_t i = 0; ring.entries && i <= ring.mask; i++)
            mpz_clear(ring.entries[i]);
        free(ring.entries);
    }
    free(table->rings);
    *table = (ms_table){0};
}

static void compute_entry(const ms_table *table, uint32_t state, mpz_t entry) {
    const uint64_t row = table->rows, modulus = table->span.modulus;
    ms_u128 small_sum = state == MS_FINISHED && row == 0;
    mpz_set_ui(entry, modulus ? 0 : (unsigned long)small_sum);
    const ms_edge *end = ms_edges_end(table->automaton, state);
    for (const ms_edge *edge = ms_edges_begin(table->automaton, state); edge < end; edge++) {
        if (edge->cost > row)
            continue;
        const mpz_srcptr onward = ms_table_ways(table, edge->target, row - edge->cost);
        if (modulus)
            small_sum += (ms_u128)mpz_getlimbn(onward, 0) * edge->ways;
        else
            mpz_addmul_ui(entry, onward, edge->ways);
    }
    if (modulus)
        mpz_set(entry, MS_WORD((uint64_t)(small_sum % modulus)));
}

ms_status ms_table_add_row(ms_context *context, ms_table *table) {
    enum { ROWS_PER_REPORT = 64 };
    for (uint32_t state = 0; state < table->automaton->state_count; state++) {
        const ms_ring ring = table->rings[state];
        if (table->rows >= first_needed_row(table, state))
            compute_entry(table, state, ring.entries[table->rows & ring.mask]);
    }
    if (++table->rows % ROWS_PER_REPORT != 0)
        return MS_OK;
    const double done = (double)table->rows / (double)(table->span.last + 1);
    return ms_progress(context, table->span.modulus ? done : done * done);
}
