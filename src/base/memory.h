/* Refusing work that would not fit, before GMP or FLINT can end the process over it. */
#ifndef MS_BASE_MEMORY_H
#define MS_BASE_MEMORY_H

#include "base/context.h"

/* MS_TOO_LARGE, with the estimate, unless that many bytes fit the context, the machine, the control
 * group and `ulimit`.  */
ms_status ms_require_memory(ms_context *context, double bytes);

/* The same test with no message, for work that has a smaller way to fall back on. */
bool ms_fits_memory(const ms_context *context, double bytes);

#endif
