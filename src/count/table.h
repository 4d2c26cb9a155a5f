/* The column DP: the ways to finish from each state with each number of matches. */
#ifndef MS_COUNT_TABLE_H
#define MS_COUNT_TABLE_H

#include "count/automaton.h"
#include "series/exact.h"

/* One state's latest entries. */
typedef struct {
    ms_integers entries; /* with a modulus, only the start's are set */
    uint64_t *residues;
    size_t mask;
} ms_ring;

/* {0} is an empty table. */
typedef struct {
    const ms_automaton *automaton;
    ms_span span; /* of the matches in the letters; entries that it cannot need are left out */
    uint64_t rows;
    ms_ring *rings;
} ms_table;

typedef enum { MS_KEEP_WINDOW, MS_KEEP_ALL } ms_keeping;

/* Call ms_table_clear whether or not this succeeds. */
ms_status ms_table_init(ms_context *context, ms_table *table, const ms_automaton *automaton,
                        ms_span span, ms_keeping keeping, ms_size_bound bound);
void ms_table_clear(ms_table *table);

/* Computes the next row, and reports progress. */
ms_status ms_table_add_row(ms_context *context, ms_table *table);

static inline mpz_srcptr ms_table_ways(const ms_table *table, uint32_t state, uint64_t matches) {
    return table->rings[state].entries.at[matches & table->rings[state].mask];
}

#endif
