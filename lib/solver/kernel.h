// The inner loops. kernel.c is compiled once for each set of vector instructions.
#ifndef WFC_SOLVER_KERNEL_H
#define WFC_SOLVER_KERNEL_H

#include "solver/region.h"

typedef struct kernel {
    uint32_t simd;
    // Visits some queued cells, and none once the work reaches `pause_at`. Returns NO_CELL, or a
    // cell that has no state left.
    uint32_t (*propagate)(region *area, uint64_t *work_done, uint64_t pause_at);
    uint32_t (*choose_cell)(ranking *order);
} kernel;

// The fastest for this region's model that the processor can run, up to a wfc_simd.
kernel wfci_kernel_select(const region *area, uint32_t highest_simd);

kernel wfci_kernel_portable(const region *area);
kernel wfci_kernel_avx2(const region *area);
kernel wfci_kernel_avx512(const region *area);

#endif
