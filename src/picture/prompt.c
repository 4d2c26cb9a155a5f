/* A puzzle for a reader who sees no picture. It has a worksheet's sentences, and adds what a sheet
 * shows by drawing or leaves to common sense. */
#include "picture/sheet/wording.h"
#include "puzzle/solver.h"

static void say_shapes(ms_buffer *text, ms_phrasebook *book, const ms_problem *problem,
                       const ms_puzzle_traits *traits) {
    const bool is_roman = problem->reader == &ms_roman_reader;
    ms_say_if(text, book, is_roman ? "roman-slots" : "digit-slots", true);
    ms_say_if(text, book, "sign-slots", traits->has_equations && !is_roman);
    ms_say_if(text, book, "raw-cell", strchr(problem->text, '[') != NULL);
    ms_say_if(text, book, "shapes", true);
    const ms_legend legend = ms_legend_for(problem->rules, traits);
    for (size_t i = 0; i < legend.count; i++) {
        ms_buffer_printf(text, "%s %.*s [", i > 0 ? "," : "", legend.forms[i]->length,
                         legend.forms[i]->text);
        ms_add_slot_letters(text, legend.forms[i]->shape);
        ms_buffer_add_char(text, ']');
    }
}

static void say_limits(ms_buffer *text, ms_phrasebook *book, const ms_problem *problem,
                       const ms_puzzle_rules *task) {
    const bool is_equation = task->goal == MS_GOAL_TRUE;
    const bool is_roman = problem->reader == &ms_roman_reader;
    ms_say_if(text, book, "fixed-cells", !is_roman);
    ms_say_if(text, book, "one-equals", is_equation && !(task->twists & MS_TWIST_CHAINS));
    ms_say_if(text, book, "products", is_equation && (problem->signs & MS_PRODUCT_SIGNS));
    ms_say_if(text, book, "no-leading-zero",
              !is_roman && !(problem->tricks & MS_TRICK_LEADING_ZEROS));
    ms_say_if(text, book, "no-minus", !(problem->tricks & MS_TRICK_NEGATIVE));
    ms_say_if(text, book, "no-fewer", is_equation && task->least > 0);
}

ms_status ms_write_prompt(ms_context *context, ms_solver *solver, const ms_solution *solution,
                          const char *language, ms_sink sink) {
    ms_phrasebook book;
    ms_problem problem;
    MS_TRY(ms_open_phrasebook(context, language, &book));
    book.catalogues[0] = ms_catalogue_in(ms_prompt_catalogues, book.language);
    if (!solution->puzzle)
        return MS_ERROR(context, MS_INVALID, "misuse.record");
    MS_TRY(ms_pose(context, &solver->rules, solution->puzzle, &solver->other_board, &problem));
    const ms_puzzle_rules task = ms_task_of(&solver->rules, solution);
    ms_puzzle_traits traits = ms_no_traits();
    ms_add_traits(&traits, &problem);

    ms_buffer text = {0};
    ms_say_if(&text, &book, "puzzle", true);
    ms_buffer_printf(&text, " %s", problem.text);
    ms_buffer_add_string(&text, "\n\n");
    ms_say_if(&text, &book, "turn", task.twists & MS_TWIST_UPSIDE_DOWN);
    ms_say_task(&text, &book, &task);
    ms_say_if(&text, &book, "make-true", traits.has_equations);
    ms_buffer_add_string(&text, "\n\n");
    say_shapes(&text, &book, &problem, &traits);
    ms_buffer_add_string(&text, "\n\n");
    say_limits(&text, &book, &problem, &task);
    ms_say_rules(&text, &book, &task, &traits);
    ms_buffer_add_string(&text, "\n\n");
    ms_say_if(&text, &book, traits.has_equations ? "give-equation" : "give-number", true);
    return ms_buffer_send(context, MS_OK, &text, sink);
}
