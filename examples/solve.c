/* Solving: every answer in one or two moves, to the puzzle given or to 9+9=2. */
#include <stdlib.h>

#include <matchstick.h>

int main(int argc, char **argv) {
    ms_context *context = ms_context_new();
    ms_solver *solver = NULL;
    ms_solution solution = {0};
    if (!context)
        return EXIT_FAILURE;
    if (ms_solver_new(context, &(ms_puzzle_rules){.least = 1, .most = 2}, &solver) != MS_OK ||
        ms_solve(context, solver, argc > 1 ? argv[1] : "9+9=2", &solution) != MS_OK)
        fprintf(stderr, "%s\n", ms_context_message(context));
    for (size_t i = 0; i < solution.count; i++)
        printf("%s in %u\n", solution.answers[i].text, solution.answers[i].matches);
    ms_solver_free(solver);
    ms_context_free(context);
    return solution.count > 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
