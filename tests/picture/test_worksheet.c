/* Worksheets, read back from their scenes as a pupil would read them from paper. */
#include <limits.h>
#include <math.h>

#include "picture/catalogue.h"
#include "support/support.h"

enum { MOST_ROWS = 64, MOST_CELLS = 80 };

typedef struct {
    ms_shape shapes[MOST_CELLS];
    unsigned taken, laid, arrows;
    ms_point least, most;
    double unit;
} seen_row;

typedef struct {
    seen_row rows[MOST_ROWS];
    size_t count;
    unsigned panel_arrows;
} seen_page;

static void see_match(seen_row *row, const ms_item *item) {
    const ms_point reach = {fabs(item->match.to_head.x), fabs(item->match.to_head.y)};
    if (row->unit == 0)
        row->least = row->most = item->at;
    row->unit = item->size;
    row->least = (ms_point){fmin(row->least.x, item->at.x - reach.x),
                            fmin(row->least.y, item->at.y - reach.y)};
    row->most = (ms_point){fmax(row->most.x, item->at.x + reach.x),
                           fmax(row->most.y, item->at.y + reach.y)};
    row->taken += item->match.role == MS_ROLE_TAKEN;
    row->laid += item->match.role == MS_ROLE_LAID;
    if (item->match.role != MS_ROLE_TAKEN)
        row->shapes[item->match.cell] |= (ms_shape)(1U << (item->match.slot - 'a'));
}

/* It also checks that every row is within the margins, legible, and clear of the others. */
static void see_page(const ms_scene *scene, size_t number, seen_page *seen) {
    const ms_page page = scene->pages[number];
    *seen = (seen_page){0};
    for (const ms_item *item = page.items; item < page.items + page.count; item++) {
        if (item->kind != MS_ITEM_MATCH && item->kind != MS_ITEM_ARROW)
            continue;
        if (item->match.row == UINT_MAX) {
            seen->panel_arrows += item->kind == MS_ITEM_ARROW;
            continue;
        }
        assert_true(item->match.row < MOST_ROWS);
        seen->count = MS_MAX(seen->count, item->match.row + 1);
        if (item->kind == MS_ITEM_ARROW)
            seen->rows[item->match.row].arrows++;
        else
            see_match(&seen->rows[item->match.row], item);
    }
    for (const seen_row *row = seen->rows; row < seen->rows + seen->count; row++) {
        assert_true(row->unit >= 9);
        assert_true(row->least.x > 36 && row->most.x < scene->width - 36);
        assert_true(row->least.y > 36 && row->most.y < scene->height - 36);
        for (const seen_row *other = seen->rows; other < row; other++)
            assert_true(other->most.x + 10 < row->least.x || other->most.y + 10 < row->least.y);
    }
}

static void assert_shows(const seen_row *row, const char *text) {
    const size_t length = strlen(text);
    for (size_t i = 0; i < MOST_CELLS; i++)
        assert_int_equal(row->shapes[i], i < length ? test_shape(&(ms_glyphs){0}, text[i]) : 0);
}

/* Each puzzle in order, and after them each answer with its moves. */
static void check_rows(const ms_worksheet *worksheet, const ms_scene *scene) {
    seen_page seen = {0};
    size_t page = 0, next = 0;
    ms_sheet_puzzle puzzle;
    for (size_t is_key = 0; is_key < 2; is_key++) {
        for (size_t i = 0; ms_worksheet_puzzle(worksheet, i, &puzzle); i++) {
            for (size_t k = 0; k < (is_key ? puzzle.solution.count : 1); k++) {
                const bool starts_sheet = puzzle.number == 1 && k == 0;
                assert_true(!starts_sheet || next == seen.count);
                if (next == seen.count) {
                    assert_true(page < scene->page_count);
                    see_page(scene, page++, &seen);
                    assert_int_equal(seen.panel_arrows > 0, starts_sheet && !is_key);
                    next = 0;
                }
                const seen_row *row = &seen.rows[next++];
                const unsigned moved = is_key ? puzzle.solution.answers[k].matches : 0;
                assert_shows(row,
                             is_key ? puzzle.solution.answers[k].text : puzzle.solution.puzzle);
                assert_int_equal(row->arrows, moved);
                assert_int_equal(row->taken, puzzle.task.action == MS_ACTION_ADD ? 0 : moved);
                assert_int_equal(row->laid, puzzle.task.action == MS_ACTION_REMOVE ? 0 : moved);
            }
        }
    }
    assert_true(page == scene->page_count && next == seen.count);
}

