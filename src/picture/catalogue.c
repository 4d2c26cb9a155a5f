/* Catalogues are short, so a key is found by going through the lines. */
#include "picture/catalogue.h"

#include "options/options.h"
#include "picture/typeset.h"

enum { MOST_CHARACTERS = 300, MOST_FORMS = 3 };

static const char *const BLANK_NAMES[] = {"least", "most", "number"};

const char *ms_sheet_language(size_t index) {
    const ms_catalogue *catalogue = ms_catalogues;
    for (; catalogue->language && index > 0; index--)
        catalogue++;
    return catalogue->language;
}

const char *ms_catalogue_in(const ms_catalogue *table, const char *language) {
    while (table->language && !ms_text_spells(ms_text_of(language), ms_text_of(table->language)))
        table++;
    return table->text;
}

const char *ms_sheet_texts(const char *language) {
    return ms_catalogue_in(ms_catalogues, language);
}

ms_status ms_open_phrasebook(ms_context *context, const char *language, ms_phrasebook *book) {
    unsigned choice = 0;
    if (language)
        MS_TRY(ms_blame_option(
            context, ms_read_choice(context, ms_text_of(language), ms_language_codes, &choice),
            "language", language));
    *book = (ms_phrasebook){{NULL, ms_sheet_texts(ms_language_codes[choice])},
                            .language = ms_language_codes[choice]};
    return MS_OK;
}

ms_text ms_sentence(ms_phrasebook *book, const char *key) {
    for (size_t i = 0; i < MS_LENGTH(book->catalogues); i++) {
        const ms_text sentence = ms_find_sentence(book->catalogues[i], ms_text_of(key));
        if (sentence.bytes)
            return sentence;
    }
    if (!book->missing[0])
        snprintf(book->missing, sizeof book->missing, "%s", key);
    return ms_text_of("");
}

/* ---- Blanks -------------------------------------------------------------------------------- */

/* Splits "before{blank}rest". With no blank, all of it is before. */
static bool take_blank(ms_text *rest, ms_text *before, ms_text *blank) {
    ms_text inside;
    if (ms_text_split(*rest, '{', 1, before, &inside) && ms_text_split(inside, '}', 1, blank, rest))
        return true;
    *before = *rest;
    return false;
}

/* Its place among BLANK_NAMES, or their number. */
static size_t place_of_blank(ms_text blank) {
    size_t place = 0;
    while (place < MS_LENGTH(BLANK_NAMES) && !ms_text_spells(blank, ms_text_of(BLANK_NAMES[place])))
        place++;
    return place;
}

static size_t split_forms(ms_text blank, ms_text forms[MOST_FORMS]) {
    size_t count = 1;
    while (count < MOST_FORMS && ms_text_split(blank, '|', 1, &forms[count - 1], &blank))
        count++;
    forms[count - 1] = blank;
    return count;
}

/* Two forms follow the rule of English, and three that of Russian. */
static ms_text form_for(ms_text blank, unsigned number) {
    ms_text forms[MOST_FORMS];
    const size_t count = split_forms(blank, forms);
    if (count < MOST_FORMS)
        return forms[number == 1 ? 0 : count - 1];
    const unsigned ending = number / 10 % 10 == 1 ? 0 : number % 10;
    return forms[ending == 1 ? 0 : ending >= 2 && ending <= 4 ? 1 : 2];
}

void ms_say(ms_buffer *paragraph, ms_phrasebook *book, const char *key, ms_blanks blanks) {
    static const char wide_stop[] = "。"; /* which has its space built in */
    const size_t stop = strlen(wide_stop), length = paragraph->length;
    if (length > 0 && paragraph->bytes[length - 1] != '\n' &&
        (length < stop || memcmp(paragraph->bytes + length - stop, wide_stop, stop) != 0))
        ms_buffer_add_char(paragraph, ' ');
    const unsigned values[] = {blanks.least, blanks.most, blanks.number};
    ms_text rest = ms_sentence(book, key), before, blank;
    while (take_blank(&rest, &before, &blank)) {
        ms_buffer_add(paragraph, before.bytes, before.length);
        const size_t place = place_of_blank(blank);
        const ms_text form = form_for(blank, blanks.most);
        if (place < MS_LENGTH(values))
            ms_buffer_add_u64(paragraph, values[place]);
        else
            ms_buffer_add(paragraph, form.bytes, form.length);
    }
    ms_buffer_add(paragraph, before.bytes, before.length);
}

/* ---- A user's catalogue -------------------------------------------------------------------- */

/* A bit for each of BLANK_NAMES that it has, and the next for any other name. */
static unsigned blanks_in(ms_text sentence) {
    unsigned found = 0;
    ms_text before, blank, forms[MOST_FORMS];
    while (take_blank(&sentence, &before, &blank))
        if (split_forms(blank, forms) == 1)
            found |= 1U << place_of_blank(blank);
    return found;
}

static ms_status check_entry(ms_context *context, const char *catalogue, ms_text line) {
    ms_text key, sentence;
    if (!ms_text_split(line, '=', 1, &key, &sentence))
        return MS_ERROR(context, MS_REASON_EQUALS_MISSING, "texts.form");
    key = ms_text_trim(key);
    sentence = ms_text_trim(sentence);
    const ms_text english = ms_find_sentence(ms_sheet_texts("en"), key);
    if (!english.bytes)
        return MS_ERROR(context, MS_REASON_UNKNOWN_NAME, "texts.unknown-key", MS_SHOW(key));
    if (sentence.length == 0)
        return MS_ERROR(context, MS_REASON_EMPTY, "texts.empty", MS_SHOW(key));
    if (ms_find_sentence(catalogue, key).bytes != sentence.bytes)
        return MS_ERROR(context, MS_REASON_CONFLICT, "texts.twice", MS_SHOW(key));
    MS_TRY(ms_check_characters(context, sentence, MOST_CHARACTERS));
    if (blanks_in(sentence) != blanks_in(english))
        return MS_ERROR(context, MS_INVALID, "texts.blanks", MS_SHOW(key), MS_SHOW(english));
    return MS_OK;
}

ms_status ms_check_catalogue(ms_context *context, const char *catalogue) {
    const char *rest = catalogue;
    for (size_t number = 1; *rest; number++) {
        const ms_text line = ms_take_trimmed_line(&rest);
        const bool is_entry = line.length > 0 && line.bytes[0] != '#';
        const ms_status status = is_entry ? check_entry(context, catalogue, line) : MS_OK;
        if (status == MS_OK)
            continue;
        if (!context->failure.culprit)
            context->failure.culprit = line.bytes;
        context->failure.error.line = number;
        ms_set_place(context, "line %zu", number);
        return ms_blame_option(context, ms_locate(context, status, catalogue), "texts", NULL);
    }
    return MS_OK;
}
