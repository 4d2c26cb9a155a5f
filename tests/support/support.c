/* The fixtures and random choices that support.h declares. */
#include "support/support.h"

static ms_context the_context;
static ms_random stream;
ms_context *const context = &the_context;

int reset_test_state(UNUSED_STATE) {
    ms_context_init(context);
    stream = ms_random_stream(5456, 0);
    return 0;
}

void check_status(ms_status got, ms_status wanted, const char *words, const char *file, int line) {
    if (got == wanted && strstr(context->failure.message, words))
        return;
    print_error("status %d and '%s', not %d and '%s'\n", got, context->failure.message, wanted,
                words);
    _fail(file, line);
}

unsigned rounds(unsigned usual) {
    const char *effort = getenv("MATCHSTICK_TEST_EFFORT");
    return effort ? (unsigned)(usual * strtod(effort, NULL)) + 1 : usual;
}

uint64_t random_word(void) {
    return ms_random_next(&stream);
}

unsigned random_below(unsigned bound) {
    return (unsigned)((random_word() >> 32) * bound >> 32);
}

const char *take_text(ms_buffer *buffer) {
    const char *text = ms_buffer_string(buffer);
    assert_non_null(text);
    buffer->length = 0;
    return text;
}

size_t count_lines(const ms_buffer *buffer) {
    size_t count = 0;
    for (size_t i = 0; i < buffer->length; i++)
        count += buffer->bytes[i] == '\n';
    return count;
}

static int by_bytes(const void *a, const void *b) {
    return strcmp(*(char *const *)a, *(char *const *)b);
}

void sort_lines(ms_buffer *buffer) {
    const size_t count = count_lines(buffer);
    char **lines = calloc(count + 1, sizeof *lines), *copy = strdup(take_text(buffer)),
         *rest = copy;
    for (size_t i = 0; i < count; i++)
        lines[i] = strsep(&rest, "\n");
    qsort(lines, count, sizeof *lines, by_bytes);
    for (size_t i = 0; i < count; i++) {
        ms_buffer_add_string(buffer, lines[i]);
        ms_buffer_add_char(buffer, '\n');
    }
    free(lines);
    free(copy);
}

const char *const STANDARD_SEGMENTS[MS_MAX_BASE] = {
    "abcdef",  "bc",     "abdeg",  "abcdg", "bcfg", "acdfg", "acdefg", "abc",
    "abcdefg", "abcdfg", "abcefg", "cdefg", "adef", "bcdeg", "adefg",  "aefg"};

ms_shape shape_of_letters(const char *letters) {
    unsigned shape = 0;
    for (; *letters; letters++)
        shape |= 1U << (*letters - 'a');
    return (ms_shape)shape;
}

ms_shape test_shape(const ms_glyphs *glyphs, char symbol) {
    static const char digits[] = "0123456789ABCDEF", signs[] = "-+=/*";
    static const char *const sign_slots[] = {"g", "gh", "gi", "j", "jk"};
    if (strchr(signs, symbol))
        return shape_of_letters(sign_slots[strchr(signs, symbol) - signs]);
    const ptrdiff_t digit = strchr(digits, symbol) - digits;
    return glyphs->redrawn[digit] ? glyphs->redrawn[digit]
                                  : shape_of_letters(STANDARD_SEGMENTS[digit]);
}

ms_glyphs random_glyphs(unsigned base) {
    ms_glyphs glyphs = {0};
    for (unsigned changes = random_below(3); changes > 0; changes--) {
        const ms_shape shape = (ms_shape)(1 + random_below(127));
        bool is_new = true;
        for (unsigned digit = 0; digit < base; digit++)
            is_new &= shape != test_shape(&glyphs, "0123456789ABCDEF"[digit]);
        if (is_new)
            glyphs.redrawn[random_below(base)] = shape;
    }
    return glyphs;
}

ms_status set_rule(ms_rules *rules, const char *name, const char *value) {
    ms_settings settings = {MS_TOPICS_COUNTING, .game = *rules};
    const ms_status status = ms_settings_set(context, &settings, name, value);
    if (status == MS_OK)
        *rules = settings.game;
    ms_settings_clear(&settings);
    return status;
}