static ms_worksheet *new_worksheet(const ms_sheet_options *options, const ms_recipe *recipe) {
    ms_worksheet *worksheet = NULL;
    assert_ok(ms_worksheet_new(context, NULL, options, &worksheet));
    if (recipe)
        assert_ok(ms_worksheet_generate(context, worksheet, recipe));
    return worksheet;
}

/* It frees the worksheet. */
static ms_scene *checked_scene(ms_worksheet *worksheet) {
    ms_scene *scene = NULL;
    assert_ok(ms_scene_of_worksheet(context, worksheet, &scene));
    check_rows(worksheet, scene);
    ms_worksheet_free(worksheet);
    return scene;
}

static void the_pages_show_each_puzzle_and_answer(UNUSED_STATE) {
    for (unsigned round = 0; round < rounds(20); round++) {
        ms_sheet_options options = {.paper = (ms_paper)random_below(2),
                                    .language = ms_sheet_language(random_below(5)),
                                    .sheets = 1 + random_below(3)};
        for (size_t action = 0; action < MS_LENGTH(options.mix); action++)
            options.mix[action].least = random_below(2);
        const ms_recipe recipe = {.terms = 2 + random_below(2),
                                  .most_digits = 2 + random_below(2),
                                  .count = 1 + random_below(45),
                                  .seed = random_word()};
        ms_scene_free(checked_scene(new_worksheet(&options, &recipe)));
    }
}

static void twenty_or_fewer_fill_one_page(UNUSED_STATE) {
    for (unsigned count = 4; count <= 20; count++) {
        for (unsigned way = 0; way < 4; way++) {
            ms_sheet_options options = {.paper = (ms_paper)(way % 2),
                                        .language = ms_sheet_language(count % 5)};
            options.mix[MS_ACTION_MOVE].least = 1;
            options.mix[MS_ACTION_ADD].least = way / 2;
            const ms_recipe recipe = {.most_digits = 2, .max = 50, .count = count, .seed = count};
            ms_scene *scene = checked_scene(new_worksheet(&options, &recipe));
            assert_int_equal(scene->page_count, 2);
            for (size_t page = 0; page < 2; page++) {
                seen_page seen;
                see_page(scene, page, &seen);
                assert_true(seen.rows[count - 1].most.y > 0.76 * scene->height);
                assert_true(count > 6 || seen.rows[0].unit > 20);
            }
            ms_scene_free(scene);
        }
    }
}

static void a_term_rises_and_repeats_no_answer(UNUSED_STATE) {
    ms_sheet_options options = {.sheets = 6};
    options.mix[MS_ACTION_MOVE].least = options.mix[MS_ACTION_REMOVE].least = 1;
    ms_worksheet *worksheet = new_worksheet(
        &options, &(ms_recipe){.most_digits = 2, .count = 15, .least_level = 1, .most_level = 3});
    ms_sheet_puzzle puzzle, earlier;
    size_t count = 0;
    for (; ms_worksheet_puzzle(worksheet, count, &puzzle); count++) {
        assert_int_equal(puzzle.sheet, count / 15 + 1);
        assert_int_equal(puzzle.number, count % 15 + 1);
        assert_int_equal(puzzle.task.action, count % 2 ? MS_ACTION_REMOVE : MS_ACTION_MOVE);
        if (puzzle.task.action == MS_ACTION_MOVE)
            assert_int_equal(puzzle.solution.level, count / 30 + 1);
        for (size_t i = 0; i < count && ms_worksheet_puzzle(worksheet, i, &earlier); i++)
            assert_string_not_equal(earlier.solution.answers->text, puzzle.solution.answers->text);
    }
    assert_int_equal(count, 90);
    assert_fails(ms_worksheet_generate(context, worksheet, NULL), MS_INVALID, "already");
    assert_fails(ms_worksheet_add(context, worksheet, "6+4=4", NULL), MS_INVALID, "already");
    ms_worksheet_free(worksheet);
}

