/* Writing to a file descriptor. */
#ifndef FILES_WRITE_H
#define FILES_WRITE_H

#include "base/text.h"

/* False, with errno set, if not everything could be written. The second takes a failed open too. */
bool write_all(int descriptor, const char *bytes, size_t length);
bool write_and_close(int descriptor, const char *bytes, size_t length, bool sync);

/* Words the cause that errno gives. */
ms_status fail_to_write(ms_context *context, const char *path);

#endif
