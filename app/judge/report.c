/* The verdict, for a person or as one JSON object. What the program printed is not trusted: bytes
 * that a terminal might obey are spelled out, and long output is left off. */
#include <inttypes.h>

#include "judge/trial.h"

static const char *const VERDICTS[] = {"accepted", "wrong answer", "wrong format", "crashed",
                                       "too slow"};

enum { MOST_LINES = 32, MOST_LINE_BYTES = 200, MOST_JSON_BYTES = 1 << 16 };

static void add_line(ms_buffer *text, const char *line, size_t length) {
    ms_buffer_add_string(text, length ? "  " : "");
    for (size_t i = 0; i < MS_MIN(length, MOST_LINE_BYTES); i++) {
        const unsigned char byte = (unsigned char)line[i];
        ms_buffer_printf(text, byte >= ' ' && byte <= '~' ? "%c" : "\\x%02X", byte);
    }
    ms_buffer_add_string(text, length > MOST_LINE_BYTES ? "...\n" : "\n");
}

static void add_block(ms_buffer *text, const char *title, const ms_buffer *block) {
    ms_buffer_printf(text, "%s:%s\n", title, block->length ? "" : " nothing");
    size_t at = 0;
    for (unsigned lines = 0; at < block->length && lines < MOST_LINES; lines++) {
        const char *line = block->bytes + at, *newline = memchr(line, '\n', block->length - at);
        const size_t length = newline ? (size_t)(newline - line) : block->length - at;
        add_line(text, line, length - (length > 0 && line[length - 1] == '\r'));
        at += length + 1;
    }
    ms_buffer_add_string(text, at < block->length ? "  ...\n" : "");
}

static void add_text_report(ms_buffer *text, const trial *test, const ms_buffer *cause) {
    const attempt *failure = &test->failure;
    ms_buffer_printf(text, "%s\n", VERDICTS[failure->verdict]);
    if (failure->verdict == ACCEPTED) {
        const suite *tests = test->tests;
        ms_buffer_printf(text, "%zu files passed, with %s n from %" PRIu64 " to %" PRIu64 "\n",
                         tests->files.count, tests->has_every_n ? "every" : "a sample of",
                         tests->bounds.n.least, tests->bounds.n.most);
        return;
    }
    if (failure->verdict != WRONG_ANSWER || failure->cases.count > 1)
        ms_buffer_printf(text, "%s\n", failure->reason);
    add_block(text, "input", &failure->input);
    add_block(text, "expected", &failure->expected);
    add_block(text, "got", &failure->run.output);
    if (failure->run.errors.length > 0)
        add_block(text, "standard error", &failure->run.errors);
    if (cause->length > 0)
        ms_buffer_printf(text, "likely cause: %.*s\n", (int)cause->length, cause->bytes);
}

/* The output need not be UTF-8, so a byte past ASCII stands for the code point of that number. */
static void add_member(ms_buffer *text, const char *key, const char *bytes, size_t length) {
    ms_buffer_printf(text, ",\"%s\":%s", key, bytes ? "\"" : "null");
    for (size_t i = 0; bytes && i < length; i++) {
        const unsigned char byte = (unsigned char)bytes[i];
        if (byte == '\n' || byte == '"' || byte == '\\')
            ms_buffer_printf(text, "\\%c", byte == '\n' ? 'n' : byte);
        else
            ms_buffer_printf(text, byte >= ' ' && byte <= '~' ? "%c" : "\\u%04x", byte);
    }
    ms_buffer_add_string(text, bytes ? "\"" : "");
}

/* While there is no failure, its buffers have no bytes and so give null. */
static void add_json_report(ms_buffer *text, const trial *test, const ms_buffer *cause) {
    const attempt *failure = &test->failure;
    const run_record *run = &failure->run;
    ms_buffer_printf(text, "{\"verdict\":\"%s\",\"files\":%zu,\"seconds\":%.3f",
                     VERDICTS[failure->verdict], test->tests->files.count, test->slowest);
    add_member(text, "reason", failure->verdict == ACCEPTED ? NULL : failure->reason,
               strlen(failure->reason));
    add_member(text, "input", failure->input.bytes, failure->input.length);
    add_member(text, "expected", failure->expected.bytes, failure->expected.length);
    add_member(text, "got", run->output.bytes, MS_MIN(run->output.length, MOST_JSON_BYTES));
    add_member(text, "errors", run->errors.bytes, run->errors.length);
    add_member(text, "cause", cause->length ? cause->bytes : NULL, cause->length);
    ms_buffer_add_string(text, "}\n");
}

ms_status print_report(const trial *test, ms_format format) {
    ms_buffer text = {0}, cause = {0};
    ms_status status = ms_write_diagnosis(test->context, &test->diagnosis, ms_buffer_sink(&cause));
    (format == MS_FORMAT_JSON ? add_json_report : add_text_report)(&text, test, &cause);
    ms_buffer_free(&cause);
    status = ms_buffer_send(test->context, status, &text, standard_output());
    if (status == MS_OK && test->failure.verdict == ACCEPTED && test->has_stray_blanks)
        note("the output differs in its line ends or trailing blanks, which a strict judge may "
             "call a presentation error");
    return status;
}
