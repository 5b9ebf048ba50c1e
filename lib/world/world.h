#ifndef WFC_WORLD_WORLD_H
#define WFC_WORLD_WORLD_H

#include "base/threads.h"
#include "solver/solver.h"
#include "world/cache.h"

#include <wfc/world.h>

// A small output that repeats along the endless coordinates, and so is valid everywhere.
typedef struct background {
    point size;
    uint16_t *states;
} background;

struct wfc_world {
    heap memory;
    shared_number references;
    wfc_model *model;
    wfc_world_options options; // With the defaults settled. Its arrays and structs are not kept.
    wfc_workers jobs;
    world_plan plan;
    background backdrop;
    // Never runs. It has the baseline and the weights that every desk shares, on a board that is a
    // little larger than a block and wraps, so that its cells are like any in the world.
    wfc_solver *prototype;
    uint16_t **affinities; // By weighed value.
    uint64_t model_hash, options_hash, regions_hash;

    monitor guard; // For the heap, and all that follows.
    bool has_guard;
    cache blocks;
    struct desk *free_desks;
    wfc_world_statistics totals;
};

// The options of the world that a solver also has.
wfc_solver_options wfci_world_solver_options(const wfc_world *world, uint64_t seed);

// Makes a space and a solver for it.
wfc_status wfci_solver_for_box(wfc_model *model, point size, uint32_t lattice, uint32_t wrap,
                               const wfc_solver_options *options, wfc_solver **solver,
                               wfc_error *error);

// Finds the background, or says why the model cannot make a world.
wfc_status wfci_world_find_background(wfc_world *world, wfc_error *error);

// Sets the hashes of a new world.
void wfci_world_take_fingerprint(wfc_world *world);

// As wfc_world_read(), for a rectangle that is checked.
wfc_status wfci_world_read(wfc_world *world, const survey *rectangle, wfc_grid **grid,
                           wfc_error *error);

static inline uint32_t endless_wrap(const wfc_world *world) {
    return (1U << world->plan.endless_count) - 1;
}

#endif
