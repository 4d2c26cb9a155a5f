/* Any text as a pattern: a game that is accepted must be able to draw a sample, or have none. */
#include "fuzz/harness.h"

/* The first byte picks the base and zero, and a glyph may follow a line break. */
ms_status fuzz(ms_context *context, ms_text text) {
    if (text.length == 0)
        return MS_OK;
    const unsigned settings = (unsigned char)text.bytes[0];
    char *pattern = strdup(text.bytes + 1), *glyph = pattern;
    ms_settings given = {MS_TOPICS_COUNTING,
                         .game = {strsep(&glyph, "\n"), 2 + settings % 15, settings >= 128}};
    ms_game *game = NULL;
    ms_status status = glyph ? ms_settings_set(context, &given, "glyph", glyph) : MS_OK;
    status = status == MS_OK ? ms_game_new(context, &given.game, &game) : status;
    if (status == MS_OK)
        require(ms_sample(context, game, 60, 1, 1, MS_FORMAT_TEXT, ms_file_sink(stdout)) <= MS_NO);
    ms_game_free(game);
    ms_settings_clear(&given);
    free(pattern);
    return status;
}
