/* The equations that were counted: a page of them drawn, and one of them walked. */
#include "base/integer.h"
#include "calls.h"

static json_t *digits_of(mpz_srcptr value) {
    ms_buffer text = {0};
    ms_buffer_add_mpz(&text, value);
    json_t *digits = json_string(ms_buffer_string(&text));
    ms_buffer_free(&text);
    return digits;
}

static ms_status add_drawn(ms_context *context, const request *asked, const ms_equation *equation,
                           json_t *list) {
    const ms_rules *rules = &asked->settings.game;
    ms_picture_options options;
    ms_scene *scene = NULL;
    MS_TRY(picture_options(context, asked, &options));
    MS_TRY(ms_scene_of_equation(context, equation->text, rules->base, &rules->glyphs, &options,
                                &scene));
    json_array_append_new(list,
                          json_pack("{ss sI so}", "text", equation->text, "matches",
                                    (json_int_t)equation->matches, "picture", picture_of(scene)));
    return MS_OK;
}

static ms_status add_prices(ms_context *context, const request *asked, const ms_game *game,
                            ms_equation *equation, json_t *prices) {
    ms_status status = MS_OK;
    for (const char *digit = "0123456789ABCDEF"; status == MS_OK && *digit; digit++)
        if (ms_price(context, game, (char[]){*digit, 0}, equation) == MS_OK &&
            equation->base != MS_ROMAN)
            status = add_drawn(context, asked, equation, prices);
    return status;
}

static ms_status add_page(ms_context *context, const request *asked, ms_game *game,
                          ms_equation *equation, mpz_t skip, json_t *reply) {
    enum { MOST_ON_A_PAGE = 100 };
    uint64_t n = 0, limit = 1, seed = 0;
    MS_TRY(field_number(context, asked, "n", 0, MS_MAX_LIST_N, &n));
    MS_TRY(field_number(context, asked, "limit", 1, MOST_ON_A_PAGE, &limit));
    MS_TRY(field_number(context, asked, "seed", 0, UINT64_MAX, &seed));
    if (find_field(asked, "skip"))
        MS_TRY(blame_field(
            context,
            ms_read_mpz(context, ms_text_of(field_text(asked, "skip")), MS_NO_COMMAS, skip),
            "skip"));
    MS_TRY(ms_game_prepare(context, game, (unsigned)n, (unsigned)n));
    MS_TRY(ms_count(context, game, MS_METHOD_AUTO, n, equation->rank));
    json_t *list = json_array(), *prices = json_array();
    MS_TRY(add_members(context, reply, "{so so so so}", "total", digits_of(equation->rank), "skip",
                       digits_of(skip), "equations", list, "prices", prices));
    MS_TRY(add_prices(context, asked, game, equation, prices));
    for (uint64_t i = 0; i < limit; i++, mpz_add_ui(skip, skip, 1)) {
        const ms_status status = find_field(asked, "seed")
                                     ? ms_sample_at(context, game, (unsigned)n, seed, i, equation)
                                     : ms_equation_at(context, game, (unsigned)n, skip, equation);
        if (status != MS_OK)
            return status == MS_NO ? MS_OK : status;
        MS_TRY(add_drawn(context, asked, equation, list));
    }
    return MS_OK;
}

ms_status call_equations(ms_context *context, const request *asked, json_t *reply) {
    ms_game *game = NULL;
    MS_TRY(game_of(context, asked, &game));
    ms_equation equation;
    mpz_t skip;
    ms_equation_init(&equation);
    mpz_init(skip);
    const ms_status status = add_page(context, asked, game, &equation, skip, reply);
    mpz_clear(skip);
    ms_equation_clear(&equation);
    return status;
}

/* ---- The walk ------------------------------------------------------------------------------ */

static bool keep_step(void *user, const ms_walk_step *step) {
    json_t *numbers = json_array();
    for (const ms_walked_number *one = step->numbers; one < step->numbers + step->count; one++)
        json_array_append_new(numbers,
                              json_pack("{ss sb ss sb}", "letter", (char[]){one->letter, 0},
                                        "isResult", one->is_result, "digit",
                                        (char[]){one->digit, 0}, "goesOn", one->goes_on));
    return json_array_append_new(user, json_pack("{so si si si so}", "numbers", numbers, "carry",
                                                 step->carry, "matches", (int)step->matches, "left",
                                                 (int)step->left, "ways", digits_of(step->ways))) ==
           0;
}

static bool add_interest(void *user, const ms_walk_step *step) {
    *(unsigned *)user += (unsigned)(step->carry != 0) + (mpz_cmp_ui(step->ways, 1) > 0);
    return true;
}

/* Of a few at random, the one with most carries and open choices has the most to teach. */
static ms_status choose_lesson(ms_context *context, ms_game *game, unsigned n,
                               ms_equation *equation) {
    enum { DRAWS = 24 };
    uint64_t best = 0;
    unsigned most_interest = 0;
    for (uint64_t draw = 0; draw < DRAWS; draw++) {
        unsigned interest = 0;
        MS_TRY(ms_sample_at(context, game, n, 0, draw, equation));
        MS_TRY(ms_walk_equation(context, game, equation->text, add_interest, &interest));
        best = interest > most_interest ? draw : best;
        most_interest = MS_MAX(most_interest, interest);
    }
    return ms_sample_at(context, game, n, 0, best, equation);
}

static ms_status add_walk(ms_context *context, const request *asked, ms_game *game,
                          ms_equation *equation, json_t *reply) {
    uint64_t n = 0;
    MS_TRY(field_number(context, asked, "n", 0, MS_MAX_LIST_N, &n));
    MS_TRY(find_field(asked, "walk") ? ms_price(context, game, field_text(asked, "walk"), equation)
                                     : choose_lesson(context, game, (unsigned)n, equation));
    json_t *steps = json_array();
    MS_TRY(add_members(context, reply, "{ss so}", "text", equation->text, "steps", steps));
    return ms_walk_equation(context, game, equation->text, keep_step, steps);
}

ms_status call_walk(ms_context *context, const request *asked, json_t *reply) {
    ms_game *game = NULL;
    MS_TRY(game_of(context, asked, &game));
    ms_equation equation;
    ms_equation_init(&equation);
    const ms_status status = add_walk(context, asked, game, &equation, reply);
    ms_equation_clear(&equation);
    return blame_field(context, status, "walk");
}
