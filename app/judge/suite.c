/* Chooses the cases. Small ones come first, so that the first failure is nearly the smallest, and
 * every n is asked under moduli of several kinds, so that the wrong answers tell their cause. */
#include "judge/suite.h"

#include "base/random.h"
#include "base/word.h"

enum { MOST_CASES_IN_A_FILE = 1000000, MOST_N_TO_COVER = 10000, USUAL_MODULUS = 1000000007 };

typedef struct {
    suite *tests;
    ms_bounds t, n, m;
    case_list file;            /* that is being filled */
    MS_ARRAY(uint64_t) values; /* of n, rising */
    ms_random random;
} planner;

static uint64_t clamp(uint64_t value, ms_bounds bounds) {
    return MS_MIN(MS_MAX(value, bounds.least), bounds.most);
}

/* Every length of number is as likely as any other. */
static uint64_t draw_any_size(planner *plan, ms_bounds bounds) {
    const uint64_t span = bounds.most - bounds.least;
    const uint64_t reach = span >> ms_random_next(&plan->random) % MS_MAX(ms_bit_length(span), 1);
    return bounds.least + (span ? ms_random_next(&plan->random) % reach : 0);
}

static void end_file(planner *plan) {
    if (plan->file.count > 0 && !plan->file.failed && MS_RESERVE(&plan->tests->files, 1)) {
        MS_PUSH(&plan->tests->files, plan->file);
        plan->file = (case_list){0};
    }
}

/* Values outside the bounds become the nearest legal ones. */
static void add_case(planner *plan, uint64_t n, uint64_t m) {
    MS_PUSH(&plan->file, (ms_query){clamp(n, plan->n), clamp(m, plan->m), NULL});
    if (plan->file.count == plan->t.most)
        end_file(plan);
}

static int by_value(const void *left, const void *right) {
    const uint64_t *a = left, *b = right;
    return (*a > *b) - (*a < *b);
}

/* Every n if there are few enough. Otherwise both ends, and numbers of every size between. */
static void choose_values(planner *plan) {
    enum { LOWEST = 1000, HIGHEST = 30, BETWEEN = 500 };
    const uint64_t span = plan->n.most - plan->n.least;
    plan->tests->has_every_n = span < MOST_N_TO_COVER;
    for (uint64_t i = 0; i <= (plan->tests->has_every_n ? span : LOWEST - 1); i++)
        MS_PUSH(&plan->values, plan->n.least + i);
    if (plan->tests->has_every_n)
        return;
    const ms_bounds between = {"n", plan->n.least + LOWEST, plan->n.most - HIGHEST};
    for (unsigned i = 0; i < BETWEEN; i++)
        MS_PUSH(&plan->values, draw_any_size(plan, between));
    for (unsigned i = 0; i < HIGHEST; i++)
        MS_PUSH(&plan->values, plan->n.most - i);
    if (!plan->values.failed)
        qsort(plan->values.items, plan->values.count, sizeof *plan->values.items, by_value);
}

/* Large moduli make sums overflow, and the multiple of a high power of two shows that it was
 * overflow. Small ones find a missing reduction, and a division by what has no inverse. */
static void add_rising(planner *plan) {
    enum { LEADING_BITS = 6, NEAR = 61 };
    const uint64_t most = plan->m.most, span = most - plan->m.least;
    const unsigned low_bits = ms_bit_length(most >> LEADING_BITS);
    for (size_t i = 0; i < plan->values.count; i++) {
        const uint64_t n = plan->values.items[i], offset = i % (MS_MIN(span, NEAR - 1) + 1);
        add_case(plan, n, most - offset);
        if (span > 0) {
            add_case(plan, n, most >> low_bits << low_bits);
            add_case(plan, n, plan->m.least + offset);
        }
    }
    end_file(plan);
}

/* No order, and any modulus: what one case leaves behind does not suit the next. */
static void add_shuffled(planner *plan) {
    uint64_t *values = plan->values.items;
    for (size_t left = plan->values.count; left > 0; left--) {
        const size_t pick = ms_random_next(&plan->random) % left;
        add_case(plan, values[pick], draw_any_size(plan, plan->m));
        values[pick] = values[left - 1];
    }
    end_file(plan);
}

/* Runs of one modulus, in which n falls and rises: a table kept for it may be too short. */
static void add_favourite_moduli(planner *plan) {
    const uint64_t least = plan->n.least, most = plan->n.most, middle = least + (most - least) / 2;
    const uint64_t power_of_two = UINT64_C(1) << ms_bit_length(plan->m.most >> 1);
    const uint64_t moduli[] = {USUAL_MODULUS, 998244353,     1000000000,
                               power_of_two,  plan->m.least, plan->m.most};
    const uint64_t values[] = {middle, least, most, most, 147};
    for (size_t i = 0; i < MS_LENGTH(moduli); i++)
        for (size_t j = 0; j < MS_LENGTH(values); j++)
            add_case(plan, values[j], moduli[i]);
    end_file(plan);
}

/* Where the count is the modulus itself, a solution that reduces only past it prints m for 0. */
static ms_status add_counts_as_moduli(ms_context *context, planner *plan) {
    enum { FIRST_VALUES = 60 };
    for (uint64_t i = 0; i < FIRST_VALUES && i <= plan->n.most - plan->n.least; i++) {
        const uint64_t n = plan->n.least + i;
        uint64_t count = 0;
        MS_TRY(ms_count_mod(context, plan->tests->game, MS_METHOD_AUTO, n, UINT64_MAX, &count));
        if (count == clamp(count, plan->m))
            add_case(plan, n, count);
    }
    end_file(plan);
    return MS_OK;
}

/* As much work as the bounds allow, with no case twice if that can be. */
static void add_heaviest(planner *plan) {
    for (uint64_t i = 0; i < plan->t.most; i++)
        add_case(plan, plan->n.most, plan->m.most - MS_MIN(i, plan->m.most));
}

ms_status suite_make(ms_context *context, suite *tests) {
    planner plan = {tests, tests->bounds.t, tests->bounds.n, tests->bounds.m,
                    .random = ms_random_stream(5456, 0)};
    if (plan.t.most == 0 || plan.t.most > MOST_CASES_IN_A_FILE)
        return MS_FAIL(context, plan.t.most ? MS_TOO_LARGE : MS_INVALID,
                       "--bounds: the judge needs an upper limit of t from 1 to 10^6");
    MS_TRY(ms_query_check(context, tests->game, MS_METHOD_AUTO,
                          &(ms_query){plan.n.most, plan.m.most, NULL}));
    add_case(&plan, plan.n.least, plan.m.least);
    end_file(&plan);
    choose_values(&plan);
    add_rising(&plan);
    add_favourite_moduli(&plan);
    const ms_status status = add_counts_as_moduli(context, &plan);
    add_shuffled(&plan);
    add_heaviest(&plan);
    const bool failed = plan.values.failed || plan.file.failed || tests->files.failed;
    MS_RELEASE(&plan.file);
    MS_RELEASE(&plan.values);
    return failed ? MS_FAIL_NO_MEMORY(context) : status;
}

void suite_free(suite *tests) {
    for (size_t i = 0; i < tests->files.count; i++)
        MS_RELEASE(&tests->files.items[i]);
    MS_RELEASE(&tests->files);
}
