/* Stands in for app/io/source.c. */
#include "pasted.h"

#include "io/source.h"

static const struct {
    const char *field, *file;
} FILES[] = {{"contest", "contest.in"},
             {"puzzles", "puzzles.csv"},
             {"avoid", "avoid.txt"},
             {"texts", "texts.txt"}};

static const request *current;
static ms_text unread[MS_LENGTH(FILES)];

const char *file_name_of(const char *field_name) {
    for (size_t i = 0; i < MS_LENGTH(FILES); i++)
        if (strcmp(FILES[i].field, field_name) == 0)
            return FILES[i].file;
    return NULL;
}

void open_files_of(const request *asked) {
    current = asked;
}

ms_status source_open(ms_context *context, input *in, const char *path) {
    for (size_t i = 0; i < MS_LENGTH(FILES); i++) {
        if (strcmp(FILES[i].file, path) != 0)
            continue;
        unread[i] = ms_text_of(field_text(current, FILES[i].field));
        in->descriptor = (int)i;
        in->name = FILES[i].field;
        in->size = (double)unread[i].length;
        return MS_OK;
    }
    return MS_FAIL(context, MS_IO_FAILED, "there is no file %s", path);
}

void source_close(const input *in) {
    (void)in;
}

ms_status source_read(ms_context *context, input *in, char *bytes, size_t room, size_t *count) {
    (void)context;
    ms_text *text = &unread[in->descriptor];
    *count = MS_MIN(room, text->length);
    memcpy(bytes, text->bytes, *count);
    *text = ms_text_from(*text, *count);
    return MS_OK;
}
