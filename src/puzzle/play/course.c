/* Each round of a course is one seeded set of puzzles. Links and saved progress name a puzzle by
 * its course and number, so what these give must never change. */
#include "base/random.h"
#include "puzzle/play/play.h"

/* The rounds past the last stage repeat it, with new seeds. */
enum { STAGES = 4, DAILY_STAGE = 2 };

typedef struct {
    ms_course course;
    unsigned stage;
    uint64_t seed;
    unsigned index; /* in the round */
} choice;

static ms_recipe recipe_for(choice chosen) {
    static const uint64_t digit_limits[STAGES] = {0, 20, 50, 99},
                          roman_limits[STAGES] = {12, 20, 39, 39};
    ms_recipe recipe = {.count = MS_COURSE_ROUND, .seed = chosen.seed, .distinct = true};
    if (chosen.course == MS_COURSE_ROMAN) {
        recipe.roman = true;
        recipe.max = roman_limits[chosen.stage];
    } else {
        recipe.least_level = recipe.most_level = chosen.course;
        recipe.least_digits = 1;
        recipe.most_digits = chosen.stage > 0 ? 2 : 1;
        recipe.max = digit_limits[chosen.stage];
    }
    return recipe;
}

static ms_status play_equation(ms_context *context, choice chosen, ms_play **play) {
    const ms_recipe recipe = recipe_for(chosen);
    ms_generator *generator = NULL;
    ms_solution solution = {0};
    ms_status status = ms_generator_new(context, NULL, &recipe, &generator);
    for (unsigned i = 0; status == MS_OK && i <= chosen.index; i++)
        status = ms_generator_next(context, generator, &solution);
    if (status == MS_OK) {
        const unsigned matches = solution.answers[0].matches;
        status = ms_play_new(context, &(ms_puzzle_rules){.least = matches, .most = matches},
                             solution.puzzle, play);
    }
    ms_generator_free(generator);
    return status;
}

/* Numbers are drawn until one needs all the moves. Its last digit follows from its place in the
 * round, so that a round has no two alike. */
static ms_status play_number(ms_context *context, choice chosen, ms_play **play) {
    const unsigned digits = 3 + chosen.stage;
    const unsigned matches = 1U + (chosen.index >= MS_COURSE_ROUND / 2) + (chosen.stage >= 2);
    const ms_puzzle_rules rules = {.least = matches, .most = matches, .goal = MS_GOAL_LARGEST};
    ms_random random = ms_random_stream(chosen.seed, chosen.index);
    for (;;) {
        char puzzle[3 + STAGES] = "";
        for (unsigned i = 0; i + 1 < digits; i++)
            puzzle[i] =
                (char)(i ? '0' + ms_random_below(&random, 10) : '1' + ms_random_below(&random, 8));
        puzzle[digits - 1] = (char)('0' + (chosen.seed + 7 * chosen.index) % 10);
        MS_TRY(ms_play_new(context, &rules, puzzle, play));
        if ((*play)->solution.answers[0].matches == matches)
            return MS_OK;
        ms_play_free(*play);
    }
}

ms_status ms_play_of_course(ms_context *context, ms_course course, uint32_t number,
                            ms_play **play) {
    /* Day 0 was a Thursday, and the week grows harder from Monday. */
    static const ms_course week[] = {MS_COURSE_ROMAN, 4, MS_COURSE_LARGEST, 5, 1, 2, 3};
    const uint32_t round = number / MS_COURSE_ROUND;
    *play = NULL;
    if (course < 1 || course > MS_COURSE_DAILY)
        return MS_ERROR(context, MS_REASON_UNKNOWN_NAME, "misuse.number", "course",
                        MS_NUMBER(course));
    const choice chosen =
        course == MS_COURSE_DAILY
            ? (choice){week[number % MS_LENGTH(week)], DAILY_STAGE, (uint64_t)1 << 32 | number,
                       number % MS_COURSE_ROUND}
            : (choice){course, MS_MIN(round, STAGES - 1), round, number % MS_COURSE_ROUND};
    return chosen.course == MS_COURSE_LARGEST ? play_number(context, chosen, play)
                                              : play_equation(context, chosen, play);
}
