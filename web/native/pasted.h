/* Some fields hold what the command line would read from a file. */
#ifndef WEB_PASTED_H
#define WEB_PASTED_H

#include "request.h"

/* The name under which such a field is opened, and which a sheet's footer gives it. NULL for any
 * other field. */
const char *file_name_of(const char *field_name);

/* The request lasts until the next such call. */
void open_files_of(const request *asked);

#endif
