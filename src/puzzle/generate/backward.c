/* Draw a true equation, and then an undoing: what each of its cells showed before the matches were
 * moved. The result is a puzzle that has that equation as an answer.
 *
 * Two rejection steps make this uniform. Equations differ in how many undoings they have, so the
 * undoing is drawn from a range that is large enough for any equation, and the try fails if this
 * one has no undoing of that number. Then each pair of puzzle and answer is equally likely. A
 * puzzle with w answers would still come w times as often, so it is kept one time in w. */
#include "puzzle/generate/backward.h"

#include "notation/equation.h"
#include "puzzle/generate/sampler.h"
#include "puzzle/search/effort.h"

enum { MOST_CELLS = MS_CANDIDATE_SIZE - 1, COSTS = MS_MAX_MOVES + 1 };
enum { INNER_SIGN, LAST_SIGN, DIGIT, PLACES };

/* What a cell can have shown before it came to show one symbol. */
typedef struct {
    unsigned count;
    char symbols[MS_MOST_CHANGES];
    ms_cost costs[MS_MOST_CHANGES];
} origins;

struct ms_backward {
    const ms_checked_recipe *recipe;
    char sign;                             /* that the answer must have, or 0 */
    ms_checked_puzzle_rules keeping_cells; /* the rules, less the tricks that make or merge cells */
    origins from[PLACES][128];
    unsigned most[PLACES][COSTS][COSTS]; /* the most origins of any symbol, by cost */
    unsigned cells;                      /* in the longest equation; signs are numbered first */
    ms_u128 undoings[MOST_CELLS + 1][COSTS][COSTS]; /* by first cell and total cost */
    ms_u128 undoing_count;
    ms_equation_sampler sampler;
};

static void add_origins(ms_backward *plan, unsigned place, const char *symbols) {
    const ms_checked_puzzle_rules *rules = &plan->keeping_cells;
    for (; *symbols; symbols++) {
        ms_board_cell cells[3];
        const char model[] = {'1', *symbols, '1', '\0'};
        const ms_problem problem = ms_problem_of_symbols(rules, &ms_decimal_reader, model, cells);
        for (ms_form_set forms = ms_cell_choices(&problem, 1) & problem.usable; forms;) {
            const ms_form *form = &problem.alphabet->forms[ms_next_form(&forms)];
            const ms_cost cost = ms_cost_between(cells[1].shape, form->shape);
            origins *known = &plan->from[place][(unsigned char)form->text[0]];
            if (!ms_cost_within(cost, ms_action_cost(rules->action, rules->most)))
                continue;
            known->symbols[known->count] = *symbols;
            known->costs[known->count++] = cost;
            unsigned alike = 0, *most = &plan->most[place][cost.taken][cost.laid];
            for (unsigned i = 0; i < known->count; i++)
                alike += known->costs[i].taken == cost.taken && known->costs[i].laid == cost.laid;
            *most = MS_MAX(*most, alike);
        }
    }
}

static unsigned place_of(const ms_backward *plan, unsigned cell) {
    const unsigned terms = plan->recipe->asked.terms;
    return cell >= terms ? DIGIT : cell + 1 == terms ? LAST_SIGN : INNER_SIGN;
}

/* The undoings from a cell on that cost `left`, of which that cell costs `own`. */
static ms_u128 undoings_with(const ms_backward *plan, unsigned cell, ms_cost left, ms_cost own) {
    return plan->most[place_of(plan, cell)][own.taken][own.laid] *
           plan->undoings[cell + 1][left.taken - own.taken][left.laid - own.laid];
}

/* Steps through the costs within a limit, from {0, 0}. False after the last. */
static bool next_cost(ms_cost *cost, ms_cost limit) {
    if (cost->laid++ < limit.laid)
        return true;
    cost->laid = 0;
    return cost->taken++ < limit.taken;
}

