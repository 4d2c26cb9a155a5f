/* libmatchstick: count, list and solve equations laid with seven-segment matches.
 *
 * Errors.   A call that can fail returns an ms_status and leaves one line of explanation in its
 *           context. The library never prints or exits, with one exception: GMP and FLINT end the
 *           process when an allocation inside them fails. Large work is therefore estimated first,
 *           and refused with MS_TOO_LARGE if it would not fit.
 * Threads.  There is no global state. A context serves one call at a time; give each of your
 *           threads its own. Other handles say below whether threads may share them.
 * Text.     Input is UTF-8, and may hold what people paste: full-width digits, no-break spaces,
 *           typeset signs. Output is ASCII. */
#ifndef MATCHSTICK_H
#define MATCHSTICK_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h> /* before gmp.h, which then declares its FILE functions */

#include <gmp.h>

#ifdef __cplusplus
extern "C" {
#endif

#define MS_VERSION "1.0.0"
#define MS_API __attribute__((visibility("default")))

/* The version of the library that is loaded, in the form of MS_VERSION. */
MS_API const char *ms_version(void);

/* ---- Contexts ------------------------------------------------------------------------------ */

typedef enum ms_status {
    MS_OK,
    MS_NO,        /* a sound question whose answer is "no" or "there is none" */
    MS_INVALID,   /* bad input */
    MS_TOO_LARGE, /* past a stated limit or the memory allowed; refused before the work */
    MS_NO_MEMORY,
    MS_CANCELLED, /* the progress callback returned false */
    MS_IO_FAILED  /* a sink returned false */
} ms_status;

/* The instruction set for modular arithmetic. It changes the speed and never a result. */
typedef enum ms_kernel { MS_KERNEL_PORTABLE, MS_KERNEL_AVX2, MS_KERNEL_AVX512 } ms_kernel;

/* Settings for the calls made with it, and the message of the last one that failed. */
typedef struct ms_context ms_context;

/* Starts with every core that the process may use and the fastest kernel. NULL if out of memory. */
MS_API ms_context *ms_context_new(void);
MS_API void ms_context_free(ms_context *context);

/* Why the last failed call failed. Valid until the next call with this context. */
MS_API const char *ms_context_message(const ms_context *context);

/* 0 restores the default. More than MS_MAX_THREADS are not started. Results never depend on it. */
#define MS_MAX_THREADS 256
MS_API void ms_context_set_threads(ms_context *context, unsigned threads);

/* MS_INVALID if this CPU lacks the instructions. */
MS_API ms_status ms_context_set_kernel(ms_context *context, ms_kernel kernel);
MS_API ms_kernel ms_context_kernel(const ms_context *context);
/* "portable", "avx2" or "avx512"; NULL for any other value. */
MS_API const char *ms_kernel_name(ms_kernel kernel);

/* Work estimated to need more is refused. The machine's memory and the process's limits always
 * apply too; 0 leaves only those. */
MS_API void ms_context_set_memory_limit(ms_context *context, uint64_t bytes);

/* Called now and then during long work, on the calling thread, with the part done (0 to 1).
 * Returning false cancels the work. NULL turns it off. */
typedef bool ms_progress_fn(void *user, double done);
MS_API void ms_context_set_progress(ms_context *context, ms_progress_fn *progress, void *user);

/* Takes streamed text, in order. Calls never overlap, but may come from the library's threads.
 * Returning false ends the work with MS_IO_FAILED. */
typedef struct ms_sink {
    bool (*write)(void *user, const char *bytes, size_t length);
    void *user;
} ms_sink;

/* A sink that writes to an open file. The caller flushes and closes it. */
MS_API ms_sink ms_file_sink(FILE *file);

/* How streamed lines are spelled. JSON is one object per line. */
typedef enum ms_format { MS_FORMAT_TEXT, MS_FORMAT_JSON, MS_FORMAT_CSV } ms_format;

/* ---- Matches ------------------------------------------------------------------------------- */

/* The slots of a cell, as bits. Slot k is named by the letter 'a' + k.
 *
 *      aaa      A digit uses a to g. A sign uses g and four slots of its own:
 *     f   b
 *      ggg        -  g        +  g h (upright)        =  g i (second bar)
 *     e   c       /  j (rising diagonal)              *  j k (falling diagonal)
 *      ddd                                                                          */
typedef uint16_t ms_shape;
enum {
    MS_SLOT_A = 1 << 0,
    MS_SLOT_B = 1 << 1,
    MS_SLOT_C = 1 << 2,
    MS_SLOT_D = 1 << 3,
    MS_SLOT_E = 1 << 4,
    MS_SLOT_F = 1 << 5,
    MS_SLOT_G = 1 << 6,
    MS_SLOT_H = 1 << 7,
    MS_SLOT_I = 1 << 8,
    MS_SLOT_J = 1 << 9,
    MS_SLOT_K = 1 << 10,
    MS_SLOT_COUNT = 11
};

/* The shapes of the digits 0 to F. An entry of 0 means the standard shape, so {0} is the standard
 * set. */
#define MS_MAX_BASE 16
typedef struct ms_glyphs {
    ms_shape redrawn[MS_MAX_BASE];
} ms_glyphs;

/* Redraws one digit from text such as "7=abcf". */
MS_API ms_status ms_glyphs_redraw(ms_context *context, ms_glyphs *glyphs, const char *text);

/* The shape of a digit (0-9, A-F) or sign (+ - * / =); 0 for any other character. */
MS_API ms_shape ms_symbol_shape(const ms_glyphs *glyphs, char symbol);

/* One cell of an equation, before and after matches are moved. */
typedef struct ms_cell {
    ms_shape before; /* 0 in a newly made cell */
    ms_shape after;  /* 0 in an emptied cell */
    bool is_sign;
} ms_cell;

/* Judges an equation with + - * / = and numbers of any length in a base from 2 to 16, in exact
 * rational arithmetic: MS_OK if it is true, MS_NO if it is false or divides by zero. In both cases
 * *matches is the number of matches in it. glyphs may be NULL. Time is near linear in the text. */
MS_API ms_status ms_check(ms_context *context, const char *equation, unsigned base,
                          const ms_glyphs *glyphs, uint64_t *matches);

/* ---- Counting ------------------------------------------------------------------------------ */

/* What to count. {0} is the classic game: A-B=C in base 10, with positive numbers. */
typedef struct ms_rules {
    const char *pattern; /* sums and differences of up to six numbers, or one letter */
    unsigned base;       /* 2 to 16 */
    bool allow_zero;
    bool at_most; /* count the equations with up to n matches */
    ms_glyphs glyphs;
} ms_rules;

/* A set of rules, and a cache of what has been derived from them. Keep it for as long as you have
 * questions. Calls fill the cache, so a game serves one call at a time, except as
 * ms_game_prepare allows. */
typedef struct ms_game ms_game;

/* rules may be NULL, for the classic game, and need not outlive the call. Takes a few
 * milliseconds at most. On failure *game is NULL. */
MS_API ms_status ms_game_new(ms_context *context, const ms_rules *rules, ms_game **game);
MS_API void ms_game_free(ms_game *game);

typedef enum ms_method {
    MS_METHOD_AUTO,      /* the cheapest */
    MS_METHOD_CARRY,     /* column by column: n steps */
    MS_METHOD_BORROW,    /* the same by other reasoning; only A-B=C in base 10, without zero */
    MS_METHOD_RECURRENCE /* from the generating function, derived on first use: log n steps */
} ms_method;

/* "auto", "carry", "borrow" or "recurrence"; NULL for any other value. */
MS_API const char *ms_method_name(ms_method method);
MS_API bool ms_method_serves(const ms_game *game, ms_method method);

#define MS_MAX_EXACT_N 100000000
#define MS_MAX_SWEEP_N 100000  /* for carry and borrow */
#define MS_MAX_FAR_DIGITS 1000 /* with a modulus, n may reach 10 to this power */

/* The exact count for n matches, into an initialised integer. Uses threads. Time is near linear in
 * n, and memory about 50 times the size of the answer. */
MS_API ms_status ms_count(ms_context *context, ms_game *game, ms_method method, uint64_t n,
                          mpz_t count);

/* Writes a count in decimal, with no newline. Unlike mpz_out_str, it uses threads. */
MS_API ms_status ms_write_count(ms_context *context, const mpz_t count, ms_sink sink);

/* The count modulo any modulus from 1 up, prime or not. Time grows as log n and as the square of
 * the recurrence's order. For several, ms_count_batch is many times faster. */
MS_API ms_status ms_count_mod(ms_context *context, ms_game *game, ms_method method, uint64_t n,
                              uint64_t modulus, uint64_t *count);

typedef struct ms_query {
    uint64_t n;
    uint64_t modulus;
    mpz_srcptr far_n; /* unless NULL, taken in place of n */
} ms_query;

/* Sets counts[i] for each query, in vector lanes and on threads, in a few MB. If any query is
 * refused, none is answered; ms_query_check tells which, in constant time. */
MS_API ms_status ms_count_batch(ms_context *context, ms_game *game, ms_method method,
                                const ms_query *queries, size_t count, uint64_t *counts);
MS_API ms_status ms_query_check(ms_context *context, const ms_game *game, ms_method method,
                                const ms_query *query);

/* Streams a row for each n from first to last: "n count", JSON, or CSV without its header. A
 * modulus of 0 gives exact counts. Holds only as many terms as the recurrence's order; after one
 * jump to the start, time is linear in the output. */
MS_API ms_status ms_count_range(ms_context *context, ms_game *game, ms_method method,
                                const mpz_t first, const mpz_t last, uint64_t modulus,
                                ms_format format, ms_sink sink);

typedef enum ms_formula_format {
    MS_FORMULA_TEXT,
    MS_FORMULA_JSON,
    MS_FORMULA_GP,
    MS_FORMULA_OEIS,
    MS_FORMULA_C /* MS_TOO_LARGE where a coefficient passes 64 bits */
} ms_formula_format;

/* Writes the generating function in lowest terms. Takes a fraction of a second for any rules. */
MS_API ms_status ms_formula(ms_context *context, ms_game *game, ms_formula_format format,
                            ms_sink sink);

/* ---- Listing ------------------------------------------------------------------------------- */

/* The equations with n matches have one fixed order (docs/listing.md), and an equation's rank is
 * its place in it, from 0. These calls need rules without at_most. They share a table of counts in
 * the game, whose time and size grow as n^2: 40 MB for the classic game at the limit. */
#define MS_MAX_LIST_N 10000
#define MS_MAX_SORTED 10000000

/* Builds that table for least <= n <= most, as the calls below otherwise do when they need it.
 * Afterwards threads may share the game for those calls, as long as n stays in that range. */
MS_API ms_status ms_game_prepare(ms_context *context, ms_game *game, unsigned least, unsigned most);

/* {0} lists everything. */
typedef struct ms_list_options {
    mpz_srcptr skip, limit; /* a window of the list; either may be NULL */
    uint64_t shard, shards; /* part `shard`, from 1, of the window cut into `shards` */
    bool sort;              /* by the numbers, left to right; holds up to MS_MAX_SORTED lines */
    ms_format format;       /* text or JSON */
} ms_list_options;

/* Streams one equation a line, on threads, in constant time each and under 5 MB a thread. options
 * may be NULL. */
MS_API ms_status ms_list(ms_context *context, ms_game *game, unsigned n,
                         const ms_list_options *options, ms_sink sink);

/* Streams `count` independent, exactly uniform draws, on threads. A seed gives the same lines on
 * every platform and release. MS_NO if there is no equation to draw. A draw costs what a rank does.
 */
MS_API ms_status ms_sample(ms_context *context, ms_game *game, unsigned n, uint64_t seed,
                           uint64_t count, ms_format format, ms_sink sink);

/* The rank among the equations with as many matches. MS_NO if it is false or breaks the rules.
 * Given the table, time grows as n^2: microseconds for short equations. */
MS_API ms_status ms_rank(ms_context *context, ms_game *game, const char *equation, mpz_t rank);

/* ---- Puzzles ------------------------------------------------------------------------------- */

#define MS_MAX_PUZZLE_SYMBOLS 64
#define MS_MAX_MOVES 10

typedef enum ms_action { MS_ACTION_MOVE, MS_ACTION_ADD, MS_ACTION_REMOVE } ms_action;

/* As bits. docs/puzzles.md shows each. */
enum {
    MS_TRICK_NEGATIVE = 1 << 0,
    MS_TRICK_LEADING_ZEROS = 1 << 1,
    MS_TRICK_TAILLESS = 1 << 2,
    MS_TRICK_HOOKED_SEVEN = 1 << 3,
    MS_TRICK_LEFT_ONE = 1 << 4,
    MS_TRICK_ELEVEN = 1 << 5,
    MS_TRICK_INSERT = 1 << 6,
    MS_ALL_TRICKS = (1 << 7) - 1
};

/* {0} is the fewest of one, two or three moves that give an answer, with no tricks. */
typedef struct ms_puzzle_rules {
    ms_action action;
    unsigned least, most; /* how many matches, from 1 to MS_MAX_MOVES */
    const char *signs;    /* besides =; NULL for + and -, and * and / too if the puzzle has one */
    bool fixed_equals;
    unsigned tricks;
    ms_glyphs glyphs;
} ms_puzzle_rules;

/* Rules, and room to work in. It serves one call at a time, and is cheap: make one a thread. */
typedef struct ms_solver ms_solver;

/* rules may be NULL, and need not outlive the call. On failure *solver is NULL. */
MS_API ms_status ms_solver_new(ms_context *context, const ms_puzzle_rules *rules,
                               ms_solver **solver);
MS_API void ms_solver_free(ms_solver *solver);

typedef struct ms_answer {
    const char *text;
    unsigned matches; /* the fewest with which the action reaches it */
} ms_answer;

typedef struct ms_solution {
    const char *puzzle;       /* in plain ASCII */
    const ms_answer *answers; /* in byte order */
    size_t count;
} ms_solution;

/* Finds every answer; MS_NO, with an empty solution, if there is none. The solution lasts until
 * this solver next solves. A short puzzle takes about a microsecond, and a long search uses
 * threads. One estimated at over 1e10 steps or 2e7 answers is MS_TOO_LARGE on every machine. */
MS_API ms_status ms_solve(ms_context *context, ms_solver *solver, const char *puzzle,
                          ms_solution *solution);

/* Writes a line "puzzle<TAB>answer answer", or as JSON, which also names the slots. */
MS_API ms_status ms_write_solution(ms_context *context, ms_solver *solver,
                                   const ms_solution *solution, ms_format format, ms_sink sink);

/* Looks briefly for one more trick, or failing that a few, that would give the puzzle an answer.
 * *tricks is 0 if it finds none. It gives up within about a second. */
MS_API ms_status ms_hint(ms_context *context, ms_solver *solver, const char *puzzle,
                         unsigned *tricks);

typedef enum ms_verdict {
    MS_VERDICT_CORRECT,     /* ms_solve would find it */
    MS_VERDICT_FALSE,       /* not a true equation under the rules */
    MS_VERDICT_UNREACHABLE, /* true, but not by this action */
    MS_VERDICT_UNREADABLE
} ms_verdict;

/* A bad answer is a verdict; only a bad puzzle fails. If the rules name a range of matches, it
 * takes microseconds however hard the puzzle is to solve. */
MS_API ms_status ms_grade(ms_context *context, ms_solver *solver, const char *puzzle,
                          const char *answer, ms_verdict *verdict);

/* One way to an answer, cell by cell from the left. */
typedef struct ms_moves {
    size_t cell_count;
    ms_cell cells[MS_MAX_PUZZLE_SYMBOLS + MS_MAX_MOVES];
} ms_moves;

/* Finds a way to the answer with the fewest matches, in microseconds. MS_NO if the action does not
 * reach it. Whether it is true is for ms_grade to say. */
MS_API ms_status ms_explain(ms_context *context, ms_solver *solver, const char *puzzle,
                            const char *answer, ms_moves *moves);

/* Which puzzles to make. A 0 takes the default. */
typedef struct ms_recipe {
    unsigned terms;                     /* numbers left of the =, 2 to 4; default 2 */
    unsigned least_digits, most_digits; /* in each number, 1 to 6; default 1 */
    unsigned matches;                   /* in the puzzle; default any */
    uint64_t max;                       /* of any number or partial result; default none */
    bool unique;                        /* exactly one answer */
    bool airtight;                      /* and no other with every trick on */
    bool classroom; /* airtight, in whole numbers from 0 at every step; no answer twice */
    bool all;       /* every such puzzle, in place of a random choice */
    uint64_t count; /* default 10 */
    uint64_t seed;
} ms_recipe;

/* Streams false equations with their answers in whole lines, as ms_write_solution would, on
 * threads. Rules with no range mean one match. Each puzzle is as likely as any other, and a seed
 * gives the same ones on every platform and release. MS_NO, after writing them, if there are fewer
 * than were asked for; MS_TOO_LARGE if finding them is hopeless. rules may be NULL. */
MS_API ms_status ms_generate(ms_context *context, const ms_puzzle_rules *rules,
                             const ms_recipe *recipe, ms_format format, ms_sink sink);

#ifdef __cplusplus
}
#endif

#endif
