/* What far terms cost, in lanes or by sharing a modulus. The unit is one product of two vectors,
 * about a cycle. */
#ifndef MS_SERIES_MODULAR_COSTS_H
#define MS_SERIES_MODULAR_COSTS_H

#include "base/word.h"
#include "series/modular/arithmetic.h"

/* Queries with one modulus. */
typedef struct {
    const ms_arithmetic *arithmetic;
    size_t length; /* of the polynomials */
    size_t count;
    size_t table_words; /* the most that a table may take */
} ms_workload;

/* How sharing takes n apart: from the lowest, a first digit, any number of `bits`, and a last. */
typedef struct {
    unsigned first_bits, bits, last_bits;
    double cost_per_bit; /* for all the queries */
} ms_digit_plan;

/* The cost of each bit of n, for all the queries. */
double ms_cost_of_sharing(ms_workload work);

ms_digit_plan ms_plan_digits(ms_workload work, size_t n_bits);

/* The smallest digit that covers some bits in as few steps as one of `most` bits does. */
static inline unsigned ms_even_digit(size_t bits, unsigned most) {
    return (unsigned)ms_divide_up(bits, ms_divide_up(bits, most));
}

/* Four lanes of three limbs each are slower on one query than a plain word is. */
static inline bool ms_suits_one_query(const ms_arithmetic *arithmetic) {
    return arithmetic->lanes > 4 || arithmetic->modulus_bits < 64;
}

/* The cost of each bit of n, for one group of queries in lanes. */
double ms_cost_in_lanes(size_t length);

/* The same for one group's windows of consecutive terms. */
double ms_cost_of_window(size_t length);

#endif
