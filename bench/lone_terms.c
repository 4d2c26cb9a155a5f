/* Asks the library for far terms one at a time, and prints them. Each has a new n and a new
 * modulus, so that no call gains from the one before. It builds against release 1.0 too.
 *
 *     lone_terms COUNT */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "matchstick.h"

int main(int argc, char **argv) {
    ms_context *context = ms_context_new();
    ms_game *game = NULL;
    ms_status status = argc == 2 && context ? ms_game_new(context, NULL, &game) : MS_INVALID;
    for (uint64_t i = status == MS_OK ? strtoull(argv[1], NULL, 10) : 0; i > 0 && status == MS_OK;
         i--) {
        const uint64_t n = UINT64_C(1000000000000000000) - i * UINT64_C(2654435761987);
        uint64_t residue = 0;
        status = ms_count_mod(context, game, MS_METHOD_AUTO, n, 1000000007 + i, &residue);
        printf("%" PRIu64 "\n", residue);
    }
    ms_game_free(game);
    ms_context_free(context);
    return status == MS_OK ? EXIT_SUCCESS : 2;
}
