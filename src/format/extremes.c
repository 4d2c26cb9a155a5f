/* Lines that pair n with its smallest or largest equation. */
#include <inttypes.h>

#include "base/integer.h"
#include "count/ranges.h"
#include "format/common.h"

ms_status ms_write_extreme(ms_context *context, uint64_t n, const ms_equation *equation,
                           ms_format format, ms_sink sink) {
    static const char *const after_n[] = {
        [MS_FORMAT_TEXT] = " ", [MS_FORMAT_JSON] = "\"", [MS_FORMAT_CSV] = ","};
    MS_TRY(ms_check_format(context, format, MS_ANY_FORMAT));
    ms_buffer text = {0};
    ms_buffer_add_string(&text, format == MS_FORMAT_JSON ? "{\"n\":\"" : "");
    if (format != MS_FORMAT_BARE) {
        ms_buffer_add_u64(&text, n);
        ms_buffer_add_string(&text, after_n[format]);
    }
    if (format != MS_FORMAT_JSON)
        ms_buffer_add_string(&text, equation->length > 0 ? equation->text : "none");
    else if (equation->length > 0)
        ms_buffer_printf(&text, ",\"equation\":\"%s\",\"matches\":%" PRIu64 "}", equation->text,
                         equation->matches);
    else
        ms_buffer_add_string(&text, ",\"equation\":null,\"matches\":null}");
    ms_buffer_add_char(&text, '\n');
    return ms_buffer_send(context, MS_OK, &text, sink);
}

ms_status ms_extremes_range(ms_context *context, ms_finder *finder, uint64_t first, uint64_t last,
                            uint64_t multiple_of, ms_format format, ms_sink sink) {
    uint64_t length = 0;
    MS_TRY(ms_measure_range(context, MS_WORD(first), MS_WORD(last), &length));
    MS_TRY(ms_finder_check(context, finder, last, multiple_of));
    ms_equation equation;
    ms_equation_init(&equation);
    ms_status status = MS_OK;
    for (uint64_t done = 0; status == MS_OK && done < length; done++) {
        ms_progress_phase(context, (double)done / (double)length,
                          (double)(done + 1) / (double)length);
        status = ms_find_extreme(context, finder, first + done, multiple_of, &equation);
        if (status == MS_OK || status == MS_NO)
            status = ms_write_extreme(context, first + done, &equation, format, sink);
        if (status == MS_OK)
            status = ms_progress(context, 1);
    }
    ms_progress_phase(context, 0, 1);
    ms_equation_clear(&equation);
    return status;
}
