/* What this processor offers. */
#ifndef MS_PLATFORM_CPU_H
#define MS_PLATFORM_CPU_H

#include "matchstick.h"

/* What each kernel may use; ms_cpu_best_kernel tests for the same. */
#define MS_TARGET_AVX2 __attribute__((target("avx2,fma,bmi2")))
#define MS_TARGET_AVX512                                                                           \
    __attribute__((target("avx2,fma,bmi2,avx512f,avx512dq,avx512bw,avx512vl,avx512ifma")))

/* Every kernel up to this one can run. */
ms_kernel ms_cpu_best_kernel(void);

/* The cores that this process may use, within its container's quota. It reads files to find out. */
unsigned ms_cpu_cores(void);

#endif
