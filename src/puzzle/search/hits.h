/* A hit is an answer that a search reaches. The same answer is hit once for each way to it. */
#ifndef MS_PUZZLE_SEARCH_HITS_H
#define MS_PUZZLE_SEARCH_HITS_H

#include "base/array.h"
#include "base/buffer.h"
#include "puzzle/costs.h"

enum { MS_MOST_WILD_CELLS = 4 };

/* A wild cell may show anything for free (generate/outward.c). Its reading is a digit, or this plus
 * the number of some other form. */
enum { MS_FIRST_OTHER_FORM = 10 };

typedef struct {
    union {
        size_t offset; /* until ms_hits_sort */
        const char *text;
    };
    ms_cost cost;
    uint8_t wild_readings[MS_MOST_WILD_CELLS];
} ms_hit;

/* {0} is empty. */
typedef struct {
    MS_ARRAY(ms_hit) records;
    ms_buffer texts;
} ms_hits;

static inline bool ms_hits_failed(const ms_hits *hits) {
    return hits->records.failed || hits->texts.failed;
}

/* For hits that have not been sorted. */
static inline const char *ms_hit_text(const ms_hits *hits, size_t index) {
    return hits->texts.bytes + MS_AT(&hits->records, index).offset;
}

/* `text` is terminated. */
static inline void ms_hits_add(ms_hits *hits, const char *text, size_t length, ms_hit hit) {
    hit.offset = hits->texts.length;
    ms_buffer_add(&hits->texts, text, length + 1);
    MS_PUSH(&hits->records, hit);
}

void ms_hits_empty(ms_hits *hits);
void ms_hits_free(ms_hits *hits);
void ms_hits_append(ms_hits *hits, const ms_hits *more);

/* Sorts by text and then by cost. Equal texts are then one pointer. */
ms_status ms_hits_sort(ms_context *context, ms_hits *hits);

#endif
