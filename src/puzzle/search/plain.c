/* The plain walk: from the left, every form that the budget can pay for, in every cell and gap. It
 * turns back only where the text can no longer be well written. The property tests hold the column
 * walk against it. */
#include "notation/evaluate.h"
#include "puzzle/grammar.h"
#include "puzzle/search/search.h"

typedef struct {
    ms_cost spent;
    unsigned cell, length;
    bool after_emptied; /* a new cell here could as well stand before the emptied one */
    bool has_equals;

    /* A running total spares the evaluator nearly every false sum. */
    bool is_not_a_sum, counts_against;
    ms_numeral numeral; /* the one being written */
    uint32_t total;     /* of those before it, all moved to the left; modulo 2^32 */
} position;

static void walk(ms_search *search, const position *at);

static uint32_t total_with_numeral(const position *at) {
    return at->counts_against ? at->total - at->numeral.value : at->total + at->numeral.value;
}

static void write_sign(position *at, char sign) {
    at->total = total_with_numeral(at);
    at->numeral = (ms_numeral){0};
    at->is_not_a_sum |= sign == '*' || sign == '/' || (sign == '=' && at->has_equals);
    at->has_equals |= sign == '=';
    at->counts_against = (sign == '-') != at->has_equals;
}

/* False if that makes the current numeral invalid. */
static inline bool write_symbol(const ms_problem *problem, position *at, char symbol) {
    if (!ms_is_sign(symbol))
        return problem->reader->extend(&at->numeral, symbol, problem->tricks);
    write_sign(at, symbol);
    return true;
}

static bool may_balance(bool is_not_a_sum, uint32_t total) {
    return is_not_a_sum || total == 0;
}

static void confirm(ms_search *search, unsigned length, ms_cost spent) {
    const ms_problem *problem = &search->problem;
    search->text[length] = '\0';
    search->length = length;
    if (ms_cost_set_has(&search->wanted, spent) && ms_is_well_written(problem, search->text) &&
        ms_is_true(search->text, problem->reader->base))
        ms_search_hit(search, spent);
}

static ms_tail measure_tail(const ms_problem *problem, unsigned cell, bool has_equals) {
    position at = {.has_equals = has_equals};
    for (; cell < problem->cell_count; cell++)
        if (!write_symbol(problem, &at, problem->symbols[cell]))
            return (ms_tail){MS_TAIL_INVALID};
    return (ms_tail){!at.has_equals    ? MS_TAIL_INVALID
                     : at.is_not_a_sum ? MS_TAIL_NOT_A_SUM
                                       : MS_TAIL_SUM,
                     total_with_numeral(&at)};
}

/* With every match spent, the other cells stay as they are. Only the current numeral has to be read
 * to its end, since the sum of what follows it is cached. */
static void finish_unchanged(ms_search *search, position *at) {
    const ms_problem *problem = &search->problem;
    const char *rest = problem->symbols + at->cell;
    unsigned cell = at->cell;
    search->steps++;
    for (; cell < problem->cell_count && !ms_is_sign(problem->symbols[cell]); cell++)
        if (!write_symbol(problem, at, problem->symbols[cell]))
            return;
    if (at->numeral.length == 0 &&
        !(*rest == '-' && problem->opening && ms_opens_side(search->text, at->length)))
        return;
    ms_tail *tail = &search->tails[cell][at->has_equals];
    if (tail->kind == MS_TAIL_UNKNOWN)
        *tail = measure_tail(problem, cell, at->has_equals);
    if (tail->kind == MS_TAIL_INVALID ||
        !may_balance(at->is_not_a_sum || tail->kind == MS_TAIL_NOT_A_SUM,
                     total_with_numeral(at) + tail->total))
        return;
    memcpy(search->text + at->length, rest, problem->cell_count - at->cell);
    confirm(search, at->length + problem->cell_count - at->cell, at->spent);
}

static void try_forms(ms_search *search, const position *at, bool is_new, ms_form_set choices) {
    const ms_problem *problem = &search->problem;
    const ms_cell_changes *changes =
        is_new ? &search->table->from_nothing : search->cells[at->cell].changes;
    for (choices &= ms_affordable_forms(changes, at->spent, search->budget); choices;) {
        const unsigned index = ms_next_form(&choices);
        const ms_form *form = &problem->alphabet->forms[index];
        position next = *at;
        bool is_sound = true;
        for (unsigned i = 0; is_sound && i < form->length; i++)
            is_sound = write_symbol(problem, &next, search->text[next.length++] = form->text[i]);
        if (!is_sound)
            continue;
        next.cell += !is_new;
        next.after_emptied = form->length == 0;
        next.spent = ms_cost_sum(at->spent, changes->costs[index]);
        if (ms_cost_within(search->budget, next.spent) && !problem->has_odd_cells)
            finish_unchanged(search, &next);
        else
            walk(search, &next);
    }
}

static void walk(ms_search *search, const position *at) {
    const ms_problem *problem = &search->problem;
    const double weight = search->weight;
    ms_form_set fitting = ms_forms_after(problem, search->text, at->length);
    if (at->has_equals && !(problem->rules->twists & MS_TWIST_CHAINS))
        fitting &= ~problem->alphabet->starting_with['='];
    const ms_form_set new_cells =
        at->after_emptied || at->spent.laid == search->budget.laid
            ? 0
            : ms_gap_choices(problem, at->cell, ms_opens_side(search->text, at->length));
    if (new_cells &&
        ms_search_enters(search, (ms_search_node){ms_plain_depth(at->cell) - 1, at->spent}))
        try_forms(search, at, true, new_cells & fitting);
    search->weight = weight;
    if (!ms_search_enters(search, (ms_search_node){ms_plain_depth(at->cell), at->spent}))
        return;
    if (at->cell < problem->cell_count)
        try_forms(search, at, false, search->cells[at->cell].choices & fitting);
    else if (at->numeral.length > 0 && may_balance(at->is_not_a_sum, total_with_numeral(at)))
        confirm(search, at->length, at->spent);
    search->weight = weight;
}

void ms_walk_plainly(ms_search *search) {
    memset(search->tails, 0, (search->problem.cell_count + 1) * sizeof *search->tails);
    walk(search, &(position){0});
}
