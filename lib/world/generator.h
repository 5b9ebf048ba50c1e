#ifndef WFC_WORLD_GENERATOR_H
#define WFC_WORLD_GENERATOR_H

// Raise it with any change, here or in the solver, that gives some world other cells.
// tests/world/generator_test.c fails until that is done.
enum { GENERATOR_VERSION = 1 };

#endif
