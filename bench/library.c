/* Times each library call, on a small and a large input, as rows of bench/run's table. The costs in
 * src/count/choice.c are fitted to the rows that compare the methods. */
#include "matchstick.h"
#include "timing.h"

enum { RUNS = 5, QUERIES = 10000 };

typedef struct {
    ms_context *context;
    ms_rules rules;
    ms_method method;
    uint64_t n, modulus;
    const char *puzzle;
    ms_game *game;
    ms_solver *solver;
} job;

typedef ms_status call_fn(job *work);

static bool discard(void *user, const char *bytes, size_t length) {
    (void)user, (void)bytes, (void)length;
    return true;
}

static const ms_sink NOWHERE = {discard, NULL};

static ms_status count(job *work) {
    uint64_t residue = 0;
    if (work->modulus)
        return ms_count_mod(work->context, work->game, work->method, work->n, work->modulus,
                            &residue);
    mpz_t exact;
    mpz_init(exact);
    const ms_status status = ms_count(work->context, work->game, work->method, work->n, exact);
    mpz_clear(exact);
    return status;
}

static ms_status count_from_nothing(job *work) {
    job fresh = *work;
    ms_status status = ms_game_new(work->context, &work->rules, &fresh.game);
    status = status == MS_OK ? count(&fresh) : status;
    ms_game_free(fresh.game);
    return status;
}

static ms_status count_batch(job *work) {
    static ms_query queries[QUERIES];
    static uint64_t counts[QUERIES];
    for (uint64_t i = 0; i < QUERIES; i++)
        queries[i] = (ms_query){work->n - i % 100, work->modulus + i, NULL};
    return ms_count_batch(work->context, work->game, work->method, queries, QUERIES, counts);
}

static ms_status count_range(job *work) {
    mpz_t first, last;
    mpz_init(first);
    mpz_init_set_ui(last, work->n);
    const ms_status status = ms_count_range(work->context, work->game, work->method, first, last,
                                            work->modulus, MS_FORMAT_TEXT, NOWHERE);
    mpz_clears(first, last, NULL);
    return status;
}

static ms_status list(job *work) {
    return ms_list(work->context, work->game, (unsigned)work->n, NULL, NOWHERE);
}

static ms_status sample(job *work) {
    return ms_sample(work->context, work->game, (unsigned)work->n, 1, 1, MS_FORMAT_TEXT, NOWHERE);
}

static ms_status rank(job *work) {
    mpz_t place;
    mpz_init(place);
    const ms_status status = ms_rank(work->context, work->game, work->puzzle, place);
    mpz_clear(place);
    return status;
}

static ms_status check(job *work) {
    uint64_t matches = 0;
    return ms_check(work->context, work->puzzle, 10, NULL, &matches);
}

static ms_status solve(job *work) {
    ms_solution solution;
    return ms_solve(work->context, work->solver, work->puzzle, &solution);
}

static ms_status grade(job *work) {
    ms_verdict verdict = MS_VERDICT_FALSE;
    return ms_grade(work->context, work->solver, work->puzzle, "8-4=4", &verdict);
}

static ms_status generate(job *work) {
    return ms_generate(work->context, NULL, &(ms_recipe){.count = work->n, .most_digits = 3},
                       MS_FORMAT_TEXT, NOWHERE);
}

static void report(const char *label, call_fn *call, job work) {
    work.context = ms_context_new();
    ms_status status = ms_game_new(work.context, &work.rules, &work.game);
    status = status == MS_OK ? ms_solver_new(work.context, NULL, &work.solver) : status;
    double seconds[RUNS] = {0};
    for (int run = 0; run < RUNS; run++) {
        const double start = seconds_now();
        for (int calls = 1; status <= MS_NO && seconds_now() - start < 0.02; calls++) {
            status = call(&work);
            seconds[run] = (seconds_now() - start) / calls;
        }
    }
    if (status > MS_NO) {
        fprintf(stderr, "%s: %s\n", label, ms_context_message(work.context));
        exit(EXIT_FAILURE);
    }
    const double time = median(seconds, RUNS);
    printf(time < 1e-3 ? "| %s | %.3g µs | | | |\n" : "| %s | %.3g ms | | | |\n", label,
           time * (time < 1e-3 ? 1e6 : 1e3));
    ms_solver_free(work.solver);
    ms_game_free(work.game);
    ms_context_free(work.context);
}

static void compare_methods(const char *pattern, uint64_t n, uint64_t modulus) {
    for (ms_method method = 0; ms_method_name(method); method++) {
        char label[128];
        snprintf(label, sizeof label, "new game, %s, n = %lu%s, by %s", pattern ? pattern : "A-B=C",
                 (unsigned long)n, modulus ? " mod m" : "", ms_method_name(method));
        if (method != MS_METHOD_BORROW || !pattern)
            report(
                label, count_from_nothing,
                (job){.rules = {.pattern = pattern}, .method = method, .n = n, .modulus = modulus});
    }
}

int main(int argc, char **argv) {
    const uint64_t m = 1000000007, far = 1000000000000000000;
    if (argc > 2) { /* library PATTERN N [M] */
        compare_methods(argv[1], strtoul(argv[2], NULL, 10),
                        argc > 3 ? strtoul(argv[3], NULL, 10) : 0);
        return 0;
    }
    compare_methods(NULL, 5000, 0);
    report("`ms_count_mod`, n = 400", count, (job){.n = 400, .modulus = m});
    report("`ms_count_mod`, n = 10^18", count, (job){.n = far, .modulus = m});
    report("`ms_count_batch`, 10^4 near 400", count_batch, (job){.n = 400, .modulus = m});
    report("`ms_count_batch`, 10^4 near 10^18", count_batch, (job){.n = far, .modulus = m});
    report("`ms_count`, n = 400", count, (job){.n = 400});
    report("`ms_count`, n = 2,345,678", count, (job){.n = 2345678});
    report("`ms_count_range`, 0..300", count_range, (job){.n = 300});
    report("`ms_count_range`, 0..3·10^6 mod m", count_range, (job){.n = 3000000, .modulus = m});
    report("`ms_list`, n = 25", list, (job){.n = 25});
    report("`ms_list`, n = 55", list, (job){.n = 55});
    report("`ms_sample`, n = 40", sample, (job){.n = 40});
    report("`ms_sample`, n = 4,000", sample, (job){.n = 4000});
    report("`ms_rank`, 71818-441=71377", rank, (job){.puzzle = "71818-441=71377"});
    report("`ms_check`, the same", check, (job){.puzzle = "71818-441=71377"});
    report("`ms_solve`, 6+4=4", solve, (job){.puzzle = "6+4=4"});
    report("`ms_solve`, 4719*306-5=1444609", solve, (job){.puzzle = "4719*306-5=1444609"});
    report("`ms_grade`, 6+4=4", grade, (job){.puzzle = "6+4=4"});
    report("`ms_generate`, 1,000 of up to 3 digits", generate, (job){.n = 1000});
    return 0;
}
