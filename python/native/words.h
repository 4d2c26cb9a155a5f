/* Many integers at once, between Python's collections and C's 64-bit words, with little work for
 * each. */
#ifndef NATIVE_WORDS_H
#define NATIVE_WORDS_H

#include "values.h"

/* Queries, and room for their counts. {0} is empty. */
typedef struct {
    size_t count, room;
    ms_query *queries;
    uint64_t *counts;
    mpz_t *far; /* the first far_count hold the n that pass 64 bits */
    size_t far_count;
} batch;

/* Both hold `count` integers, though one integer may stand for all the moduli. A collection is a
 * list, a range within 63 bits, or a memoryview of one dimension of the machine's own integers.
 * Call clear_batch whether or not this succeeds. */
bool read_batch(batch *all, size_t count, PyObject *ns, PyObject *moduli);
void clear_batch(batch *all);

/* A list, or else the words' own bytes. */
PyObject *from_words(const uint64_t *words, size_t count, bool as_bytes);

#endif
