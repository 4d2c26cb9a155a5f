/* Subtract as at school, from the units up, for as long as both B and C have digits. Once one of
 * them ends, what is left of the other is some number X, and what is left of A is X plus the
 * borrow. So two tables finish the job: a number written twice, and two numbers that differ by one.
 *
 * Each table is a linear recurrence in the matches left, so one pass gives every n. */
#include "count/borrow.h"

#include "count/sweep.h"

enum {
    WINDOW = 256,
    BARRED = WINDOW /* the cost of a digit that letters may not use */
};
_Static_assert(WINDOW > 4 * MS_MAX_DIGIT_COST, "a move lays up to four digits");

typedef enum {
    NOTHING,    /* 1 way with no matches */
    TWINS,      /* X and X, for X >= 1 */
    NEIGHBOURS, /* X + 1 and X, for X >= 1 */
    CLEAR,      /* B and C both go on, with no borrow */
    OWING,      /* the same with a borrow */
    TABLES
} table;

/* ways[t][u][k]: how many choices of digits cost k matches and lead from table t to table u. */
typedef struct {
    unsigned ways[TABLES][TABLES][WINDOW];
    unsigned dearest;
} moves;

static void add_move(moves *all, table from, table to, unsigned matches, unsigned ways) {
    if (matches >= BARRED)
        return;
    all->ways[from][to][matches] += ways;
    all->dearest = MS_MAX(all->dearest, matches);
}

static void add_number_moves(moves *all, const unsigned *cost) {
    for (unsigned digit = 0; digit < 10; digit++) {
        add_move(all, TWINS, TWINS, 2 * cost[digit], 1);
        add_move(all, TWINS, NOTHING, 2 * cost[digit], digit > 0);
    }
    for (unsigned digit = 0; digit < 9; digit++) {
        add_move(all, NEIGHBOURS, TWINS, cost[digit + 1] + cost[digit], 1);
        add_move(all, NEIGHBOURS, NOTHING, cost[digit + 1] + cost[digit], digit > 0);
    }
    add_move(all, NEIGHBOURS, NEIGHBOURS, cost[0] + cost[9], 1);
    add_move(all, NEIGHBOURS, NOTHING, cost[1] + cost[0] + cost[9], 1); /* 10 and 9 */
}

static void add_column_moves(moves *all, const unsigned *cost, unsigned borrowed) {
    const table from = borrowed ? OWING : CLEAR;
    for (unsigned a = 0; a < 10; a++)
        for (unsigned b = 0; b < 10; b++) {
            const bool borrows = a < b + borrowed;
            const unsigned c = (10 + a - b - borrowed) % 10, matches = cost[a] + cost[b] + cost[c];
            add_move(all, from, borrows ? OWING : CLEAR, matches, 1);
            add_move(all, from, borrows ? NEIGHBOURS : TWINS, matches, (unsigned)(b > 0) + (c > 0));
            if (b > 0 && c > 0) /* both end, and a borrow is paid by a leading 1 in A */
                add_move(all, from, NOTHING, matches + (borrows ? cost[1] : 0), 1);
        }
}

typedef struct {
    mpz_t entries[TABLES][WINDOW];
    uint64_t residues[TABLES][WINDOW];
} window;

static void add_row(window *last, const moves *all, uint64_t matches, uint64_t modulus) {
    for (table from = 0; from < TABLES; from++) {
        mpz_ptr sum = last->entries[from][matches % WINDOW];
        ms_u128 residue = from == NOTHING && matches == 0;
        mpz_set_ui(sum, (unsigned long)residue);
        for (table to = 0; to <= (from < CLEAR ? from : OWING); to++)
            for (uint64_t cost = 1; cost <= all->dearest && cost <= matches; cost++) {
                const unsigned ways = all->ways[from][to][cost];
                if (ways == 0)
                    continue;
                residue += (ms_u128)last->residues[to][(matches - cost) % WINDOW] * ways;
                if (!modulus)
                    mpz_addmul_ui(sum, last->entries[to][(matches - cost) % WINDOW], ways);
            }
        last->residues[from][matches % WINDOW] = ms_sum_residue(residue, modulus);
    }
}

ms_status ms_borrow_counts(ms_context *context, const ms_checked_rules *rules, ms_span span,
                           ms_count_fn *take, void *user) {
    enum { SIGN_MATCHES = 3 };
    moves all = {0};
    unsigned cost[10];
    for (unsigned digit = 0; digit < 10; digit++)
        cost[digit] = ms_is_usable(rules, digit) ? rules->digit_matches[digit] : BARRED;
    add_number_moves(&all, cost);
    add_column_moves(&all, cost, 0);
    add_column_moves(&all, cost, 1);
    window last;
    for (size_t i = 0; i < TABLES * WINDOW; i++)
        mpz_init(last.entries[i / WINDOW][i % WINDOW]);

    ms_status status = MS_OK;
    for (uint64_t n = 0; status == MS_OK && n <= span.last; n++) {
        const uint64_t matches = n - MS_MIN(n, SIGN_MATCHES);
        add_row(&last, &all, matches, span.modulus);
        if (n >= span.first) {
            mpz_ptr count = last.entries[CLEAR][matches % WINDOW];
            status = ms_finish_count(context, count, last.residues[CLEAR][matches % WINDOW],
                                     span.modulus);
            status = status == MS_OK ? take(user, n, count) : status;
        }
        if (status == MS_OK && n % WINDOW == 0)
            status = ms_progress(context, (double)n / (double)(span.last + 1));
    }
    for (size_t i = 0; i < TABLES * WINDOW; i++)
        mpz_clear(last.entries[i / WINDOW][i % WINDOW]);
    return status;
}
