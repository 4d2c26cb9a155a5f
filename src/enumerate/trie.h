/* A store of long numbers that share their leading digits. Each is a shorter one with a digit
 * added, so making one takes constant time, and comparing two takes the logarithm of their length.
 */
#ifndef MS_ENUMERATE_TRIE_H
#define MS_ENUMERATE_TRIE_H

#include "base/array.h"
#include "base/buffer.h"

/* A number is the index of its node, so equal numbers have equal indices. */
typedef uint32_t ms_trie_number;
enum { MS_NO_DIGITS = 0 };

typedef struct {
    ms_trie_number parent; /* all but the last digit */
    ms_trie_number jump;   /* an ancestor, at a distance that depends on the length alone */
    ms_trie_number first_child, next_sibling;
    uint16_t length;
    uint8_t digit;
} ms_trie_node;

/* {0} is empty. A failed allocation is remembered, as in any array. */
typedef MS_ARRAY(ms_trie_node) ms_trie;

ms_trie_number ms_append_digit(ms_trie *store, ms_trie_number number, unsigned digit);

/* Negative, 0 or positive, as for qsort. */
int ms_trie_compare(const ms_trie *store, ms_trie_number a, ms_trie_number b);

void ms_add_trie_number(ms_buffer *text, const ms_trie *store, ms_trie_number number);

#endif
