/* Making puzzles. */
#ifndef MATCHSTICK_GENERATE_H
#define MATCHSTICK_GENERATE_H

#include "puzzle.h"

#define MS_MAX_TERMS 4
#define MS_MAX_DIGITS 6

/* Puzzles and answers that have been used, for later sets to avoid. It takes under 50 bytes for a
 * short equation, and adding or finding one takes constant time. */
typedef struct ms_history ms_history;

/* On failure *history is NULL. */
MS_API ms_status ms_history_new(ms_context *context, ms_history **history);
MS_API void ms_history_free(ms_history *history);

/* A puzzle or an answer, in any spelling that ms_solve reads. */
MS_API ms_status ms_history_add(ms_context *context, ms_history *history, const char *equation);

/* What a set has equal shares of. Where a level or a sign runs out, or some seconds of search find
 * none of it, the others take its share. A puzzle counts for each sign that its answers have. */
typedef enum ms_balance { MS_BALANCE_NONE, MS_BALANCE_LEVEL, MS_BALANCE_SIGNS } ms_balance;

#define MS_MAX_SPLITS 16
#define MS_MAX_SPLIT_NAME 32

/* One part of a data set, such as "test". */
typedef struct ms_data_split {
    const char *name; /* ASCII letters, digits, _ and -; no two may be alike but for their case */
    uint64_t count;
} ms_data_split;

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
    unsigned least_level,
        most_level; /* default any; rules with no range take the matches from it */
    bool roman;     /* numerals up to max, by default 20, in place of digits */

    /* No puzzle or answer is one of these. It is borrowed for as long as the generator is used. */
    const ms_history *avoid;
    bool distinct;      /* no two puzzles share an answer */
    ms_balance balance; /* not with `all` */

    /* In place of `count` or `all`. They are filled in order, each balanced by itself, and none has
     * a puzzle or an answer of one before it. If they cannot all be filled, no puzzle is given. */
    const ms_data_split *splits;
    size_t split_count;

    /* With `all`: only part `shard`, from 1, of that many consecutive parts. Their sizes are equal,
     * or within a few percent of that where there are too many to count at once. */
    uint64_t shard, shards;
} ms_recipe;

/* A source of false equations with their answers. Each is as likely as any other, and a seed gives
 * the same ones on every platform and release. It serves one call at a time. */
typedef struct ms_generator ms_generator;

/* It only checks them. Rules with no range mean one match. rules and recipe may be NULL, and need
 * not outlive the call. On failure *generator is NULL. */
MS_API ms_status ms_generator_new(ms_context *context, const ms_puzzle_rules *rules,
                                  const ms_recipe *recipe, ms_generator **generator);
MS_API void ms_generator_free(ms_generator *generator);

/* Its rules, with the defaults filled in, for a solver of its puzzles. */
MS_API void ms_generator_rules(const ms_generator *generator, ms_puzzle_rules *rules);

/* Makes the random choice now, and gives the number of its puzzles; a recipe with `all` is refused.
 * If there are too few it is MS_NO, for MS_REASON_TOO_FEW, and with splits the number is then 0. */
MS_API ms_status ms_generator_choose(ms_context *context, ms_generator *generator, uint64_t *count);

/* The next puzzle, which lasts until the next call. The first call makes the whole random choice,
 * on threads and holding only their texts, or finds within seconds that it is hopeless:
 * MS_TOO_LARGE. After the last puzzle comes MS_NO, for MS_REASON_END, or for MS_REASON_TOO_FEW if
 * more were asked for than exist. */
MS_API ms_status ms_generator_next(ms_context *context, ms_generator *generator,
                                   ms_solution *solution);

#endif
