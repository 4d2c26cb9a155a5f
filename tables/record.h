/* One record of a table, split into fields by libcsv. A quoted field may run over several lines. */
#ifndef APP_TABLE_RECORD_H
#define APP_TABLE_RECORD_H

#include <csv.h>

#include "base/array.h"
#include "base/buffer.h"
#include "tables/input.h"

/* Besides any one ASCII character, fields may be parted by these. */
enum {
    NO_SEPARATOR = 0,
    WIDE_COMMAS = 256, /* the full-width comma and semicolon of East Asian keyboards */
    BLANKS             /* runs of blanks, and those too */
};

typedef struct {
    bool drops_remarks; /* a setting: whether " # ..." ends a line */
    struct csv_parser parser;
    ms_buffer retyped; /* a typed line, with tabs for its separators */
    ms_buffer bytes;
    MS_ARRAY(size_t) ends; /* of each field in `bytes` */
    bool is_complete;
    input_mark end; /* where the next record starts */
} record;

void record_init(record *fields);
void record_clear(record *fields);

/* Reads the record that starts at the mark. */
ms_status record_read(ms_context *context, record *fields, input *in, input_mark start,
                      int separator);

static inline size_t record_length(const record *fields) {
    return fields->ends.count;
}

/* Unquoted and trimmed. Past the last, fields are empty. */
ms_text record_field(const record *fields, size_t column);

/* The number of fields up to the last that is not empty. */
size_t record_width(const record *fields);

#endif
