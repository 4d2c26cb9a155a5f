/* Counting: one exact count, then a batch of far ones. */
#include <inttypes.h>
#include <stdlib.h>

#include <matchstick.h>

static ms_status count(ms_context *context, ms_game *game) {
    mpz_t exact;
    mpz_init(exact);
    ms_status status = ms_count(context, game, MS_METHOD_AUTO, 147, exact);
    if (status == MS_OK)
        gmp_printf("%Zd\n", exact);
    mpz_clear(exact);

    const ms_query queries[] = {{.n = 1000000000000000000, .modulus = 1000000007},
                                {.n = 1000000000000000000, .modulus = 2000000000}};
    uint64_t counts[2];
    if (status == MS_OK)
        status = ms_count_batch(context, game, MS_METHOD_AUTO, queries, 2, counts);
    if (status == MS_OK)
        printf("%" PRIu64 " %" PRIu64 "\n", counts[0], counts[1]);
    return status;
}

int main(void) {
    ms_context *context = ms_context_new();
    ms_game *game = NULL;
    const bool done =
        context && ms_game_new(context, NULL, &game) == MS_OK && count(context, game) == MS_OK;
    if (!done)
        fprintf(stderr, "%s\n", context ? ms_context_message(context) : "out of memory");
    ms_game_free(game);
    ms_context_free(context);
    return done ? EXIT_SUCCESS : EXIT_FAILURE;
}
