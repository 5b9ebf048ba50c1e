// What the tests of models share. Geometry is restated here, so that it checks the library's.
#ifndef WFC_TESTS_MODEL_HELPERS_H
#define WFC_TESTS_MODEL_HELPERS_H

#include "base/compiler.h"
#include "base/random.h"
#include "support/support.h"

#include <wfc/wfc.h>

enum { RIGHT, LEFT, DOWN, UP, ABOVE, BELOW };

// Options of a type, with struct_size set.
#define OPTIONS(type, ...) (&(type){.struct_size = sizeof(type), __VA_ARGS__})
#define LEARNING(...) OPTIONS(wfc_learn_options, __VA_ARGS__)
#define TILE(...) OPTIONS(wfc_tile_options, __VA_ARGS__)

wfc_grid *random_grid(uint32_t width, uint32_t height, uint32_t depth, uint32_t value_count,
                      uint64_t seed);

// A new grid: quarter turns anticlockwise, and then from 4 on a mirror in x.
wfc_grid *transformed_grid(const wfc_grid *grid, uint32_t transform);

// A pattern size of 0 stands for the adjacent model.
wfc_model *learn_grid(wfc_grid *sample, uint32_t pattern_size, const wfc_learn_options *options);
wfc_model *learn_art(const char *art, uint32_t pattern_size, const wfc_learn_options *options);

wfc_rules *open_rules(uint32_t lattice);

// Makes the model of all tiles, and destroys the rules.
wfc_model *close_rules(wfc_rules *rules);

// Sets a symmetric socket on each face in turn, named by one character. A space leaves it bare.
void set_sockets(wfc_rules *rules, const char *tile, const char *sockets);

// Whether two variants may touch. Also checks that the model agrees from the other side.
bool tiles_touch(const wfc_model *model, const char *tile, uint32_t variant, uint32_t direction,
                 const char *neighbor, uint32_t neighbor_variant);

uint32_t count_pairs(const wfc_model *model, uint32_t direction);

// The output of a run that must end solved.
wfc_grid *solve(wfc_model *model, uint32_t width, uint32_t height, uint32_t depth,
                const wfc_solver_options *options);

uint32_t count_value(const wfc_grid *grid, uint32_t value);

// In all that the public calls show.
void assert_models_equal(const wfc_model *a, const wfc_model *b);

#endif
