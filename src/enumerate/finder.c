/* Finding the smallest or the largest: the limits, and the choice between the search for a single
 * number and that for an equation. */
#include <stdlib.h>

#include "enumerate/best_equation.h"
#include "enumerate/best_number.h"
#include "notation/equation.h"

struct ms_finder {
    const ms_game *game;
    ms_number_search number;
    ms_equation_search *equations;
    unsigned last; /* the most matches that `equations` serves */
};

static bool is_one_letter(const ms_game *game) {
    return game->rules.pattern.text[1] == '\0';
}

ms_status ms_finder_new(ms_context *context, const ms_game *game, ms_extreme extreme,
                        ms_finder **finder) {
    *finder = NULL;
    if ((unsigned)extreme > MS_EXTREME_LARGEST)
        return MS_ERROR(context, MS_INVALID, "misuse.number", "extreme", MS_NUMBER(extreme));
    *finder = calloc(1, sizeof **finder);
    if (!*finder)
        return MS_FAIL_NO_MEMORY(context);
    (*finder)->game = game;
    (*finder)->number.rules = &game->rules;
    (*finder)->number.direction = extreme == MS_EXTREME_LARGEST ? MS_UPWARDS : MS_DOWNWARDS;
    return MS_OK;
}

void ms_finder_free(ms_finder *finder) {
    if (!finder)
        return;
    ms_tails_clear(&finder->number.tails);
    ms_equation_search_free(finder->equations);
    free(finder);
}

ms_status ms_finder_check(ms_context *context, const ms_finder *finder, uint64_t n,
                          uint64_t multiple_of) {
    if (multiple_of > 0 && !is_one_letter(finder->game))
        return MS_ERROR(context, MS_REASON_CONFLICT, "extreme.multiple");
    if (n > (is_one_letter(finder->game) ? MS_MAX_LONE_N : MS_MAX_LIST_N))
        return MS_ERROR(context, MS_TOO_LARGE, "extreme.too-far");
    if (n > 0 && multiple_of > MS_MAX_RESIDUE_WORK / n)
        return MS_ERROR(context, MS_TOO_LARGE, "extreme.too-much-work");
    return MS_OK;
}

static ms_status find_equation(ms_context *context, ms_finder *finder, unsigned n,
                               ms_buffer *text) {
    ms_status status = MS_OK;
    if (!finder->equations || n > finder->last) {
        ms_equation_search_free(finder->equations);
        /* Leave room, or a rising run of n would start afresh every time. */
        finder->last = MS_MIN(MS_MAX(n, 2 * finder->last), MS_MAX_LIST_N);
        status = ms_equation_search_new(context, finder->game, finder->number.direction,
                                        finder->last, &finder->equations);
    }
    if (status == MS_OK)
        status = ms_add_best_equation(context, finder->equations, n, text);
    if (status != MS_OK) {
        ms_equation_search_free(finder->equations);
        finder->equations = NULL;
    }
    return status;
}

ms_status ms_find_extreme(ms_context *context, ms_finder *finder, uint64_t n, uint64_t multiple_of,
                          ms_equation *equation) {
    MS_TRY(ms_finder_check(context, finder, n, multiple_of));
    const ms_checked_rules *rules = &finder->game->rules;
    ms_buffer text = ms_equation_buffer(equation);
    const ms_status status = is_one_letter(finder->game)
                                 ? ms_add_best_number(context, &finder->number, (uint32_t)n,
                                                      MS_MAX(multiple_of, 1), &text)
                                 : find_equation(context, finder, (unsigned)n, &text);
    text.length = status == MS_OK && !text.failed ? text.length : 0;
    ms_equation_adopt(equation, text, rules->pattern.base);
    MS_TRY(status);
    if (text.failed)
        return MS_FAIL_NO_MEMORY(context);
    if (text.length == 0)
        return MS_ERROR(context, MS_REASON_NO_EQUATION,
                        rules->at_most ? "extreme.none-up-to" : "extreme.none", MS_NUMBER(n));
    equation->matches = rules->at_most ? ms_price_symbols(rules, equation->text) : n;
    equation->is_true = true;
    return MS_OK;
}
