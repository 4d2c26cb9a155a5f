/* A sheet's footer is a shell command. It names only what differs from the defaults. */
#include <inttypes.h>

#include "notation/glyphs.h"
#include "picture/sheet/sheet.h"
#include "picture/typeset.h"

static void add_word(ms_buffer *text, const char *word) {
    static const char safe[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789+-=.,/_";
    const bool needs_quotes = !*word || word[strspn(word, safe)];
    ms_buffer_add_string(text, needs_quotes ? " '" : " ");
    for (; *word; word++)
        ms_buffer_add(text, *word == '\'' ? "'\\''" : word, *word == '\'' ? 4 : 1);
    ms_buffer_add_string(text, needs_quotes ? "'" : "");
}

static void add_flag(ms_buffer *text, const char *name, bool is_set) {
    if (is_set)
        ms_buffer_printf(text, " --%s", name);
}

static void add_option(ms_buffer *text, const char *name, const char *word) {
    add_flag(text, name, word);
    if (word)
        add_word(text, word);
}

static void add_number(ms_buffer *text, const char *name, uint64_t value) {
    if (value)
        ms_buffer_printf(text, " --%s %" PRIu64, name, value);
}

static void add_range(ms_buffer *text, const char *name, unsigned least, unsigned most) {
    if (!least && !most)
        return;
    least = MS_MAX(least, 1);
    ms_buffer_printf(text, most > least ? " --%s %u..%u" : " --%s %u", name, least, most);
}

static void add_rules(ms_buffer *text, const ms_puzzle_rules *rules) {
    add_flag(text, "largest", rules->goal == MS_GOAL_LARGEST);
    add_flag(text, "smallest", rules->goal == MS_GOAL_SMALLEST);
    add_option(text, "signs", rules->signs);
    add_flag(text, "fixed-equals", rules->fixed_equals);
    add_flag(text, "fixed-signs", rules->fixed_signs);
    add_flag(text, "chains", rules->chains);
    add_flag(text, "upside-down", rules->upside_down);
    add_flag(text, "recast", rules->recast);
    if (rules->tricks)
        add_option(text, "allow",
                   rules->tricks == MS_ALL_TRICKS ? "all" : ms_trick_names(rules->tricks).string);
    for (unsigned digit = 0; digit < 10; digit++) {
        if (rules->glyphs.redrawn[digit])
            ms_buffer_printf(text, " --glyph %u=", digit);
        for (unsigned slots = rules->glyphs.redrawn[digit]; slots; slots &= slots - 1)
            ms_buffer_add_char(text, ms_slot_letter(ms_lowest_bit(slots)));
    }
}

void ms_start_footer(ms_buffer *text, const ms_worksheet *worksheet,
                     const ms_sheet_options *options) {
    ms_buffer_add_string(text, "matchstick worksheet");
    for (const char *const *word = options->footer_words; word && *word; word++)
        add_word(text, *word);
    add_option(text, "title", options->title);
    add_option(text, "paper", options->paper == MS_PAPER_LETTER ? "letter" : NULL);
    ms_phrasebook built_in = {{worksheet->book.catalogues[1]}};
    const ms_text language = ms_sentence(&built_in, "language");
    if (options->language)
        ms_buffer_printf(text, " --language %.*s", (int)language.length, language.bytes);
    add_number(text, "sheets", worksheet->sheets > 1 ? worksheet->sheets : 0);
    for (size_t i = 0; i < worksheet->task_count; i++) {
        const ms_sheet_task task = worksheet->tasks[i];
        const char *name = ms_action_name(task.action);
        if (task.from_zero && task.least == 0)
            ms_buffer_printf(text, task.most ? " --%s 0..%u" : " --%s %u", name, task.most);
        else
            add_range(text, name, MS_MAX(task.least, task.action != MS_ACTION_MOVE), task.most);
    }
    add_rules(text, &worksheet->rules);
}

void ms_end_footer(ms_buffer *text, const ms_recipe *recipe) {
    static const char *const balances[] = {
        [MS_BALANCE_LEVEL] = "level", [MS_BALANCE_SIGNS] = "signs"};
    add_flag(text, "roman", recipe->roman);
    add_number(text, "terms", recipe->terms);
    add_range(text, "digits", recipe->least_digits, recipe->most_digits);
    add_number(text, "matches", recipe->matches);
    add_number(text, "max", recipe->max);
    add_range(text, "level", recipe->least_level, recipe->most_level);
    add_option(text, "balance", balances[recipe->balance]);
    add_flag(text, "all", recipe->all);
    if (recipe->all)
        return;
    add_number(text, "count", recipe->count);
    ms_buffer_printf(text, " --seed %" PRIu64, recipe->seed);
}

/* A shell drops a backslash and the newline after it, but not between quotes. So a quote is closed
 * for the fold, and opened again. */
void ms_fold_command(ms_buffer *lines, ms_text command, size_t columns) {
    const ms_text_style mono = {MS_FONT_MONO, 1};
    const double column = ms_text_width(ms_text_of("m"), mono);
    const bool fits = ms_text_width(command, mono) <= (double)columns * column;
    bool is_quoted = false, is_escaped = false;
    double width = 0;
    for (size_t bytes = 0; command.length > 0; command = ms_text_from(command, bytes)) {
        const int32_t code = ms_first_code_point(command, &bytes);
        const double own = ms_text_width((ms_text){command.bytes, bytes}, mono);
        /* A blank at the start of a line would be lost in copying. */
        const bool may_fold = !fits && own > 0 && !is_escaped && (is_quoted || code != ' ');
        if (may_fold && width + own > (double)(columns - 4) * column) {
            ms_buffer_add_string(lines, is_quoted ? "'\\\n'" : "\\\n");
            width = 0;
        }
        ms_buffer_add(lines, command.bytes, bytes);
        width += own;
        is_quoted ^= code == '\'' && !is_escaped;
        is_escaped = code == '\\' && !is_quoted && !is_escaped;
    }
    ms_buffer_add_char(lines, '\n');
}
