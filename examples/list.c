/* Listing: the equations A+B=C with 14 matches, where a number may be 0. */
#include <stdlib.h>

#include <matchstick.h>

int main(void) {
    const ms_rules rules = {.pattern = "A+B=C", .allow_zero = true};
    const ms_list_options options = {.sort = true};
    ms_context *context = ms_context_new();
    if (!context)
        return EXIT_FAILURE;
    ms_game *game = NULL;
    ms_status status = ms_game_new(context, &rules, &game);
    if (status == MS_OK)
        status = ms_list(context, game, 14, &options, ms_file_sink(stdout));
    if (status != MS_OK)
        fprintf(stderr, "%s\n", ms_context_message(context));
    ms_game_free(game);
    ms_context_free(context);
    return status == MS_OK ? EXIT_SUCCESS : EXIT_FAILURE;
}
