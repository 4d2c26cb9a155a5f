/* Packing and unpacking. Levels are not stored, since they follow from the texts. */
#include "puzzle/generate/packed.h"

#include "puzzle/level.h"

void ms_pack_solution(ms_buffer *bytes, const ms_solution *solution) {
    ms_buffer_add(bytes, solution->puzzle, strlen(solution->puzzle) + 1);
    for (size_t i = 0; i < solution->count; i++) {
        const ms_answer *answer = &solution->answers[i];
        assert(answer->matches > 0);
        ms_buffer_add_char(bytes, (char)answer->matches);
        ms_buffer_add(bytes, answer->text, strlen(answer->text) + 1);
    }
    ms_buffer_add_char(bytes, '\0');
}

ms_status ms_unpack_solution(ms_context *context, const char *packed, ms_answer_list *answers,
                             ms_solution *solution) {
    MS_EMPTY(answers);
    for (const char *text = packed; (text = ms_next_packed_answer(text));)
        MS_PUSH(answers, (ms_answer){text, (unsigned)text[-1]});
    if (answers->failed)
        return MS_FAIL_NO_MEMORY(context);
    *solution = (ms_solution){packed, answers->items, answers->count};
    solution->level = ms_set_levels(packed, answers->items, answers->count);
    return MS_OK;
}

size_t ms_packed_size(const char *packed) {
    const char *at = packed;
    do
        at = strchr(at, '\0') + 1;
    while (*at);
    return (size_t)(at + 1 - packed);
}
