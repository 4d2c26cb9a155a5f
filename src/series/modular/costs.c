/* Counts of products, with overheads fitted to the kernels' times. */
#include "series/modular/costs.h"

double ms_cost_in_lanes(size_t length) {
    enum { LONGEST_UNSPLIT = 72 };
    if (length > LONGEST_UNSPLIT) /* Karatsuba's method */
        return 3 * ms_cost_in_lanes((length + 1) / 2) + 8 * (double)length;
    return (double)length * (0.5 * (double)length + 20);
}

/* Halving the denominators is a third of a term's cost. The window is multiplied by schoolbook. */
double ms_cost_of_window(size_t length) {
    return ms_cost_in_lanes(length) / 3 + (double)length * (0.5 * (double)length + 15);
}

/* Moving one numerator past a digit. With few phases, some products are of zeros, and skipped. */
static double digit_cost(ms_workload work, unsigned bits) {
    const double length = (double)work.length, vectors = length / work.arithmetic->lanes + 0.5;
    const double skipped = MS_MAX(0, length - work.arithmetic->block) / (double)(1U << bits);
    return vectors * (1.2 * (length - skipped) + 12) + 60;
}

/* The table's rows come from halving, twice for each. One more halving gives each denominator. */
static double cost_per_bit(ms_workload work, unsigned bits) {
    const double halvings = bits + (bits > 1 ? (double)(2U << bits) : 0);
    return (halvings * digit_cost(work, 1) + (double)work.count * digit_cost(work, bits)) / bits;
}

static unsigned best_bits(ms_workload work) {
    unsigned best = 1;
    for (unsigned bits = 2; work.count >> (bits - 1) && work.length << bits <= work.table_words;
         bits++)
        best = cost_per_bit(work, bits) < cost_per_bit(work, best) ? bits : best;
    return best;
}

double ms_cost_of_sharing(ms_workload work) {
    return cost_per_bit(work, best_bits(work));
}

/* The bits between the first digit and the last, as digits of one size up to `bits`. */
static double middle_cost(ms_workload work, size_t middle, unsigned bits) {
    if (middle == 0)
        return 0;
    const unsigned size = ms_even_digit(middle, bits);
    return (double)ms_divide_up(middle, size) * size * cost_per_bit(work, size);
}

/* Expanding 1/Q. Its start, and each query's dot product, are found without vectors. */
static double last_cost(ms_workload work, unsigned bits) {
    const double length = (double)work.length;
    return (MS_RANGE_STRIDE + length + (double)work.count) * (length + 60) +
           (double)(1U << bits) * (length + 12) / work.arithmetic->lanes;
}

ms_digit_plan ms_plan_digits(ms_workload work, size_t n_bits) {
    ms_digit_plan plan = {.bits = best_bits(work)};
    plan.cost_per_bit = cost_per_bit(work, plan.bits);
    /* The first digit grows while one more bit costs less there than it does in the middle. */
    while (work.length << (plan.first_bits + 1) <= work.table_words &&
           (double)(2U << plan.first_bits) * digit_cost(work, 1) < plan.cost_per_bit)
        plan.first_bits++;

    double least = middle_cost(work, n_bits - MS_MIN(n_bits, plan.first_bits), plan.bits);
    for (unsigned bits = 1; bits <= n_bits && (size_t)1 << bits <= work.table_words; bits++) {
        const size_t middle = n_bits - MS_MIN(n_bits, plan.first_bits + bits);
        const double cost = last_cost(work, bits) + middle_cost(work, middle, plan.bits);
        if (cost < least) {
            least = cost;
            plan.last_bits = bits;
        }
    }
    plan.first_bits = (unsigned)MS_MIN(plan.first_bits, n_bits - plan.last_bits);
    return plan;
}
