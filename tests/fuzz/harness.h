/* Each target defines fuzz(). Besides the sanitizers' findings, a refusal must be one line. */
#ifndef TESTS_FUZZ_HARNESS_H
#define TESTS_FUZZ_HARNESS_H

#include <stdlib.h>

#include "base/text.h"

/* The text has a terminator after it. */
ms_status fuzz(ms_context *context, ms_text text);

/* Makes the text the process's standard input. */
void feed_standard_input(ms_text text);

static inline void require(bool holds) {
    if (!holds)
        abort();
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

#endif
