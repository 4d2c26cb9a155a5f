/* What the page asks: fields that have the options' names, and some of its own. */
#ifndef WEB_REQUEST_H
#define WEB_REQUEST_H

#include "base/array.h"
#include "base/buffer.h"
#include "tables/source.h"

typedef struct {
    const char *name;
    ms_text value;
} field;

typedef struct {
    MS_ARRAY(field) fields;
    ms_settings settings;
} request;

/* The bytes are names and values by turns, each with a terminator. They must outlive the request.
 */
ms_status request_read(ms_context *context, request *asked, const char *bytes, size_t length);
void request_free(request *asked);

/* Fills in the settings from the fields that are options of these topics. */
ms_status request_options(ms_context *context, request *asked, unsigned topics);

/* NULL if there is none. */
const field *find_field(const request *asked, const char *name);

/* "" if there is none. */
const char *field_text(const request *asked, const char *name);

/* It leaves the value alone if the field is missing or empty. */
ms_status field_number(ms_context *context, const request *asked, const char *name, uint64_t least,
                       uint64_t most, uint64_t *value);

/* The fields that hold a file's text have these names in a worksheet's footer. */
#define PUZZLES_FILE "puzzles.csv"
#define CONTEST_FILE "contest.in"
input_source pasted_file(const void *asked, const char *file_name);

/* Unless the status is MS_OK, or the library has named an option, the field is at fault. */
ms_status blame_field(ms_context *context, ms_status status, const char *name);

/* Whether the options, and this text, differ from those of the last call with that record. */
bool settings_changed(const request *asked, const char *text, ms_buffer *record);

#endif
