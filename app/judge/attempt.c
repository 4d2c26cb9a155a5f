/* Runs a program on a file, and reads its output against the right one, line by line. */
#include "judge/attempt.h"

#include <stdarg.h>
#include <sys/wait.h>

static MS_PRINTF(3) void reject(attempt *result, verdict why, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(result->reason, sizeof result->reason, format, arguments);
    va_end(arguments);
    result->verdict = why;
}

static ms_text without_last_blanks(ms_text text) {
    while (text.length > 0 && text.bytes[text.length - 1] &&
           strchr(" \t\r\n", text.bytes[text.length - 1]))
        text.length--;
    return text;
}

static ms_text take_line(ms_text *rest) {
    const char *newline = memchr(rest->bytes, '\n', rest->length);
    const ms_text line = {rest->bytes, newline ? (size_t)(newline - rest->bytes) : rest->length};
    *rest = ms_text_from(*rest, line.length + (newline != NULL));
    return without_last_blanks(line);
}

/* As %d would print it. */
static bool is_integer(ms_text text) {
    const ms_text digits = ms_text_from(text, text.length > 0 && text.bytes[0] == '-');
    for (size_t i = 0; i < digits.length; i++)
        if (!ms_is_digit(digits.bytes[i]))
            return false;
    return digits.length > 0 && (digits.bytes[0] != '0' || text.length == 1);
}

/* False if the line does not have the form of the right one. */
static bool read_line(attempt *result, ms_text line, ms_text right) {
    const size_t number = result->answers.count + 1;
    const size_t label = strcspn(right.bytes, ":") + strlen(": ");
    if (line.length < label || memcmp(line.bytes, right.bytes, label) != 0 ||
        !is_integer(ms_text_from(line, label))) {
        reject(result, WRONG_FORMAT, "line %zu should be '%.*s' and then a number", number,
               (int)label, right.bytes);
        return false;
    }
    const bool is_right = ms_text_equals(line, right);
    if (!is_right && result->verdict == ACCEPTED) {
        reject(result, WRONG_ANSWER, "case %zu is wrong", number);
        result->first_wrong = number - 1;
    }
    MS_PUSH(&result->answers, (given_answer){ms_text_from(line, label), is_right});
    return true;
}

static void read_output(attempt *result) {
    const ms_buffer *output = &result->run.output, *expected = &result->expected;
    ms_text rest = without_last_blanks((ms_text){output->bytes, output->length});
    for (ms_text right = {expected->bytes, expected->length}; right.length > 0;) {
        if (rest.length == 0) {
            reject(result, WRONG_FORMAT, "the output ends before case %zu",
                   result->answers.count + 1);
            return;
        }
        if (!read_line(result, take_line(&rest), take_line(&right)))
            return;
    }
    if (rest.length > 0)
        reject(result, WRONG_FORMAT, "the output goes on after the last case");
    result->has_stray_blanks =
        result->verdict == ACCEPTED && strcmp(output->bytes, expected->bytes) != 0;
}

static void give_verdict(attempt *result, const program *solution) {
    const run_record *run = &result->run;
    const int status = run->end.wait_status;
    result->verdict = ACCEPTED;
    result->has_stray_blanks = false;
    MS_EMPTY(&result->answers);
    if (run->is_cut)
        reject(result, WRONG_FORMAT, "the output is far too long, and was cut at %zu bytes",
               run->output.length);
    else if (run->end.was_stopped)
        reject(result, TOO_SLOW, "it was still running after %g s", solution->time_limit);
    else if (WIFSIGNALED(status))
        reject(result, CRASHED, "it was killed by signal %d (%s)", WTERMSIG(status),
               strsignal(WTERMSIG(status)));
    else if (WEXITSTATUS(status) != 0)
        reject(result, CRASHED, "it ended with exit status %d", WEXITSTATUS(status));
    else
        read_output(result);
}

ms_status attempt_run(ms_context *context, const suite *tests, const program *solution,
                      attempt *result) {
    /* There is room for debugging lines, and for counts that were never reduced. */
    enum { SPARE_BYTES = 1 << 20, TIMES_THE_ANSWERS = 16 };
    MS_TRY(write_test(context, tests, &result->cases, &result->input, &result->expected));
    MS_TRY(run_program(context, solution, &result->input,
                       SPARE_BYTES + TIMES_THE_ANSWERS * result->expected.length, &result->run));
    give_verdict(result, solution);
    return result->answers.failed ? MS_FAIL_NO_MEMORY(context) : MS_OK;
}

void attempt_free(attempt *result) {
    MS_RELEASE(&result->cases);
    MS_RELEASE(&result->answers);
    ms_buffer_free(&result->input);
    ms_buffer_free(&result->expected);
    ms_buffer_free(&result->run.output);
    ms_buffer_free(&result->run.errors);
}
