/* The one place that maps kernels to code. */
#include "series/modular/arithmetic.h"

#include "base/word.h"

static const struct {
    const ms_arithmetic *narrowest_first[3];
    const ms_arithmetic *best_value;
} KERNELS[] = {
#ifdef __wasm__
    [MS_KERNEL_PORTABLE] = {{&ms_portable_31, &ms_wasm_56, &ms_wasm_64}, &ms_wasm_56},
#else
    [MS_KERNEL_PORTABLE] = {{&ms_portable_31, &ms_portable_57, &ms_portable_64}, &ms_portable_57},
#endif
#ifdef __x86_64__
    [MS_KERNEL_AVX2] = {{&ms_avx2_32, &ms_avx2_56, &ms_avx2_64}, &ms_avx2_56},
    [MS_KERNEL_AVX512] = {{&ms_avx512_51, &ms_avx512_64}, &ms_avx512_51},
#endif
};

const ms_arithmetic *ms_arithmetic_for(ms_kernel kernel, uint64_t modulus) {
    const ms_arithmetic *const *choice = KERNELS[kernel].narrowest_first;
    while ((*choice)->modulus_bits < ms_bit_length(modulus))
        choice++;
    return *choice;
}

unsigned ms_series_best_modulus_bits(ms_kernel kernel) {
    return KERNELS[kernel].best_value->modulus_bits;
}