static void count_undoings(ms_backward *plan) {
    const ms_checked_puzzle_rules *rules = &plan->keeping_cells;
    plan->undoings[plan->cells][0][0] = 1;
    for (unsigned cell = plan->cells; cell-- > 0;) {
        ms_cost left = {0, 0};
        do {
            ms_cost own = {0, 0};
            do
                plan->undoings[cell][left.taken][left.laid] += undoings_with(plan, cell, left, own);
            while (next_cost(&own, left));
        } while (next_cost(&left, ms_action_cost(rules->action, rules->most)));
    }
    for (unsigned k = rules->least; k <= rules->most; k++) {
        const ms_cost cost = ms_action_cost(rules->action, k);
        plan->undoing_count += plan->undoings[0][cost.taken][cost.laid];
    }
}

/* Adds every choice of an answer's signs that starts with these `count`, which cost at least
 * `spent`. */
static bool add_sign_choices(ms_backward *plan, char *signs, unsigned count, ms_cost spent) {
    const ms_checked_puzzle_rules *rules = &plan->keeping_cells;
    const bool has_equals = memchr(signs, '=', count);
    if (!ms_cost_within(spent, ms_action_cost(rules->action, rules->most)))
        return true;
    const bool has_sign = !plan->sign || memchr(signs, plan->sign, count);
    if (count == plan->recipe->asked.terms)
        return !has_equals || !has_sign || ms_sampler_add_signs(&plan->sampler, signs);
    for (const char *sign = MS_SIGN_SYMBOLS; *sign; sign++) {
        const origins *known = &plan->from[place_of(plan, count)][(unsigned char)*sign];
        if (known->count == 0 || (*sign == '=' && has_equals))
            continue;
        ms_cost least = known->costs[0];
        for (unsigned i = 1; i < known->count; i++)
            least = (ms_cost){MS_MIN(least.taken, known->costs[i].taken),
                              MS_MIN(least.laid, known->costs[i].laid)};
        signs[count] = *sign;
        if (!add_sign_choices(plan, signs, count + 1, ms_cost_sum(spent, least)))
            return false;
    }
    return true;
}

ms_backward *ms_backward_new(const ms_checked_recipe *recipe, char sign, bool *there_are_none) {
    ms_backward *plan = calloc(1, sizeof *plan);
    if (!plan)
        return NULL;
    plan->recipe = plan->sampler.recipe = recipe;
    plan->sign = sign;
    plan->keeping_cells = recipe->rules;
    plan->keeping_cells.tricks &= MS_CELL_KEEPING_TRICKS;
    ms_update_puzzle_rules(&plan->keeping_cells);
    plan->cells = recipe->asked.terms + (recipe->asked.terms + 1) * recipe->asked.most_digits;
    add_origins(plan, INNER_SIGN, recipe->signs);
    add_origins(plan, LAST_SIGN, "=");
    add_origins(plan, DIGIT, "0123456789");
    count_undoings(plan);
    if (!add_sign_choices(plan, (char[MS_MAX_TERMS]){0}, 0, (ms_cost){0, 0})) {
        ms_backward_free(plan);
        return NULL;
    }
    *there_are_none =
        !ms_backward_can_try(plan) && plan->keeping_cells.tricks == recipe->rules.tricks;
    return plan;
}

void ms_backward_free(ms_backward *plan) {
    if (!plan)
        return;
    ms_sampler_free(&plan->sampler);
    free(plan);
}

bool ms_backward_can_try(const ms_backward *plan) {
    return plan->sampler.families.count > 0 && plan->undoing_count > 0;
}

/* Gives a cell its origin number `choice` of that cost. */
static bool undo_cell(const origins *by_symbol, char *symbol, ms_cost cost, unsigned choice) {
    const origins *known = &by_symbol[(unsigned char)*symbol];
    for (unsigned i = 0; i < known->count; i++)
        if (known->costs[i].taken == cost.taken && known->costs[i].laid == cost.laid &&
            choice-- == 0) {
            *symbol = known->symbols[i];
            return true;
        }
    return false;
}

