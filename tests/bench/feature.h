// What the parts of the benchmark `features` share.
#ifndef WFC_TESTS_BENCH_FEATURE_H
#define WFC_TESTS_BENCH_FEATURE_H

#include "bench/bench.h"

// Does a job of some size, and returns the seconds that count: infinity if its input is absent.
typedef double (*timer)(uint32_t size, uint32_t variant);

typedef struct feature {
    const char *name;
    timer time;
    uint32_t variant;
    uint32_t usual_size;
    const char *unit;
    timer yardstick; // Solves the same map, or is NULL.
} feature;

// Each list ends with a feature that has no name.
extern const feature MODEL_FEATURES[];
extern const feature SOLVER_FEATURES[];
extern const feature FILE_FEATURES[];
extern const feature COMMAND_FEATURES[];

// Solves a dungeon with default options.
double time_plain(uint32_t cells, uint32_t variant);

// Values of dungeon.png.
#define ROCK 0x1F1D30FFU
#define FLOOR 0xE3D0A8FFU
#define TREASURE 0xF0A020FFU

// The side of a square or a cube of about this many cells.
uint32_t square_side(uint32_t cells);
uint32_t cube_side(uint32_t cells);

// Each of these makes an object for the caller to destroy.
wfc_grid *dungeon_sample(void);
wfc_model *dungeon_model(void);
wfc_grid *dungeon_map(uint32_t cells);
wfc_grid *noise_grid(uint32_t side, uint32_t value_count);
// Tiles with random sockets, of so few kinds that most corners can be filled.
wfc_rules *random_tiles(uint32_t count, uint32_t lattice);
wfc_model *tiled_model(wfc_rules *rules); // It destroys the rules.
wfc_solver *square_solver(wfc_model *model, uint32_t cells, const wfc_solver_options *options);
wfc_grid *solved_grid(wfc_solver *solver); // It destroys the solver.

// A pattern size of 1 stands for the adjacent model.
wfc_model *learned_model(wfc_grid *sample, uint32_t pattern_size, uint32_t symmetry);

// Runs on from where the solver stands, and ends the program unless that solves it.
void must_solve(wfc_solver *solver);

#endif
