/* A last digit other than 0 takes one change, which rounds the rest down or up. */
#include "puzzle/gaps.h"

#include <string.h>

void ms_gap_table_init(ms_gap_table *table) {
    uint8_t *fewest = table->fewest;
    fewest[0] = 0;
    memset(fewest + 1, 1, 10);
    for (size_t tens = 1; tens < MS_GAP_CHUNK / 10; tens++) {
        memset(fewest + 10 * tens + 1, 1 + MS_MIN(fewest[tens], fewest[tens + 1]), 9);
        fewest[10 * tens + 10] = fewest[tens + 1];
    }
}
