/* Quoting is RFC 4180's, with two allowances for text that was never meant as CSV. A quote inside
 * an unquoted field is text. So are the quotes of a line such as `"8-4=4" is my answer`. Neither
 * can make a line swallow the next. */
#include "tables/record.h"

#include <inttypes.h>

#include "tables/cell.h"

void record_init(record *fields) {
    enum { GROWTH_BYTES = 1 << 16 };
    *fields = (record){0};
    csv_init(&fields->parser, CSV_STRICT);
    csv_set_blk_size(&fields->parser, GROWTH_BYTES);
}

void record_clear(record *fields) {
    csv_free(&fields->parser);
    ms_buffer_free(&fields->retyped);
    ms_buffer_free(&fields->bytes);
    MS_RELEASE(&fields->ends);
}

static void end_field(void *bytes, size_t length, void *user) {
    record *fields = user;
    ms_buffer_add(&fields->bytes, bytes, length);
    MS_PUSH(&fields->ends, fields->bytes.length);
}

static void end_record(int line_break, void *user) {
    (void)line_break;
    ((record *)user)->is_complete = true;
}

static void restart(record *fields, int separator, unsigned char quote) {
    csv_fini(&fields->parser, NULL, NULL, NULL);
    csv_set_delim(&fields->parser, separator < WIDE_COMMAS ? (unsigned char)separator : '\t');
    csv_set_quote(&fields->parser, quote);
    ms_buffer_empty(&fields->bytes);
    MS_EMPTY(&fields->ends);
    fields->is_complete = false;
}

/* Puts one tab for each wide comma with the blanks around it, and if asked, for blanks alone. */
static ms_text retype(ms_buffer *retyped, ms_text line, bool blanks_part) {
    ms_buffer_empty(retyped);
    for (line = ms_text_trim(line); line.length > 0;) {
        ms_text rest = ms_text_skip_blanks(line);
        const char next = ms_text_peek(rest);
        const bool is_wide_comma = (next == ',' || next == ';') && rest.bytes[0] != next;
        if (is_wide_comma)
            ms_text_take(&rest);
        if (is_wide_comma || (blanks_part && rest.length < line.length)) {
            ms_buffer_add_char(retyped, '\t');
            line = ms_text_skip_blanks(rest);
            continue;
        }
        ms_text_take(&rest);
        ms_buffer_add(retyped, line.bytes, line.length - rest.length);
        line = rest;
    }
    return (ms_text){retyped->bytes, retyped->length};
}

/* False at text after a closing quote, or if memory runs out. */
static bool parse_line(record *fields, ms_text line) {
    struct csv_parser *parser = &fields->parser;
    while (line.length > 0) {
        line = ms_text_from(
            line, csv_parse(parser, line.bytes, line.length, end_field, end_record, fields));
        if (line.length == 0)
            break;
        if (csv_error(parser) != CSV_EPARSE || line.bytes[0] != '"' || parser->quoted)
            return false;
        csv_set_opts(parser, 0);
        line = ms_text_from(line, csv_parse(parser, line.bytes, 1, end_field, end_record, fields));
        csv_set_opts(parser, CSV_STRICT);
    }
    return csv_parse(parser, "\n", 1, end_field, end_record, fields) == 1;
}

static ms_status refuse_quote(ms_context *context, const input *in, uint64_t opened,
                              uint64_t broken) {
    if (broken)
        ms_set_message(context,
                       "a quote opens here, and text follows the quote that closes it on line "
                       "%" PRIu64 "; close or remove it, and double the quotes inside a field",
                       broken);
    else
        ms_set_message(context, "a quote opens here and never closes; close or remove it");
    return blame_line(context, MS_INVALID, in, opened);
}

static ms_status read_further_lines(ms_context *context, record *fields, input *in) {
    for (uint64_t opened = fields->end.line - 1; !fields->is_complete;) {
        const size_t finished_fields = record_length(fields);
        const uint64_t number = fields->end.line;
        ms_text line;
        const ms_status status = input_peek_line(context, in, &fields->end, &line);
        if (status == MS_TOO_LARGE)
            return blame_line(context,
                              MS_FAIL(context, status,
                                      "a quote opens here and is still open after %zu MiB",
                                      in->longest >> 20),
                              in, opened);
        MS_TRY(status);
        if (!line.bytes)
            return refuse_quote(context, in, opened, 0);
        const bool is_sound = parse_line(fields, line);
        opened = record_length(fields) > finished_fields ? number : opened;
        if (!is_sound)
            return csv_error(&fields->parser) == CSV_EPARSE
                       ? refuse_quote(context, in, opened, number)
                       : MS_FAIL_NO_MEMORY(context);
    }
    return MS_OK;
}

ms_status record_read(ms_context *context, record *fields, input *in, input_mark start,
                      int separator) {
    ms_text line;
    fields->end = start;
    MS_TRY(input_peek_line(context, in, &fields->end, &line));
    if (fields->drops_remarks)
        line = without_remark(line);
    if (separator >= WIDE_COMMAS)
        line = retype(&fields->retyped, line, separator == BLANKS);
    restart(fields, separator, CSV_QUOTE);
    if (!parse_line(fields, line)) {
        restart(fields, separator, '\0');
        if (!parse_line(fields, line))
            return MS_FAIL_NO_MEMORY(context);
    }
    if (ms_text_trim(line).length > 0)
        MS_TRY(read_further_lines(context, fields, in));
    const bool failed = fields->retyped.failed || fields->bytes.failed || fields->ends.failed;
    return failed ? MS_FAIL_NO_MEMORY(context) : MS_OK;
}

ms_text record_field(const record *fields, size_t column) {
    if (column >= record_length(fields))
        return ms_text_of("");
    const size_t start = column > 0 ? MS_AT(&fields->ends, column - 1) : 0;
    return ms_text_trim(
        (ms_text){fields->bytes.bytes + start, MS_AT(&fields->ends, column) - start});
}

size_t record_width(const record *fields) {
    size_t width = record_length(fields);
    while (width > 0 && record_field(fields, width - 1).length == 0)
        width--;
    return width;
}
