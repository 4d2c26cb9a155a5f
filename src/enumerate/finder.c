/* The smallest and the largest: their limits, and the choice between the two searches. */
#include <stdlib.h>

#include "enumerate/champions.h"
#include "enumerate/lone.h"
#include "notation/equation.h"

struct ms_finder {
    const ms_game *game;
    ms_lone_search lone;
    ms_champions *champions;
    unsigned last; /* the most matches that the champions serve */
};

static bool is_lone_letter(const ms_game *game) {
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
    (*finder)->lone.rules = &game->rules;
    (*finder)->lone.direction = extreme == MS_EXTREME_LARGEST ? MS_UPWARDS : MS_DOWNWARDS;
    return MS_OK;
}

void ms_finder_free(ms_finder *finder) {
    if (!finder)
        return;
    ms_tails_clear(&finder->lone.tails);
    ms_champions_free(finder->champions);
    free(finder);
}

ms_status ms_finder_check(ms_context *context, const ms_finder *finder, uint64_t n,
                          uint64_t multiple_of) {
    if (multiple_of > 0 && !is_lone_letter(finder->game))
        return MS_ERROR(context, MS_REASON_CONFLICT, "extreme.multiple");
    if (n > MS_MAX_LIST_N && !is_lone_letter(finder->game))
        return MS_ERROR(context, MS_TOO_LARGE, "extreme.too-far");
    if (n > MS_MAX_LONE_N)
        return MS_ERROR(context, MS_TOO_LARGE, "extreme.too-far");
    if (n > 0 && multiple_of > MS_MAX_RESIDUE_WORK / n)
        return MS_ERROR(context, MS_TOO_LARGE, "extreme.too-much-work");
    return MS_OK;
}

static ms_status find_equation(ms_context *context, ms_finder *finder, unsigned n,
                               ms_buffer *text) {
    if (!finder->champions || n > finder->last) {
        ms_champions_free(finder->champions);
        /* Leave room, or a rising run of n would start afresh every time. */
        finder->last = MS_MIN(MS_MAX(n, 2 * finder->last), MS_MAX_LIST_N);
        MS_TRY(ms_champions_new(context, finder->game, finder->lone.direction, finder->last,
                                &finder->champions));
    }
    const ms_status status = ms_add_champion(context, finder->champions, n, text);
    if (status != MS_OK) {
        ms_champions_free(finder->champions);
        finder->champions = NULL;
    }
    return status;
}

ms_status ms_find_extreme(ms_context *context, ms_finder *finder, uint64_t n, uint64_t multiple_of,
                          ms_equation *equation) {
    MS_TRY(ms_finder_check(context, finder, n, multiple_of));
    const ms_checked_rules *rules = &finder->game->rules;
    ms_buffer text = ms_equation_buffer(equation);
    const ms_status status = is_lone_letter(finder->game)
                                 ? ms_find_lone_number(context, &finder->lone, (uint32_t)n,
                                                       MS_MAX(multiple_of, 1), &text)
                                 : find_equation(context, finder, (unsigned)n, &text);
    text.length = status == MS_OK && !text.failed ? text.length : 0;
    ms_equation_adopt(equation, text, rules->pattern.base);
    MS_TRY(status);
    if (text.failed)
        return MS_FAIL_NO_MEMORY(context);
    if (text.length == 0)
        return MS_ERROR(context, MS_REASON_NO_EQUATION, "extreme.none",
                        multiple_of > 1                ? "such multiple"
                        : is_lone_letter(finder->game) ? "number"
                                                       : "equation",
                        MS_VALUE("%s%u match%s", rules->at_most ? "at most " : "", (unsigned)n,
                                 n == 1 ? "" : "es"));
    equation->matches = rules->at_most ? ms_price_symbols(rules, equation->text) : n;
    equation->is_true = true;
    return MS_OK;
}
