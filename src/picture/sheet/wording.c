/* Whole sentences are chosen by key, and never built from parts, so any language can give them. */
#include "picture/sheet/wording.h"

#include "puzzle/play/play.h"

ms_status ms_sheet_traits(ms_context *context, const ms_sheet *sheet, ms_puzzle_traits *traits) {
    *traits = ms_no_traits();
    for (const ms_exercise *at = sheet->exercises; at < sheet->exercises + sheet->count; at++) {
        ms_solver *solver = NULL;
        ms_problem problem;
        MS_TRY(ms_solver_for(context, sheet->whole, at->task, &solver));
        MS_TRY(
            ms_pose(context, &solver->rules, at->solution.puzzle, &solver->other_board, &problem));
        traits->is_mixed |= !ms_same_task(at->task, sheet->exercises->task);
        ms_add_traits(traits, &problem);
        traits->least_level = MS_MIN(traits->least_level, at->solution.level);
        traits->most_level = MS_MAX(traits->most_level, at->solution.level);
    }
    return MS_OK;
}

static void say(ms_buffer *text, ms_phrasebook *book, const char *key, bool applies) {
    if (applies)
        ms_say(text, book, key, (ms_blanks){0});
}

static void say_action(ms_buffer *text, ms_phrasebook *book, const char *before, ms_sheet_task task,
                       const char *after) {
    char key[32];
    snprintf(key, sizeof key, "%s%s%s", before, ms_action_name(task.action), after);
    ms_say(text, book, key, (ms_blanks){task.least, task.most});
}

void ms_say_task(ms_buffer *text, ms_phrasebook *book, ms_sheet_task task) {
    const bool is_range = task.least < task.most, has_goal = task.goal != MS_GOAL_TRUE;
    const char *form = is_range ? ".range" : "";
    if (task.action == MS_ACTION_MOVE && (has_goal || task.most == 0))
        form = task.most ? ".up-to" : ".none";
    say_action(text, book, "task.", task, form);
    say(text, book, "task.fewest", is_range && !has_goal);
    say(text, book, task.goal == MS_GOAL_LARGEST ? "task.largest" : "task.smallest", has_goal);
}

void ms_say_instruction(ms_buffer *text, const ms_sheet *sheet, const ms_puzzle_traits *traits) {
    ms_phrasebook *book = &sheet->whole->book;
    const ms_sheet_task task = sheet->exercises->task;
    /* With more matches than it needs, a puzzle may not be airtight. So a range asks for the
     * fewest. */
    const char *amount = task.least < task.most ? ".range" : task.most > 1 ? ".several" : ".one";
    say(text, book, "upside-down", sheet->whole->rules.upside_down);
    if (traits->is_mixed) {
        say(text, book, traits->has_numbers ? "mixed.numbers" : "mixed", true);
        say(text, book, "mixed.equations", traits->has_numbers && traits->has_equations);
    } else if (traits->has_numbers || task.most == 0) {
        ms_say_task(text, book, task);
    } else {
        say_action(text, book, "", task, amount);
    }
}

/* A trick that only adds a shape has no sentence, since the legend shows it. */
static void say_tricks(ms_buffer *text, ms_phrasebook *book, unsigned allowed,
                       const ms_puzzle_traits *traits) {
    const unsigned implied =
        (traits->common_tricks & MS_TRICK_NEGATIVE) | (traits->some_tricks & MS_TRICK_SLIDE);
    unsigned tricks = (allowed | implied) & traits->options;
    if (tricks & MS_TRICK_INSERT)
        tricks &= ~(unsigned)MS_TRICK_APPEND;
    const ms_phrasebook english = {{ms_sheet_texts("en")}};
    for (; tricks; tricks &= tricks - 1) {
        char key[sizeof(ms_names) + 16];
        snprintf(key, sizeof key, "trick.%s", ms_trick_names(tricks & -tricks).string);
        ms_phrasebook probe = english;
        say(text, book, key, ms_sentence(&probe, key).length > 0);
    }
    say(text, book, "trick.negative.by-puzzle",
        traits->some_tricks & ~traits->common_tricks & MS_TRICK_NEGATIVE);
}

static void say_rules(ms_buffer *text, ms_phrasebook *book, const ms_puzzle_rules *rules,
                      const ms_puzzle_traits *traits) {
    const char *signs = rules->fixed_signs    ? "signs.fixed"
                        : rules->fixed_equals ? "signs.fixed-equals"
                                              : "signs.free";
    if (traits->has_equations) {
        say(text, book, signs, true);
        say(text, book, "signs.by-puzzle", traits->some_signs != traits->common_signs);
        say(text, book, "roman", traits->has_reader[ms_roman_reader.index]);
        say(text, book, "chains", rules->chains);
        say(text, book, "recast", rules->recast);
    }
    say_tricks(text, book, rules->tricks, traits);
    say(text, book, "signs.unequal",
        traits->has_equations && !rules->fixed_signs && !rules->fixed_equals);
}

void ms_say_rules(ms_buffer *text, const ms_sheet *sheet, const ms_puzzle_traits *traits) {
    say(text, &sheet->whole->book, "write", true);
    say_rules(text, &sheet->whole->book, &sheet->whole->rules, traits);
}

ms_status ms_write_play_task(ms_context *context, const ms_play *play, const char *language,
                             ms_sink sink) {
    ms_phrasebook book = {{ms_sheet_texts(language)}};
    if (!book.catalogues[0])
        return MS_ERROR(context, MS_REASON_UNKNOWN_NAME, "misuse.language",
                        MS_SHOW_STRING(language));
    ms_puzzle_traits traits = ms_no_traits();
    ms_add_traits(&traits, &play->problem);
    const ms_puzzle_rules rules = ms_play_describe(play).rules;
    const ms_sheet_task task = {rules.action, rules.least, rules.most, rules.from_zero, rules.goal};
    ms_buffer first = {0}, second = {0};
    ms_say_task(&first, &book, task);
    say_rules(&second, &book, &rules, &traits);
    ms_buffer_add_char(&first, '\n');
    ms_buffer_add_char(&second, '\n');
    return ms_buffer_send(context, ms_buffer_send(context, MS_OK, &first, sink), &second, sink);
}

void ms_say_sheet_label(ms_buffer *text, const ms_sheet *sheet, const ms_puzzle_traits *traits) {
    ms_worksheet *whole = sheet->whole;
    const ms_blanks blanks = {traits->least_level, traits->most_level, sheet->number};
    if (whole->sheets > 1)
        ms_say(text, &whole->book, "sheet", blanks);
    if (whole->recipe.least_level || whole->recipe.most_level) {
        ms_buffer_add_string(text, whole->sheets > 1 ? " ·" : "");
        ms_say(text, &whole->book, blanks.least < blanks.most ? "levels" : "level", blanks);
    }
}

void ms_typeset(ms_buffer *text, ms_phrasebook *book, const char *plain) {
    for (const char *at = plain; *at; at++) {
        const ms_text symbol = *at == '-'   ? ms_text_of("−")
                               : *at == '*' ? ms_sentence(book, "times")
                               : *at == '/' ? ms_sentence(book, "divide")
                                            : (ms_text){at, 1};
        const bool stands_apart =
            at > plain && ms_is_sign(*at) && !ms_opens_side(plain, (size_t)(at - plain));
        ms_buffer_add_string(text, stands_apart ? " " : "");
        ms_buffer_add(text, symbol.bytes, symbol.length);
        ms_buffer_add_string(text, stands_apart ? " " : "");
    }
}
