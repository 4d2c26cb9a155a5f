/* Puzzles are false and answers are true, so one set of plain texts holds both. */
#include "puzzle/generate/history.h"

#include "base/string_set.h"
#include "notation/board.h"

struct ms_history {
    ms_string_set equations;
    ms_board board; /* to read them on */
};

ms_status ms_history_new(ms_context *context, ms_history **history) {
    *history = calloc(1, sizeof **history);
    return *history ? MS_OK : MS_FAIL_NO_MEMORY(context);
}

void ms_history_free(ms_history *history) {
    if (!history)
        return;
    ms_string_set_free(&history->equations);
    ms_board_free(&history->board);
    free(history);
}

ms_status ms_history_add(ms_context *context, ms_history *history, const char *equation) {
    const ms_status read = ms_read_board(context, equation, 10, &(ms_glyphs){0}, &history->board);
    MS_TRY(ms_drop_base_advice(context, read, equation));
    return ms_string_set_add(context, &history->equations, history->board.symbols.bytes);
}

ms_status ms_history_add_solution(ms_context *context, ms_history *history,
                                  const ms_solution *solution) {
    if (solution->puzzle)
        MS_TRY(ms_history_add(context, history, solution->puzzle));
    for (size_t i = 0; i < solution->count; i++)
        MS_TRY(ms_history_add(context, history, solution->answers[i].text));
    return MS_OK;
}

ms_status ms_history_add_history(ms_context *context, ms_history *history,
                                 const ms_history *other) {
    const ms_buffer *strings = &other->equations.strings;
    for (size_t at = 0; at < strings->length; at += strlen(strings->bytes + at) + 1)
        MS_TRY(ms_string_set_add(context, &history->equations, strings->bytes + at));
    return MS_OK;
}

size_t ms_history_size(const ms_history *history) {
    return history ? history->equations.count : 0;
}

bool ms_history_meets(const ms_history *history, const ms_solution *solution) {
    if (!history)
        return false;
    for (size_t i = 0; i < solution->count; i++)
        if (ms_string_set_has(&history->equations, solution->answers[i].text))
            return true;
    return ms_string_set_has(&history->equations, solution->puzzle);
}
