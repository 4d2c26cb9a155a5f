/* An equation's record as a line of text or JSON, alone or in a list. */
#include "base/integer.h"
#include "enumerate/streams.h"

static ms_status check_format(ms_context *context, ms_format format) {
    if (format != MS_FORMAT_TEXT && format != MS_FORMAT_JSON)
        return MS_ERROR(context, MS_INVALID, "misuse.format");
    return MS_OK;
}

/* Its symbols never need escaping. */
static void add_json(ms_buffer *text, ms_report report, ms_text equation, const mpz_t rank,
                     const ms_equation *facts) {
    ms_buffer_add_string(text, "{\"equation\":\"");
    ms_buffer_add(text, equation.bytes, equation.length);
    if (report == MS_REPORT_CHECKED) {
        ms_buffer_add_string(text, facts->is_true ? "\",\"true\":true" : "\",\"true\":false");
    } else {
        ms_buffer_add_string(text, "\",\"rank\":\"");
        ms_buffer_add_mpz(text, rank);
        ms_buffer_add_char(text, '"');
    }
    if (report != MS_REPORT_LISTED) {
        ms_buffer_add_string(text, ",\"matches\":");
        ms_buffer_add_u64(text, facts->matches);
    }
    ms_buffer_add_string(text, "}\n");
}

static void add_text(ms_buffer *text, ms_report report, const ms_equation *equation) {
    if (report == MS_REPORT_LISTED) {
        ms_buffer_add(text, equation->text, equation->length);
    } else if (report == MS_REPORT_RANKED) {
        ms_buffer_add_mpz(text, equation->rank);
    } else {
        ms_buffer_add_string(text, equation->is_true ? "true, " : "false, ");
        ms_buffer_add_u64(text, equation->matches);
        ms_buffer_add_string(text, " matches");
    }
    ms_buffer_add_char(text, '\n');
}

ms_status ms_write_equation(ms_context *context, const ms_equation *equation, ms_report report,
                            ms_format format, ms_sink sink) {
    MS_TRY(check_format(context, format));
    if ((unsigned)report > MS_REPORT_CHECKED || !equation->text)
        return MS_ERROR(context, MS_INVALID, "misuse.record");
    ms_buffer text = {0};
    if (format == MS_FORMAT_JSON)
        add_json(&text, report, (ms_text){equation->text, equation->length}, equation->rank,
                 equation);
    else
        add_text(&text, report, equation);
    return ms_buffer_send(context, MS_OK, &text, sink);
}

static void add_listed_json(ms_buffer *text, ms_text equation, const mpz_t rank) {
    add_json(text, MS_REPORT_LISTED, equation, rank, NULL);
}

static ms_equation_writer *writer_for(ms_format format) {
    return format == MS_FORMAT_JSON ? add_listed_json : NULL;
}

ms_status ms_list(ms_context *context, ms_game *game, unsigned n, const ms_list_options *options,
                  ms_sink sink) {
    const ms_format format = options ? options->format : MS_FORMAT_TEXT;
    MS_TRY(check_format(context, format));
    return ms_stream_list(context, game, n, options, writer_for(format), sink);
}

ms_status ms_sample(ms_context *context, ms_game *game, unsigned n, uint64_t seed, uint64_t count,
                    ms_format format, ms_sink sink) {
    MS_TRY(check_format(context, format));
    return ms_stream_samples(context, game, n, seed, count, writer_for(format), sink);
}
