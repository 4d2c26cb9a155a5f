/* Every language's sentences: the sheets', and then the page's own. */
#include "texts.h"

#include "calls.h"

static void add_sentences(json_t *sentences, const char *catalogue) {
    while (*catalogue) {
        const ms_text line = ms_take_trimmed_line(&catalogue);
        ms_text key, sentence;
        if (ms_text_peek(line) == '#' || !ms_text_split(line, '=', 1, &key, &sentence))
            continue;
        key = ms_text_trim(key);
        sentence = ms_text_trim(sentence);
        json_object_setn_new(sentences, key.bytes, key.length,
                             json_stringn(sentence.bytes, sentence.length));
    }
}

ms_status call_texts(ms_context *context, const request *asked, json_t *reply) {
    (void)asked;
    json_t *languages = json_object();
    for (const ms_catalogue *own = page_catalogues; own->language; own++) {
        json_t *sentences = json_object();
        add_sentences(sentences, ms_sheet_texts(own->language));
        add_sentences(sentences, own->text);
        json_object_set_new(sentences, "sheet-texts", json_string(ms_sheet_texts(own->language)));
        json_object_set_new(languages, own->language, sentences);
    }
    return add_members(context, reply, "{so ss}", "languages", languages, "version", ms_version());
}
