/* The second half of the column walk: a layout's digits, a column at a time from the units up.
 *
 * Move everything to the left and clear the denominators, to get F = 0. After j columns F must be 0
 * modulo 10^j. F is linear in each number, so the next column adds to F's next digit each new digit
 * times a weight, and the column's last digit is looked up, not tried. With sums alone the weights
 * are the signs, and the carry is all of F that is left, at any length. With products the weights
 * depend on the units, F is worked out modulo 10^18, and each hit is confirmed exactly. So is
 * a chain, where F is made of the first two sides only. */
#include "notation/evaluate.h"
#include "puzzle/grammar.h"
#include "puzzle/search/search.h"
#include "puzzle/search/sizes.h"
#include "series/residue.h"

enum { TESTED_COLUMNS = 18 };
#define TEST_MODULUS UINT64_C(1000000000000000000)

static uint64_t power_of_ten(unsigned exponent) {
    static const uint32_t small[] = {1,      10,      100,      1000,      10000,
                                     100000, 1000000, 10000000, 100000000, 1000000000};
    return exponent < 10 ? small[exponent] : (uint64_t)small[9] * small[exponent - 9];
}

static uint64_t times(uint64_t a, uint64_t b) {
    const ms_u128 product = (ms_u128)a * b;
    return product < TEST_MODULUS
               ? (uint64_t)product
               : ms_remainder((uint64_t)(product >> 64), (uint64_t)product, TEST_MODULUS);
}

/* F modulo 10^18, from the digits so far. */
static uint64_t residue(const ms_search *search) {
    uint64_t sum = 0, term = 0, below = 1;
    for (unsigned i = 0; i < search->tested_count; i++) {
        const ms_operand *operand = &search->operands[i];
        const uint64_t value = search->values[i];
        if (operand->role == MS_DIVIDES) {
            sum = times(sum, value);
            below = times(below, value);
        } else {
            term = times(operand->role == MS_MULTIPLIES ? term : below, value);
        }
        if (operand->ends_term) {
            sum += ms_counts_against(operand) ? TEST_MODULUS - term : term;
            sum -= sum >= TEST_MODULUS ? TEST_MODULUS : 0;
        }
    }
    return sum;
}

static size_t digits_in(const ms_operand *operand) {
    return operand->end - operand->start;
}

/* Finds what a unit of each number adds to F, modulo 10. F's last digit must be 0. */
static void find_weights(ms_search *search) {
    for (unsigned i = 0; i < search->tested_count; i++)
        if (digits_in(&search->operands[i]) > 1) {
            search->values[i]++;
            search->weights[i] = (int)(residue(search) % 10);
            search->values[i]--;
        }
}

/* Tests a finished column with products in it, and sets what the next one starts from. */
static bool close_with_products(ms_search *search, unsigned column, bool is_last, int *sum) {
    *sum = 0;
    if (column >= TESTED_COLUMNS)
        return true;
    const uint64_t value = residue(search), unit = power_of_ten(column + 1);
    if (is_last || value % unit != 0)
        return value == 0;
    if (column == 0)
        find_weights(search);
    *sum = (int)(value / unit % 10);
    return true;
}

/* Records a hit after the checks that the columns cannot make: for a minus before zero, a division
 * by zero, and a third side. */
static void confirm(ms_search *search, ms_cost spent) {
    const ms_problem *problem = &search->problem;
    const bool is_proved = !search->has_products && search->tested_count == search->operand_count;
    if ((!problem->opening || ms_is_well_written(problem, search->text)) &&
        (is_proved || ms_is_true(search->text, 10)))
        ms_search_hit(search, spent);
}

/* The mask of the changes whose digit brings the column's sum to a multiple of 10. */
static unsigned closing_changes(const ms_changes *changes, int weight, int sum) {
    /* A multiple of 10 above any column's sum, so that the remainder is of a positive number. */
    enum { OFFSET = 100 * MS_MOST_OPERANDS };
    if (weight == 1 || weight == -1)
        return changes->showing[(unsigned)(OFFSET - weight * sum) % 10];
    unsigned mask = 0;
    for (int digit = 0; digit < 10; digit++)
        mask |= (sum + weight * digit) % 10 == 0 ? changes->showing[digit] : 0;
    return mask;
}

static void fill(ms_search *search, unsigned index, ms_cost spent, int sum);

