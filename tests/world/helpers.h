#ifndef WFC_TESTS_WORLD_HELPERS_H
#define WFC_TESTS_WORLD_HELPERS_H

#include "base/compiler.h"
#include "support/puzzle.h"
#include "support/support.h"

#define OPTIONS(...) (&(wfc_world_options){.struct_size = sizeof(wfc_world_options), __VA_ARGS__})
#define FAR ((int64_t)1 << 62)

// An overlapping model, with its sample for checking.
typedef struct learnt {
    wfc_grid *sample;
    window_rules rules;
    wfc_model *model;
} learnt;

learnt learn(const char *art, uint32_t pattern_size, uint32_t symmetry, uint32_t wrap);
void forget(learnt *known);

// Islands of '#' in rings of '.' in a sea of '~'.
learnt islands(void);

// Plants, 'i' under '*', that stand on a soil of '#'.
learnt meadow(void);

wfc_world *make_world(wfc_model *model, const wfc_world_options *options);
wfc_grid *read_window(wfc_world *world, int64_t x, int64_t y, uint32_t width, uint32_t height);
wfc_world_statistics totals_of(wfc_world *world);

// Whether `part` is what `whole` has from (x, y) on.
bool is_part_of(const wfc_grid *part, const wfc_grid *whole, uint32_t x, uint32_t y);

// Asserts that the world has these cells from (x, y) on.
void assert_world_has(wfc_world *world, int64_t x, int64_t y, const wfc_grid *cells);

// Asserts that a square of the world holds only windows of the sample.
void assert_valid(wfc_world *world, const learnt *known, int64_t x, int64_t y, uint32_t side);

#endif
