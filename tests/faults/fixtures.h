// Inputs that many scenarios share. No fault strikes them, and they last as long as the process.
#ifndef WFC_TESTS_FAULTS_FIXTURES_H
#define WFC_TESTS_FAULTS_FIXTURES_H

#include "faults/trial.h"

// An array of values and its length, as the arguments of a call that must refuse any other set.
#define VALUES(...)                                                                                \
    NEEDED(OR_BAD(((uint32_t[]){__VA_ARGS__}), ((uint32_t[8]){NO_VALUE}))),                        \
        OR_BAD((uint32_t)COUNT_OF(((uint32_t[]){__VA_ARGS__})), 0)

enum { SEA = '~', SAND = '.', LAND = '#', OPEN = '_', NO_VALUE = 999 };

// One grid for each string literal.
wfc_grid *art(const char *literal);

// Islands of land in rings of sand, and the model of their 2x2 patterns.
wfc_grid *island_sample(void);
wfc_model *islands(void);

// A model for one play, which the trial destroys.
wfc_model *learn(wfc_grid *sample, uint32_t pattern_size, uint32_t wrap);

#endif
