/* A file or standard input, read in pieces that end between lines or between words. */
#ifndef APP_IO_INPUT_H
#define APP_IO_INPUT_H

#include "base/text.h"

typedef enum { BETWEEN_LINES, BETWEEN_WORDS } input_cut;

/* The longest line or word, so that an endless one is refused. */
enum { LONGEST_QUERY = 1 << 20, LONGEST_EQUATION = 1 << 26 };

typedef struct {
    int descriptor;
    const char *name;
    input_cut cut;
    size_t longest;
    bool is_terminal, is_exhausted;
    double size, consumed; /* in bytes; the size is 0 if unknown */

    char *buffer;
    size_t capacity, filled;
    char *at, *end; /* the piece in hand; MS_SCAN_ROOM bytes past it may be read */
    uint64_t line;  /* of `at`, from 1 */
    bool after_carriage_return;
} input;

/* A path of NULL or "-" is standard input. Call input_close whether or not this succeeds. */
ms_status input_open(ms_context *context, input *in, const char *path, input_cut cut,
                     size_t longest);
void input_close(input *in);

/* Moves on to the next piece, which is empty only at the end. Results are flushed before any wait,
 * so a person or another program can hold a dialogue. */
ms_status input_refill(ms_context *context, input *in);

/* Counts a blank or line break that is being passed over. LF, CRLF and CR each end one line. */
static inline void input_pass_blank(input *in, char blank) {
    in->line += blank == '\r' || (blank == '\n' && !in->after_carriage_return);
    in->after_carriage_return = blank == '\r';
}

typedef struct {
    char *text; /* terminated; NULL once the piece is used up */
    size_t length;
    uint64_t number;
} input_line;

/* A spreadsheet's #N/A is a row that failed, and must not pass for a comment. */
bool starts_comment(ms_text text);

/* The piece's next line that is neither blank nor a # comment. */
ms_status input_next_line(ms_context *context, input *in, input_line *line);

/* Names the file and line before the context's message, unless the status is MS_OK. */
ms_status blame_line(ms_context *context, ms_status status, const input *in, uint64_t line);

#endif
