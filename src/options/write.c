/* From the settings back to options. A member that is 0 has its default, and is left out. */
#include "base/spelling.h"
#include "base/word.h"
#include "notation/glyphs.h"
#include "options/options.h"

void ms_add_shell_word(ms_buffer *text, const char *word) {
    static const char safe[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789+-=.,/_";
    const bool needs_quotes = !*word || word[strspn(word, safe)];
    ms_buffer_add_string(text, needs_quotes ? " '" : " ");
    for (; *word; word++)
        ms_buffer_add(text, *word == '\'' ? "'\\''" : word, *word == '\'' ? 4 : 1);
    ms_buffer_add_string(text, needs_quotes ? "'" : "");
}

typedef struct {
    ms_buffer *text;
    ms_spelling spelling;
    const ms_option *option;
    ms_buffer value;
} writing;

/* Adds the option with the value that has been gathered, and empties that. */
static void add_option(writing *self) {
    const bool is_keyword = self->spelling == MS_SPELLING_KEYWORDS;
    const char *value = ms_buffer_string(&self->value);
    ms_buffer_printf(self->text, "%s%s",
                     self->text->length == 0 ? ""
                     : is_keyword            ? ", "
                                             : " ",
                     ms_spell_option(self->spelling, ms_text_of(self->option->name)).string);
    if (!value)
        self->text->failed = true;
    else if (!self->option->value)
        ms_buffer_add_string(self->text, is_keyword ? "=True" : "");
    else if (self->spelling == MS_SPELLING_SHELL)
        ms_add_shell_word(self->text, value);
    else
        ms_buffer_printf(self->text, is_keyword ? "=\"%s\"" : " %s", value);
    ms_buffer_empty(&self->value);
}

static ms_buffer *next_item(ms_buffer *value) {
    ms_buffer_add_string(value, value->length > 0 ? "," : "");
    return value;
}

static void add_range(ms_buffer *value, unsigned least, unsigned most, bool from_zero) {
    if (!least && !most && !from_zero)
        return;
    least = from_zero ? least : MS_MAX(least, 1);
    ms_buffer_printf(value, most > least ? "%u..%u" : "%u", least, most);
}

static void add_action(ms_buffer *value, const ms_settings *settings, ms_action action) {
    const ms_puzzle_rules *rules = &settings->puzzle;
    const ms_sheet_options *sheet = &settings->sheet;
    add_range(value, sheet->mix[action].least, sheet->mix[action].most,
              sheet->mix[action].from_zero);
    if (value->length == 0 && rules->action == action)
        add_range(value, rules->least, rules->most, rules->from_zero);
}

/* A task has them in the order of the alphabet, and a footer in that of their bits. */
static void add_choices(writing *self, unsigned bits) {
    const char *const *names = self->option->choices;
    while (bits) {
        unsigned next = ms_lowest_bit(bits);
        for (unsigned i = next; self->spelling == MS_SPELLING_WORDS && names[i]; i++)
            next = (bits >> i & 1) && strcmp(names[i], names[next]) < 0 ? i : next;
        ms_buffer_add_string(next_item(&self->value), names[next]);
        bits &= ~(1U << next);
    }
}

static void add_glyphs(writing *self, const ms_glyphs *glyphs) {
    for (unsigned digit = 0; digit < MS_MAX_BASE; digit++) {
        if (!glyphs->redrawn[digit])
            continue;
        if (self->spelling == MS_SPELLING_SHELL && self->value.length > 0)
            add_option(self);
        ms_buffer_printf(next_item(&self->value), "%c=", ms_digit_symbol(digit));
        ms_add_slot_letters(&self->value, glyphs->redrawn[digit]);
    }
}

static void add_costs(ms_buffer *value, const ms_costs *costs) {
    for (unsigned digit = 0; digit < MS_MAX_BASE; digit++)
        if (costs->of[digit])
            ms_buffer_printf(next_item(value), "%c=%u", ms_digit_symbol(digit), costs->of[digit]);
}

static void add_splits(ms_buffer *value, const ms_recipe *recipe) {
    for (size_t i = 0; i < recipe->split_count; i++)
        ms_buffer_printf(next_item(value), "%s=%s", recipe->splits[i].name,
                         MS_NUMBER(recipe->splits[i].count));
}

/* GMP's own printing would have to be linked. */
static void add_big_number(ms_buffer *value, const ms_settings *settings, const ms_option *option) {
    const char *given = ms_settings_value(settings, option->name);
    ms_buffer_add_string(value, given ? given : "");
}

static uint64_t word_at(const void *member, size_t size) {
    return size == sizeof(bool)       ? *(const bool *)member
           : size == sizeof(unsigned) ? *(const unsigned *)member
                                      : *(const uint64_t *)member;
}

/* Returns whether it differs from its default. */
static bool gather_value(writing *self, const ms_settings *settings) {
    const ms_option *option = self->option;
    const void *member = (const char *)settings + option->offset;
    const unsigned *small = member;
    const uint64_t *large = member;
    const char *const *text = member;
    const ms_picture_options *picture = &settings->picture;
    switch (option->kind) {
    case MS_OPTION_FLAG:
        return word_at(member, option->size) & option->constant;
    case MS_OPTION_TEXT:
        ms_buffer_add_string(&self->value, *text ? *text : "");
        return *text != NULL;
    case MS_OPTION_NUMBER:
        if (word_at(member, option->size) && !(small == &picture->width && picture->height))
            ms_buffer_add_u64(&self->value, word_at(member, option->size));
        break;
    case MS_OPTION_BIG_NUMBER:
        add_big_number(&self->value, settings, option);
        break;
    case MS_OPTION_RANGE:
        add_range(&self->value, small[0], small[1], false);
        break;
    case MS_OPTION_ACTION:
        add_action(&self->value, settings, (ms_action)option->constant);
        break;
    case MS_OPTION_CHOICE:
        ms_buffer_add_string(&self->value, *small ? option->choices[*small] : "");
        break;
    case MS_OPTION_CHOICES:
        add_choices(self, *small);
        break;
    case MS_OPTION_GLYPHS:
        add_glyphs(self, member);
        break;
    case MS_OPTION_COSTS:
        add_costs(&self->value, member);
        break;
    case MS_OPTION_SPLITS:
        add_splits(&self->value, member);
        break;
    case MS_OPTION_SHARD:
        if (large[1])
            ms_buffer_printf(&self->value, "%s/%s", MS_NUMBER(large[0]), MS_NUMBER(large[1]));
        break;
    case MS_OPTION_SIZE:
        if (picture->height)
            ms_buffer_printf(&self->value, "%ux%u", picture->width, picture->height);
        break;
    default:
        break;
    }
    return self->value.length > 0 || self->value.failed;
}

void ms_add_settings(ms_buffer *text, const ms_settings *settings, ms_spelling spelling) {
    writing self = {text, spelling};
    for (size_t i = 0; (self.option = ms_option_at(i)); i++)
        if ((self.option->topic & settings->topics) && gather_value(&self, settings))
            add_option(&self);
    ms_buffer_free(&self.value);
}

ms_status ms_write_settings(ms_context *context, const ms_settings *settings, ms_sink sink) {
    ms_buffer text = {0};
    ms_add_settings(&text, settings, context->spelling);
    return ms_buffer_send(context, MS_OK, &text, sink);
}
