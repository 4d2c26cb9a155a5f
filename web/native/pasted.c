/* Stands in for app/io/source.c. */
#include "pasted.h"

#include "io/output.h"
#include "io/source.h"

static const struct {
    const char *field, *file;
} FILES[] = {{"contest", "contest.in"},
             {"puzzles", "puzzles.csv"},
             {"avoid", "avoid.txt"},
             {"texts", "texts.txt"}};

static const request *current;

const char *file_name_of(const char *field_name) {
    for (size_t i = 0; i < MS_LENGTH(FILES); i++)
        if (strcmp(FILES[i].field, field_name) == 0)
            return FILES[i].file;
    return NULL;
}

void open_files_of(const request *asked) {
    current = asked;
}

static ms_status read_and_report(ms_context *context, input *in, char *bytes, size_t room,
                                 size_t *count) {
    progress_through_input(in->size > 0 ? in->consumed / in->size : -1, false);
    return read_text(context, in, bytes, room, count);
}

input_source source_named(const char *path) {
    size_t i = 0;
    while (i + 1 < MS_LENGTH(FILES) && strcmp(FILES[i].file, path) != 0)
        i++;
    input_source source =
        text_source(FILES[i].field, ms_text_of(field_text(current, FILES[i].field)));
    source.read = read_and_report;
    return source;
}
