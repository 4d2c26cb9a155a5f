/* The real parser cannot serve here: it comes with signals, terminals and files. */
#include "request.h"

#include <stdlib.h>
#include <string.h>

#include "base/integer.h"

static ms_status read_number(ms_context *context, const char *text, mpz_t value) {
    return ms_read_mpz(context, ms_text_of(text), MS_THOUSANDS_COMMAS, value);
}

void require(const request *asked, ms_status status) {
    if (status == MS_OK)
        return;
    fprintf(stderr, "reason %d: %s\n", (int)ms_context_reason(asked->context),
            ms_context_message(asked->context));
    exit(status == MS_NO ? 1 : 2);
}

/* "N" or "FIRST..LAST". */
void read_range(const request *asked, const char *text, mpz_t first, mpz_t last) {
    const char *dots = strstr(text, "..");
    char *start = strndup(text, dots ? (size_t)(dots - text) : strlen(text));
    require(asked, read_number(asked->context, start, first));
    require(asked, read_number(asked->context, dots ? dots + 2 : text, last));
    free(start);
}

uint64_t read_word(const request *asked, const char *text) {
    mpz_t value;
    mpz_init(value);
    require(asked, read_number(asked->context, text, value));
    const uint64_t word = mpz_getlimbn(value, 0);
    mpz_clear(value);
    return word;
}

static void read_small_range(const char *text, unsigned *least, unsigned *most) {
    char *end = NULL;
    *least = (unsigned)strtoul(text, &end, 10);
    *most = *end ? (unsigned)strtoul(end + strlen(".."), NULL, 10) : *least;
}

static bool is(const char *word, const char *name) {
    return strcmp(word, name) == 0;
}

static bool read_flag(request *asked, const char *name) {
    const struct {
        const char *name;
        bool *setting;
    } flags[] = {{"--allow-zero", &asked->rules.allow_zero},
                 {"--at-most", &asked->rules.at_most},
                 {"--sort", &asked->window.sort},
                 {"--unique", &asked->recipe.unique},
                 {"--airtight", &asked->recipe.airtight},
                 {"--distinct", &asked->recipe.distinct},
                 {"--all", &asked->recipe.all},
                 {"--labels", &asked->picture.labels}};
    for (size_t i = 0; i < sizeof flags / sizeof *flags; i++)
        if (is(name, flags[i].name))
            return *flags[i].setting = true;
    return false;
}

static bool read_counting_option(request *asked, const char *name, const char *value) {
    if (is(name, "--pattern"))
        asked->rules.pattern = value;
    else if (is(name, "--base"))
        asked->rules.base = (unsigned)read_word(asked, value);
    else if (is(name, "--glyph"))
        require(asked, ms_glyphs_redraw(asked->context, &asked->rules.glyphs, value));
    else if (is(name, "--method"))
        while (!is(value, ms_method_name(asked->method)))
            asked->method++;
    else if (is(name, "--mod"))
        asked->modulus = read_word(asked, value);
    else if (is(name, "--multiple-of"))
        asked->multiple_of = read_word(asked, value);
    else if (is(name, "--skip")) {
        require(asked, read_number(asked->context, value, asked->skip));
        asked->window.skip = asked->skip;
    } else if (is(name, "--limit")) {
        require(asked, read_number(asked->context, value, asked->limit));
        asked->window.limit = asked->limit;
    } else
        return false;
    return true;
}

static bool read_puzzle_option(request *asked, const char *name, const char *value) {
    if (is(name, "--move"))
        read_small_range(value, &asked->puzzle_rules.least, &asked->puzzle_rules.most);
    else if (is(name, "--signs"))
        asked->puzzle_rules.signs = value;
    else if (is(name, "--allow"))
        require(asked, ms_read_tricks(asked->context, value, &asked->puzzle_rules.tricks));
    else if (is(name, "--digits"))
        read_small_range(value, &asked->recipe.least_digits, &asked->recipe.most_digits);
    else if (is(name, "--terms"))
        asked->recipe.terms = (unsigned)read_word(asked, value);
    else if (is(name, "--balance") && is(value, "level"))
        asked->recipe.balance = MS_BALANCE_LEVEL;
    else if (is(name, "--matches"))
        asked->recipe.matches = (unsigned)read_word(asked, value);
    else if (is(name, "--max"))
        asked->recipe.max = read_word(asked, value);
    else if (is(name, "--shard")) {
        asked->recipe.shard = strtoul(value, NULL, 10);
        asked->recipe.shards = read_word(asked, strchr(value, '/') + 1);
    } else
        return false;
    return true;
}

static bool read_common_option(request *asked, const char *name, const char *value) {
    if (is(name, "--count"))
        asked->recipe.count = read_word(asked, value);
    else if (is(name, "--seed"))
        asked->recipe.seed = read_word(asked, value);
    else if (is(name, "--threads"))
        ms_context_set_threads(asked->context, (unsigned)read_word(asked, value));
    else if (is(name, "--format") && is(value, "json"))
        asked->format = MS_FORMAT_JSON;
    else
        return false;
    return true;
}

void read_request(request *asked, int argc, char **argv) {
    *asked = (request){.context = ms_context_new(), .command = argc > 1 ? argv[1] : ""};
    mpz_inits(asked->skip, asked->limit, NULL);
    for (int i = 2; i < argc; i++) {
        const char *word = argv[i];
        if (strncmp(word, "--", 2) != 0) {
            asked->argument = word;
        } else if (!read_flag(asked, word)) {
            const char *value = argv[++i];
            if (!value || !(read_counting_option(asked, word, value) ||
                            read_puzzle_option(asked, word, value) ||
                            read_common_option(asked, word, value))) {
                fprintf(stderr, "the driver cannot read %s\n", word);
                exit(3);
            }
        }
    }
}
