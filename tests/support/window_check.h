// The overlapping model's promise, checked with code that shares nothing with the library.
#ifndef WFC_TESTS_SUPPORT_WINDOW_CHECK_H
#define WFC_TESTS_SUPPORT_WINDOW_CHECK_H

#include <wfc/grid.h>

typedef struct window_rules {
    uint32_t size;        // N. Windows are NxNxN if the sample is deep, and otherwise NxN.
    uint32_t symmetry;    // As in wfc_symmetry; 0 is none.
    uint32_t sample_wrap; // wfc_wrap flags; 0 is none, not the library's automatic choice.
    uint32_t output_wrap;
} window_rules;

// Counts the windows of `output` that are no window of `sample` under any of the transforms. Along
// an unwrapped side shorter than N, the output must match the first cells of some window.
uint32_t count_foreign_windows(const wfc_grid *sample, const wfc_grid *output, window_rules rules);

#endif