static void own_puzzles_show_every_answer(UNUSED_STATE) {
    ms_worksheet *worksheet = new_worksheet(NULL, NULL);
    ms_scene *scene = NULL;
    assert_fails(ms_scene_of_worksheet(context, worksheet, &scene), MS_INVALID, "no puzzles");
    assert_fails(ms_worksheet_generate(context, worksheet, &(ms_recipe){.count = 90}), MS_NO, "89");
    assert_ok(ms_worksheet_add(context, worksheet, "9+9=2", NULL));
    assert_fails(ms_worksheet_add(context, worksheet, "9+9=2", "move 1"), MS_NO,
                 "'9+9=2' has no answer under its task");
    assert_fails(ms_worksheet_add(context, worksheet, "9+9=2", " shove 1"), MS_INVALID, "shove");
    assert_int_equal(ms_context_offset(context), 1);
    assert_ok(ms_worksheet_add(context, worksheet, "3-0=5", " Add  2 "));
    assert_ok(ms_worksheet_add(context, worksheet,
                               "1234567890123456789+1111111111111111111=2345679001234567906", ""));
    ms_sheet_puzzle first;
    assert_true(ms_worksheet_puzzle(worksheet, 0, &first));
    assert_true(first.solution.count == 4 && first.task.least == 2 && first.task.most == 2);
    assert_false(ms_worksheet_puzzle(worksheet, 3, &first));
    ms_scene_free(checked_scene(worksheet));
}

static void parts_are_the_pages_of_the_whole(UNUSED_STATE) {
    ms_worksheet *worksheet = new_worksheet(&(ms_sheet_options){.sheets = 2},
                                            &(ms_recipe){.count = 35, .most_digits = 2});
    ms_scene *whole = NULL, *part = NULL;
    ms_buffer got = {0}, wanted = {0};
    const ms_scene *next = NULL;
    assert_ok(ms_scene_of_worksheet(context, worksheet, &whole));
    for (int pass = 0; pass < 2; pass++) { /* part 0 starts the numbering again */
        size_t page = 0;
        for (size_t i = 0; i < ms_worksheet_parts(worksheet); i++) {
            assert_ok(ms_worksheet_next_part(context, worksheet, i, &next));
            for (size_t own = 0; own < next->page_count; own++, page++) {
                assert_ok(ms_write_svg(context, next, own, ms_buffer_sink(&got)));
                assert_ok(ms_write_svg(context, whole, page, ms_buffer_sink(&wanted)));
                assert_true(wanted.length > 0);
                assert_string_equal(take_text(&got), take_text(&wanted));
            }
        }
        assert_true(page == 8 && page == whole->page_count);
    }
    assert_fails(ms_worksheet_next_part(context, worksheet, 2, &next), MS_INVALID,
                 "next part number 2");
    assert_fails(ms_scene_of_worksheet_part(context, worksheet, 4, 1, &part), MS_INVALID,
                 "part number 4");
    ms_buffer_free(&got);
    ms_buffer_free(&wanted);
    ms_scene_free(whole);
    ms_worksheet_free(worksheet);
}

static size_t count_entries(const char *texts) {
    size_t count = 0;
    for (const char *line = texts; *line; line += ms_line_at(line).length)
        count += *line != '#' && *line != '\n';
    return count;
}

static void every_language_has_every_sentence(UNUSED_STATE) {
    size_t count = 0;
    for (; ms_sheet_language(count); count++) {
        const char *texts = ms_sheet_texts(ms_sheet_language(count));
        assert_ok(ms_check_catalogue(context, texts));
        assert_int_equal(count_entries(texts), count_entries(ms_sheet_texts("en")));
    }
    assert_int_equal(count, 5);
    assert_null(ms_sheet_texts("fr"));
    assert_fails(ms_check_catalogue(context, "name = Nom\r\ntitel = x"), MS_INVALID, "line 2");
    assert_int_equal(ms_context_offset(context), 12);
    assert_fails(ms_check_catalogue(context, "sheet = Fiche {numero}"), MS_INVALID, "{number}");
    assert_fails(ms_check_catalogue(context, "name = a\nname = b"), MS_INVALID, "twice");
    assert_fails(ms_check_catalogue(context, "name = \xE9"), MS_INVALID, "UTF-8");
}

static void nouns_agree_with_their_numbers(UNUSED_STATE) {
    static const unsigned numbers[] = {1, 2, 4, 5, 11, 12, 21, 22, 111};
    ms_phrasebook book = {{"task.add = {a|b}{x|y|z}"}};
    ms_buffer text = {0};
    for (size_t i = 0; i < MS_LENGTH(numbers); i++)
        ms_say(&text, &book, "task.add", (ms_blanks){.most = numbers[i]});
    assert_string_equal(take_text(&text), "ax by by bz bz bz bx by bz");
    ms_buffer_free(&text);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(the_pages_show_each_puzzle_and_answer), TEST(twenty_or_fewer_fill_one_page),
        TEST(a_term_rises_and_repeats_no_answer),    TEST(own_puzzles_show_every_answer),
        TEST(parts_are_the_pages_of_the_whole),      TEST(every_language_has_every_sentence),
        TEST(nouns_agree_with_their_numbers)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
