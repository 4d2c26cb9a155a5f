/* What the page asks: fields that have the options' names, and some of its own. */
#ifndef WEB_REQUEST_H
#define WEB_REQUEST_H

#include "base/array.h"
#include "base/buffer.h"
#include "cli/command.h"

typedef struct {
    const char *name;
    char *value;
    size_t length;
} field;

typedef struct {
    MS_ARRAY(field) fields;
    MS_ARRAY(given_option) given;
    invocation call;
    ms_buffer settings; /* all the options as one text, by which to tell that they have changed */
} request;

/* The bytes are names and values by turns, each with a terminator. They must outlive the request.
 */
ms_status request_read(ms_context *context, request *asked, char *bytes, size_t length);
void request_free(request *asked);

/* Fills in the invocation from the fields that are named as these options, up to OPTION_END. */
ms_status request_options(ms_context *context, request *asked, const option_id *options);

/* NULL if there is none. */
const field *find_field(const request *asked, const char *name);

/* "" if there is none. */
const char *field_text(const request *asked, const char *name);

/* It leaves the value alone if the field is missing or empty. */
ms_status field_number(ms_context *context, const request *asked, const char *name, uint64_t least,
                       uint64_t most, uint64_t *value);

/* Whether the options, and this text, differ from those of the last call with that record. */
bool settings_changed(const request *asked, const char *text, ms_buffer *record);

#endif
