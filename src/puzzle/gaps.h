/* How many digits must change to make a false sum true, at the least.
 *
 * Its sides differ by some gap, and changing a digit adds one signed digit times a power of ten to
 * that. So 495 = 500 - 5 needs two changes, and 455 needs three. */
#ifndef MS_PUZZLE_GAPS_H
#define MS_PUZZLE_GAPS_H

#include "base/context.h"

enum { MS_GAP_CHUNK = 10000, MS_LARGEST_GAP = MS_GAP_CHUNK * MS_GAP_CHUNK - 1 };

typedef struct {
    uint8_t fewest[MS_GAP_CHUNK + 1];
} ms_gap_table;

void ms_gap_table_init(ms_gap_table *table);

/* For a gap of at most MS_LARGEST_GAP, either way. Its low half is closed downwards or upwards. */
static inline unsigned ms_fewest_changes(const ms_gap_table *table, int32_t gap) {
    const uint8_t *fewest = table->fewest;
    const uint32_t size = (uint32_t)(gap < 0 ? -gap : gap);
    if (size <= MS_GAP_CHUNK)
        return fewest[size];
    const uint32_t high = size / MS_GAP_CHUNK, low = size % MS_GAP_CHUNK;
    return (unsigned)MS_MIN(fewest[high] + fewest[low],
                            fewest[high + 1] + fewest[MS_GAP_CHUNK - low]);
}

#endif
