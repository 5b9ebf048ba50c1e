#include "solver/kernel.h"

kernel wfci_kernel_select(const region *area, uint32_t highest_simd) {
#if defined(WFC_X86_KERNELS)
    uint32_t allowed = highest_simd == WFC_SIMD_BEST ? WFC_SIMD_AVX512 : highest_simd;
    bool has_avx2 = __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
                    __builtin_cpu_supports("bmi2");
    bool has_avx512 = __builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512bw") &&
                      __builtin_cpu_supports("avx512vl");
    if (allowed >= WFC_SIMD_AVX512 && has_avx2 && has_avx512) {
        return wfci_kernel_avx512(area);
    }
    if (allowed >= WFC_SIMD_AVX2 && has_avx2) {
        return wfci_kernel_avx2(area);
    }
#else
    (void)highest_simd;
#endif
    return wfci_kernel_portable(area);
}
