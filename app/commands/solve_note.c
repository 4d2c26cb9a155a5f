/* The note names rules as the options that would set them. */
#include "commands/solve.h"
#include "io/output.h"

static void add_failed_action(ms_buffer *line, const ms_puzzle_rules *rules) {
    static const char *const verbs[] = {"moving", "adding", "removing"};
    ms_buffer_printf(line, "no %s by %s %u", rules->goal == MS_GOAL_TRUE ? "answer" : "number",
                     verbs[rules->action], rules->least);
    if (rules->least < rules->most)
        ms_buffer_printf(line, " to %u", rules->most);
    ms_buffer_add_string(line, rules->most != 1 ? " matches " : " match ");
}

static void add_rules(ms_buffer *line, const ms_puzzle_rules *rules) {
    ms_buffer_add_string(line, rules->signs ? "(signs:" : "(");
    for (const char *sign = rules->signs; sign && *sign; sign++)
        ms_buffer_printf(line, " %c", *sign);
    if (rules->signs)
        ms_buffer_printf(line, " %s; ",
                         rules->fixed_signs    ? "=, all fixed"
                         : rules->fixed_equals ? "and a fixed ="
                                               : "=");
    ms_buffer_add_string(line, rules->tricks ? "tricks: " : "tricks: none)");
    for (unsigned left = rules->tricks; left; left &= left - 1)
        ms_buffer_printf(line, "%s%s", ms_trick_name(left & -left), left & (left - 1) ? "," : ")");
}

/* Tricks and twists, as bits. */
static void add_options(ms_context *context, ms_buffer *line, const char *before,
                        unsigned options) {
    const ms_puzzle_rules rules = {.tricks = options & ~(unsigned)MS_ALL_TWISTS, .twists = options};
    ms_buffer_add_string(line, before);
    line->failed |= ms_write_settings(context, &(ms_settings){MS_TOPICS_TASK, .puzzle = rules},
                                      ms_buffer_sink(line)) != MS_OK;
}

/* Each of the options would do alone. */
static void add_choices(ms_context *context, ms_buffer *line, const char *opening,
                        unsigned options) {
    for (const char *before = opening; options; options &= options - 1) {
        add_options(context, line, before, options & -options);
        const unsigned rest = options & (options - 1);
        before = rest & (rest - 1) ? ", " : " or ";
    }
}

ms_status note_outcome(ms_context *context, ms_solver *solver, const ms_solution *solution) {
    ms_puzzle_rules rules;
    unsigned hint = 0, further = 0;
    if (solution->count == 0)
        MS_TRY(ms_hint(context, solver, solution->puzzle, &hint));
    if (!hint)
        MS_TRY(ms_further_options(context, solver, solution, &further));
    MS_TRY(ms_solver_rules(context, solver, solution->puzzle, &rules));
    ms_buffer line = {0};
    if (solution->count > 0) {
        const unsigned moves = solution->answers[0].matches;
        ms_buffer_printf(&line, "solved in %u move%s ", moves, moves == 1 ? "" : "s");
    } else {
        add_failed_action(&line, &rules);
    }
    add_rules(&line, &rules);
    if (solution->count == 0 && rules.goal == MS_GOAL_TRUE &&
        !strpbrk(solution->puzzle + 1, "+-*/="))
        ms_buffer_add_string(&line, "; for one number, ask for --largest or --smallest");
    else if (hint)
        add_options(context, &line, "; there is one with ", hint);
    else
        add_choices(context, &line, solution->count > 0 ? "; more with " : "; there is one with ",
                    further);
    if (ms_buffer_string(&line))
        note("%s", line.bytes);
    ms_buffer_free(&line);
    return MS_OK;
}