static inline void set_digit(ms_search *search, unsigned index, const ms_change *change,
                             ms_cost spent, int sum) {
    const ms_blank *blank = &search->blanks[index];
    const bool is_last = index + 1 == search->blank_count;
    search->text[blank->place] = (char)('0' + change->digit);
    if (blank->ends_column && !search->has_products)
        sum /= 10;
    else if (blank->ends_column && !close_with_products(search, blank->column, is_last, &sum))
        return;
    if (!is_last)
        fill(search, index + 1, spent, sum);
    else if (sum == 0)
        confirm(search, spent);
}

static void fill(ms_search *search, unsigned index, ms_cost spent, int sum) {
    const double node_weight = search->weight;
    if (!ms_search_enters(search, (ms_search_node){MS_FIRST_DIGIT_DEPTH + index, spent}))
        return;
    const ms_blank *blank = &search->blanks[index];
    const ms_cost_set *onward = &search->can_finish[index + 1];
    const bool tracks_value = search->has_products && blank->column < TESTED_COLUMNS;
    const int weight = !search->has_products || (tracks_value && blank->column > 0)
                           ? search->weights[blank->operand]
                           : 0;
    uint64_t *value = &search->values[blank->operand];
    const uint64_t lower_digits = *value, unit = tracks_value ? power_of_ten(blank->column) : 0;

    unsigned choices = blank->ends_column ? closing_changes(blank->changes, weight, sum)
                                          : ms_changes_into(blank->changes, spent, onward);
    for (choices &= blank->allowed; choices; choices &= choices - 1) {
        const ms_change *change = &blank->changes->list[ms_lowest_bit(choices)];
        const ms_cost total = ms_cost_sum(spent, change->cost);
        *value = lower_digits + unit * change->digit;
        if (ms_cost_set_has(onward, total))
            set_digit(search, index, change, total, sum + weight * change->digit);
    }
    *value = lower_digits;
    search->weight = node_weight;
}

static ms_interval size_of(const ms_operand *operand, bool zeros_may_lead) {
    double low = 1;
    for (size_t i = 1; i < digits_in(operand); i++)
        low *= 10;
    return (ms_interval){digits_in(operand) == 1 || zeros_may_lead ? 0 : low, 10 * low - 1};
}

/* Returns whether numbers of these lengths can balance at all. */
static bool find_operands(ms_search *search) {
    ms_interval sizes[MS_MOST_OPERANDS];
    unsigned count = 0, tested = 0;
    bool has_products = false;
    for (ms_operand operand = {0}; ms_next_operand(search->text, &operand); count++) {
        search->operands[count] = operand;
        search->weights[count] = operand.side > 1 ? 0 : ms_counts_against(&operand) ? -1 : 1;
        tested += operand.side <= 1;
        search->values[count] = 0;
        sizes[count] = size_of(&operand, search->problem.tricks & MS_TRICK_LEADING_ZEROS);
        has_products |= operand.role != MS_STARTS_TERM;
    }
    search->operand_count = count;
    search->tested_count = tested;
    search->has_products = has_products;
    return ms_sizes_can_balance(search->operands, sizes, tested);
}

static void find_blanks(ms_search *search) {
    const bool zeros_may_lead = search->problem.tricks & MS_TRICK_LEADING_ZEROS;
    ms_blank *blank = search->blanks;
    for (unsigned column = 0;; column++) {
        const ms_blank *const column_start = blank;
        for (unsigned i = 0; i < search->operand_count; i++) {
            const ms_operand *operand = &search->operands[i];
            if (column >= digits_in(operand))
                continue;
            const size_t place = operand->end - 1 - column;
            const ms_changes *changes = search->sources[place];
            const bool nonzero = column > 0 && place == operand->start && !zeros_may_lead;
            *blank++ = (ms_blank){changes,         nonzero ? ~changes->showing[0] : ~0U,
                                  (uint8_t)place,  (uint8_t)i,
                                  (uint8_t)column, false};
        }
        if (blank == column_start)
            break;
        blank[-1].ends_column = true;
    }
    search->blank_count = (unsigned)(blank - search->blanks);
}

void ms_walk_columns(ms_search *search, ms_cost spent) {
    search->steps += search->length / 4;
    if (!find_operands(search))
        return;
    find_blanks(search);
    search->steps += search->blank_count;
    search->can_finish[search->blank_count] = search->wanted;
    for (unsigned i = search->blank_count; i-- > 0;) {
        const ms_changes *changes = search->blanks[i].changes;
        ms_cost_set_precede(&search->can_finish[i], &search->can_finish[i + 1], changes->costs,
                            changes->cost_count);
    }
    if (ms_cost_set_has(&search->can_finish[0], spent))
        fill(search, 0, spent, 0);
}
