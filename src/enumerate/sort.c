/* Each line gets a one-word key from its first numbers' lengths and digits. Keys are sorted by
 * radix, and only lines with equal keys are compared as text. */
#include "enumerate/sort.h"

#include <stdlib.h>

#include "base/parallel.h"

enum { RADIX_BITS = 11, LINES_PER_JOB = 1 << 13 };

typedef struct {
    uint64_t key;
    const char *line;
    uint32_t length, index;
} item;

static size_t number_length(const char *at) {
    size_t length = 0;
    while (ms_digit_value(at[length]) < MS_MAX_BASE)
        length++;
    return length;
}

typedef struct {
    uint64_t word;
    unsigned free_bits;
} key_maker;

static void add_nibble(key_maker *key, size_t nibble) {
    if (key->free_bits > 0)
        key->word |= (uint64_t)(nibble & 15) << (key->free_bits -= 4);
}

static uint64_t key_of(const char *at) {
    key_maker key = {0, 64};
    do {
        const size_t length = number_length(at);
        add_nibble(&key, MS_MIN(length, 15));
        for (int shift = 12; length >= 15 && shift >= 0; shift -= 4)
            add_nibble(&key, length >> shift);
        for (size_t i = 0; i < length && key.free_bits > 0; i++)
            add_nibble(&key, ms_digit_value(at[i]));
        at += length;
    } while (*at++ != '\n' && key.free_bits > 0);
    return key.word;
}

static int by_numbers(const void *left, const void *right) {
    for (const char *a = ((const item *)left)->line, *b = ((const item *)right)->line;;) {
        const size_t length = number_length(a), other = number_length(b);
        const int order =
            length != other ? (length > other) - (length < other) : memcmp(a, b, length);
        if (order != 0 || a[length] == '\n')
            return order;
        a += length + 1;
        b += length + 1;
    }
}

static void sort_by_key(item *items, item *spare, size_t count) {
    _Static_assert((64 + RADIX_BITS - 1) / RADIX_BITS % 2 == 0, "the result ends up in `items`");
    for (unsigned shift = 0; shift < 64; shift += RADIX_BITS) {
        uint32_t starts[(1 << RADIX_BITS) + 1] = {0};
        for (size_t i = 0; i < count; i++)
            starts[(items[i].key >> shift) % (1 << RADIX_BITS) + 1]++;
        for (size_t i = 1; i < MS_LENGTH(starts); i++)
            starts[i] += starts[i - 1];
        for (size_t i = 0; i < count; i++)
            spare[starts[(items[i].key >> shift) % (1 << RADIX_BITS)]++] = items[i];
        item *const sorted = spare;
        spare = items;
        items = sorted;
    }
}

static void sort_lines(item *items, size_t count) {
    sort_by_key(items, items + count, count);
    for (size_t start = 0, end = 0; start < count; start = end) {
        while (end < count && items[end].key == items[start].key)
            end++;
        if (end - start > 1)
            qsort(items + start, end - start, sizeof *items, by_numbers);
    }
}

typedef struct {
    const item *items;
    size_t count;
    mpz_srcptr first_rank;
    ms_equation_writer *write;
} output;

static ms_status write_job(void *user, const ms_job *job) {
    const output *all = user;
    const size_t start = (size_t)job->index * LINES_PER_JOB;
    mpz_t rank;
    mpz_init(rank);
    for (size_t i = start; i < MS_MIN(all->count, start + LINES_PER_JOB); i++) {
        const item *next = &all->items[i];
        __builtin_prefetch(all->items[MS_MIN(i + 16, all->count - 1)].line);
        if (all->write)
            mpz_add_ui(rank, all->first_rank, next->index);
        ms_add_line(job->text, all->write, (ms_text){next->line, next->length}, rank);
    }
    mpz_clear(rank);
    return MS_OK;
}

ms_status ms_write_sorted(ms_context *context, const char *lines, size_t count,
                          const mpz_t first_rank, ms_equation_writer *write, ms_sink sink) {
    _Static_assert(2 * sizeof(item) == MS_SORT_BYTES_PER_LINE, "the estimate is right");
    item *items = calloc(2 * count + 1, sizeof *items);
    if (!items)
        return MS_FAIL_NO_MEMORY(context);
    for (uint32_t i = 0; i < count; i++) {
        items[i] = (item){key_of(lines), lines, (uint32_t)ms_line_at(lines).length, i};
        lines += items[i].length;
    }
    sort_lines(items, count);
    output all = {items, count, first_rank, write};
    const ms_status status =
        ms_parallel_text(context, ms_divide_up(count, LINES_PER_JOB), write_job, &all, sink);
    free(items);
    return status;
}