/* Applies undoing number `index` to a true equation. False if it has none of that number. */
static bool undo(const ms_backward *plan, ms_u128 index, char *text) {
    const ms_checked_puzzle_rules *rules = &plan->keeping_cells;
    const unsigned terms = plan->recipe->asked.terms;
    uint8_t places[MOST_CELLS] = {0};
    unsigned signs = 0, cells = terms;
    for (uint8_t place = 0; text[place]; place++) {
        const bool is_sign = ms_is_sign(text[place]);
        places[is_sign ? signs : cells] = place;
        signs += is_sign;
        cells += !is_sign;
    }
    ms_cost left = ms_action_cost(rules->action, rules->least);
    for (unsigned k = rules->least; index >= plan->undoings[0][left.taken][left.laid];) {
        index -= plan->undoings[0][left.taken][left.laid];
        left = ms_action_cost(rules->action, ++k);
    }
    for (unsigned cell = 0; cell < cells; cell++) {
        /* A digit's first undoing leaves it as it is, and is much the most common. */
        if (cell >= terms && index < plan->undoings[cell + 1][left.taken][left.laid])
            continue;
        ms_cost own = {0, 0};
        for (; index >= undoings_with(plan, cell, left, own); next_cost(&own, left))
            index -= undoings_with(plan, cell, left, own);
        const unsigned place = place_of(plan, cell),
                       choices = plan->most[place][own.taken][own.laid];
        assert(choices > 0);
        if (!undo_cell(plan->from[place], text + places[cell], own, (unsigned)(index % choices)))
            return false;
        index /= choices;
        left = ms_cost_less(left, own);
    }
    return left.taken == 0 && left.laid == 0; /* false if it needs more cells than the text has */
}

static bool has_recipes_form(const ms_checked_recipe *recipe, const char *text) {
    for (ms_operand number = {0}; ms_next_operand(text, &number);)
        if (!ms_is_numeral(recipe->reader,
                           (ms_text){text + number.start, number.end - number.start},
                           recipe->rules.tricks))
            return false;
    return !recipe->asked.matches ||
           recipe->asked.matches == ms_equation_matches(text, 10, &recipe->rules.glyphs);
}

/* Sets the solver's hits to the puzzle's answers, which may include some that take too few
 * matches. */
static ms_status find_answers(ms_context *context, const ms_backward *plan, ms_solver *solver,
                              const char *text) {
    const ms_checked_puzzle_rules *rules = &plan->keeping_cells;
    if (!solver->counts_steps && ms_sieve_reaches(&plan->recipe->sieve, rules->most)) {
        ms_sift(&plan->recipe->sieve, text, rules->most, MS_UNTIL_THE_END, &solver->hits);
        return MS_OK;
    }
    ms_board_cell cells[MS_CANDIDATE_SIZE];
    const ms_problem problem = ms_problem_of_symbols(rules, &ms_decimal_reader, text, cells);
    ms_start_search(solver, &problem, rules->least, rules->most, &solver->hits);
    MS_TRY(ms_search_completely(context, &solver->search));
    solver->steps += solver->search.steps;
    return MS_OK;
}

ms_status ms_backward_try(ms_context *context, const ms_backward *plan, ms_solver *solver,
                          uint64_t index, char *text, bool *exists) {
    const ms_checked_puzzle_rules *rules = &plan->keeping_cells;
    ms_random random =
        ms_random_stream(plan->recipe->asked.seed, index + 1); /* 0 is the shuffle's */
    *exists = ms_sample_true_equation(&plan->sampler, &random, text) &&
              undo(plan, ms_random_below(&random, plan->undoing_count), text) &&
              has_recipes_form(plan->recipe, text);
    if (!*exists)
        return MS_OK;
    MS_TRY(find_answers(context, plan, solver, text));
    if (ms_hits_failed(&solver->hits))
        return MS_FAIL_NO_MEMORY(context);
    size_t answers = 0;
    for (size_t i = 0; i < solver->hits.records.count; i++)
        answers += ms_action_matches(solver->hits.records.items[i].cost) >= rules->least &&
                   (!plan->sign || strchr(ms_hit_text(&solver->hits, i), plan->sign));
    assert(answers > 0);
    *exists = ms_random_below(&random, answers) == 0;
    return MS_OK;
}
