#include "bench/bench.h"

enum { XY = WFC_WRAP_X | WFC_WRAP_Y };

#define JOB(sample, n, transforms, side, ...)                                                      \
    {                                                                                              \
        .name = (sample), .pattern_size = (n), .symmetry = WFC_SYMMETRY_##transforms,              \
        .width = (side), .height = (side), __VA_ARGS__                                             \
    }

const wfc_job OWN_JOBS[] = {
    JOB("island", 3, ALL, 48, .wrap = XY),
    JOB("island-detailed", 3, ALL, 48, .wrap = XY),
    JOB("dungeon", 3, NONE, 48, .wrap = XY),
    JOB("town", 3, NONE, 48, .wrap = WFC_WRAP_X, .ground = 1),
    {0},
};
