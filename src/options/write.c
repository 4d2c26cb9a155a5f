/* From the settings back to options. A member that is 0 is left out. Only the kinds of option that
 * tasks and footers have are written. */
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
    bool for_shell;
    const ms_option *option;
    ms_buffer value;
} writing;

/* Adds the option with the value that has been gathered, and empties that. */
static void add_option(writing *self) {
    const char *value = ms_buffer_string(&self->value);
    ms_buffer_printf(self->text, "%s%s%s", self->text->length > 0 ? " " : "",
                     self->for_shell ? "--" : "", self->option->name);
    if (!value)
        self->text->failed = true;
    else if (self->option->value && self->for_shell)
        ms_add_shell_word(self->text, value);
    else if (self->option->value)
        ms_buffer_printf(self->text, " %s", value);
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

/* Tasks list tricks alphabetically. Footers list them in the order of their bits. */
static void add_choices(writing *self, unsigned bits) {
    const char *const *names = self->option->choices;
    while (bits) {
        unsigned next = ms_lowest_bit(bits);
        for (unsigned i = next; !self->for_shell && names[i]; i++)
            next = (bits >> i & 1) && strcmp(names[i], names[next]) < 0 ? i : next;
        ms_buffer_add_string(next_item(&self->value), names[next]);
        bits &= ~(1U << next);
    }
}

static void add_glyphs(writing *self, const ms_glyphs *glyphs) {
    for (unsigned digit = 0; digit < MS_MAX_BASE; digit++) {
        if (!glyphs->redrawn[digit])
            continue;
        if (self->for_shell && self->value.length > 0)
            add_option(self);
        ms_buffer_printf(next_item(&self->value), "%c=", ms_digit_symbol(digit));
        ms_add_slot_letters(&self->value, glyphs->redrawn[digit]);
    }
}

static uint64_t word_at(const void *member, size_t size) {
    return size == sizeof(bool)       ? *(const bool *)member
           : size == sizeof(unsigned) ? *(const unsigned *)member
                                      : *(const uint64_t *)member;
}

/* Returns whether the option is to be written. */
static bool gather_value(writing *self, const ms_settings *settings) {
    const ms_option *option = self->option;
    const void *member = (const char *)settings + option->offset;
    const unsigned *small = member;
    const char *const *text = member;
    switch (option->kind) {
    case MS_OPTION_FLAG:
        return word_at(member, option->size) & option->constant;
    case MS_OPTION_TEXT:
        ms_buffer_add_string(&self->value, *text ? *text : "");
        return *text != NULL;
    case MS_OPTION_NUMBER:
        if (word_at(member, option->size))
            ms_buffer_add_u64(&self->value, word_at(member, option->size));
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
    default:
        break;
    }
    return self->value.length > 0 || self->value.failed;
}

void ms_add_settings(ms_buffer *text, const ms_settings *settings, ms_spelling spelling) {
    const unsigned topics = settings->topics & (MS_TOPICS_TASK | MS_TOPIC_RECIPE | MS_TOPIC_SHEET);
    writing self = {text, spelling == MS_SPELLING_SHELL};
    for (size_t i = 0; (self.option = ms_option_at(i)); i++)
        if ((self.option->topic & topics) && gather_value(&self, settings))
            add_option(&self);
    ms_buffer_free(&self.value);
}

ms_status ms_write_settings(ms_context *context, const ms_settings *settings, ms_sink sink) {
    ms_buffer text = {0};
    ms_add_settings(&text, settings, context->spelling);
    return ms_buffer_send(context, MS_OK, &text, sink);
}
