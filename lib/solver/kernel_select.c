#include "solver/kernel.h"

// One of Apple's universal builds compiles this for two processors with the same flags.
#if defined(WFC_X86_KERNELS) && (defined(__x86_64__) || defined(_M_X64))

#if defined(_MSC_VER)

#include <immintrin.h>
#include <intrin.h>

static bool has_all(uint64_t bits, uint32_t wanted) {
    return (bits & wanted) == wanted;
}

// The processor must have the instructions, and the system must save their registers.
static uint32_t best_simd(void) {
    enum { XGETBV_AND_AVX = 3 << 27, AVX2_AND_BMI = 1 << 3 | 1 << 5 | 1 << 8 };
    enum { AVX_REGISTERS = 0x06, AVX512_REGISTERS = 0xE6 };
    const uint32_t avx512 = 0xD0030000U; // F, DQ, CD, BW and VL, which /arch:AVX512 assumes.
    int answer[4];
    __cpuid(answer, 1);
    if (!has_all((uint32_t)answer[2], XGETBV_AND_AVX)) {
        return WFC_SIMD_PORTABLE;
    }
    uint64_t saved = _xgetbv(0);
    __cpuidex(answer, 7, 0); // A processor with XGETBV has this leaf.
    uint32_t features = (uint32_t)answer[1];
    if (!has_all(saved, AVX_REGISTERS) || !has_all(features, AVX2_AND_BMI)) {
        return WFC_SIMD_PORTABLE;
    }
    return has_all(saved, AVX512_REGISTERS) && has_all(features, avx512) ? WFC_SIMD_AVX512
                                                                         : WFC_SIMD_AVX2;
}

#else

static uint32_t best_simd(void) {
    if (!__builtin_cpu_supports("avx2") || !__builtin_cpu_supports("bmi") ||
        !__builtin_cpu_supports("bmi2")) {
        return WFC_SIMD_PORTABLE;
    }
    bool has_avx512 = __builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512bw") &&
                      __builtin_cpu_supports("avx512vl");
    return has_avx512 ? WFC_SIMD_AVX512 : WFC_SIMD_AVX2;
}

#endif

kernel wfci_kernel_select(const region *area, uint32_t highest_simd) {
    uint32_t simd = best_simd();
    switch (highest_simd == WFC_SIMD_BEST ? simd : MIN(simd, highest_simd)) {
    case WFC_SIMD_AVX512:
        return wfci_kernel_avx512(area);
    case WFC_SIMD_AVX2:
        return wfci_kernel_avx2(area);
    default:
        return wfci_kernel_portable(area);
    }
}

#else

kernel wfci_kernel_select(const region *area, uint32_t highest_simd) {
    (void)highest_simd;
    return wfci_kernel_portable(area);
}

#endif
