/* A file or text in memory, read in pieces that end between lines or between words. Lines end in LF
 * or CRLF, since a lone CR comes as LF. */
#ifndef TABLES_INPUT_H
#define TABLES_INPUT_H

#include "tables/source.h"

typedef enum { BETWEEN_LINES, BETWEEN_WORDS } input_cut;

/* The longest line or word, so that an endless one is refused. */
enum { LONGEST_QUERY = 1 << 20, LONGEST_EQUATION = 1 << 26 };

typedef struct input {
    input_source source;
    int descriptor;
    input_cut cut;
    size_t longest;
    bool takes_any_byte; /* a setting: a zero is then read as a control character, not refused */
    bool is_terminal, is_exhausted;
    double size, consumed; /* in bytes; the size is 0 if unknown */

    /* If not NULL, this is called before each read, to answer what has been read so far. */
    ms_status (*before_reading)(void *user);
    void *user;

    char *buffer;
    size_t capacity, filled;
    char *at, *end;             /* the piece in hand; MS_SCAN_ROOM bytes past it may be read */
    uint64_t line;              /* of `at`, from 1 */
    bool after_carriage_return; /* the last byte read was one */
} input;

void input_open(input *in, input_source source, input_cut cut, size_t longest);
void input_close(input *in);

/* Makes the piece in hand longer, unless the input has ended. What lies before `at` is dropped. */
ms_status input_refill(ms_context *context, input *in);

/* What was read before a failure is answered too. This calls any `flush` unless the input or output
 * has failed, and returns its failure, or else the status. */
ms_status flush_after(ms_context *context, ms_status status, ms_status (*flush)(void *user),
                      void *user);

/* A place at or after `at`, which lasts until the input is passed over. */
typedef struct {
    size_t offset;
    uint64_t line;
} input_mark;

static inline input_mark input_here(const input *in) {
    return (input_mark){0, in->line};
}

static inline void input_pass_to(input *in, input_mark mark) {
    in->at += mark.offset;
    in->line = mark.line;
}

/* Looks at the line at the mark, without its line break or byte-order mark, and moves the mark past
 * it. The line lasts until more is read. Its bytes are NULL at the end of the input. */
ms_status input_peek_line(ms_context *context, input *in, input_mark *mark, ms_text *line);

/* Unless the status is MS_OK or the failure has a line already, puts the input's name and the line
 * into the context's failure. */
ms_status error_in_line(ms_context *context, ms_status status, const input *in, uint64_t line);

#endif
