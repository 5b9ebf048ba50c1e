#include "bench/bench.h"

enum { XY = WFC_WRAP_X | WFC_WRAP_Y };

#define JOB(sample, n, transforms, ...)                                                            \
    {                                                                                              \
        .name = (sample), .pattern_size = (n), .symmetry = WFC_SYMMETRY_##transforms, .width = 48, \
        .height = 48, __VA_ARGS__                                                                  \
    }
#define CORPUS_JOB(sample, n, transforms) JOB(sample, n, transforms, .wrap = XY, .sample_wrap = XY)

const wfc_job OWN_JOBS[] = {
    JOB("island", 3, ALL, .wrap = XY),
    JOB("island-detailed", 3, ALL, .wrap = XY),
    JOB("dungeon", 3, NONE, .wrap = XY),
    JOB("town", 3, NONE, .ground = 1),
    {0},
};

const wfc_job SMALL_JOBS[] = {
    CORPUS_JOB("Flowers", 3, MIRROR_X),
    CORPUS_JOB("Skyline", 3, MIRROR_X),
    CORPUS_JOB("Knot", 3, ALL),
    CORPUS_JOB("Rooms", 3, ALL),
    CORPUS_JOB("Village", 3, MIRROR_X),
    CORPUS_JOB("Water", 3, NONE),
    CORPUS_JOB("RedMaze", 2, ALL),
    CORPUS_JOB("Platformer", 3, MIRROR_X),
    CORPUS_JOB("Lake", 3, ALL),
    CORPUS_JOB("Dungeon", 3, ALL),
    CORPUS_JOB("Cat", 3, MIRROR_X),
    CORPUS_JOB("Sewers", 3, ALL),
    CORPUS_JOB("Spirals", 3, ALL),
    CORPUS_JOB("Office", 3, ALL),
    CORPUS_JOB("Town", 3, ALL),
    CORPUS_JOB("3Bricks", 3, NONE),
    {0},
};

const wfc_job LARGE_JOBS[] = {
    CORPUS_JOB("Rooms", 3, ALL),
    CORPUS_JOB("Knot", 3, ALL),
    CORPUS_JOB("Cat", 3, MIRROR_X),
    CORPUS_JOB("Water", 3, NONE),
    CORPUS_JOB("Link2", 3, ALL),
    CORPUS_JOB("RedMaze", 2, ALL),
    {0},
};

const wfc_job STEADY_JOBS[] = {
    JOB("island", 3, ALL, .wrap = XY),
    CORPUS_JOB("Rooms", 3, ALL),
    CORPUS_JOB("Knot", 3, ALL),
    {0},
};
