/* Far terms with one modulus, which share all that does not depend on n. */
#ifndef MS_SERIES_MODULAR_SHARING_H
#define MS_SERIES_MODULAR_SHARING_H

#include "base/parallel.h"
#include "series/modular/costs.h"

/* Answers work.count queries, the longest n first, as one of `jobs` jobs. It takes the words of a
 * polynomial for each query, and of up to three tables. Call it under MS_RUN_KERNEL. */
ms_status ms_share_modulus(const ms_job *job, size_t jobs, const ms_series *series,
                           const ms_term_query *queries, ms_workload work);

#endif
