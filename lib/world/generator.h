#ifndef WFC_WORLD_GENERATOR_H
#define WFC_WORLD_GENERATOR_H

// Raise it with any change, here or in the solver, that gives some world other cells.
// tests/platforms/regenerate.sh refuses to record such a change until that is done.
enum { GENERATOR_VERSION = 1 };

#endif
