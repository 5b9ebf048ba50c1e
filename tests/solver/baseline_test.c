#include "base/random.h"
#include "solver/solver.h"
#include "support/support.h"

#include <wfc/wfc.h>

enum { SIDE = 14, CELLS = SIDE * SIDE };

// Rings of heights, so that a pin is felt for some way around it.
static wfc_solver *create_solver(uint32_t variant) {
    wfc_grid *sample = grid_from_art("aaaaaaaaa/abbbbbbba/abcccccba/abcdddcba/abcdddcba/"
                                     "abcdddcba/abcccccba/abbbbbbba/aaaaaaaaa");
    uint8_t mask[CELLS];
    for (uint32_t cell = 0; cell < CELLS; cell++) {
        mask[cell] = cell % 17 != 3;
    }
    wfc_space_options options = {.struct_size = sizeof options,
                                 .wrap = variant & 2 ? WFC_WRAP_X | WFC_WRAP_Y : 0,
                                 .mask = variant & 4 ? mask : NULL};
    wfc_model *model;
    wfc_space *space;
    wfc_solver *solver;
    ASSERT_OK(variant & 1 ? wfc_model_create_overlapping(&sample, 1, 2, NULL, &model, &error)
                          : wfc_model_create_adjacent(&sample, 1, NULL, &model, &error));
    ASSERT_OK(wfc_space_create_grid(SIDE, SIDE, 1, &options, &space, &error));
    ASSERT_OK(wfc_solver_create(model, space, NULL, &solver, &error));
    if (variant & 8) {
        ASSERT_OK(wfc_solver_pin_border(solver, 0, (const uint32_t[]){'a', 'b'}, 2, &error));
    }
    wfc_space_destroy(space);
    wfc_model_destroy(model);
    wfc_grid_destroy(sample);
    return solver;
}

static void advance(baseline *base, uint64_t budget) {
    cr_assert(wfci_baseline_advance(
        base, &(effort){.pause_at = budget, .pause_at_decision = UINT64_MAX}));
}

// Returns whether there were domains to compare.
static bool assert_is_as_if_rebuilt(wfc_solver *solver) {
    wfc_solver *fresh;
    advance(&solver->base, UINT64_MAX);
    ASSERT_OK(wfc_solver_clone(solver, &fresh, &error));
    wfci_baseline_rebuild(&fresh->base);
    advance(&fresh->base, UINT64_MAX);
    cr_assert_eq(solver->base.stage, fresh->base.stage);
    bool is_ready = fresh->base.stage == BASELINE_READY;
    for (uint32_t cell = 0; is_ready && cell < solver->board.count; cell++) {
        cr_assert_eq(*pool_domain(&solver->base.domains, baseline_id(&solver->base, cell)),
                     *pool_domain(&fresh->base.domains, baseline_id(&fresh->base, cell)));
    }
    wfc_solver_destroy(fresh);
    return is_ready;
}

Test(baseline, is_as_if_rebuilt_after_pins_come_and_go) {
    for (uint32_t variant = 0; variant < 16; variant++) {
        wfc_solver *solver = create_solver(variant);
        cr_assert_eq(solver->model->tables.word_count, 1);
        uint64_t random = variant;
        uint32_t compared = 0;
        for (uint32_t i = 0; i < 300; i++) {
            static const uint32_t PINNED[] = {0, 50, 53, 100, 125, CELLS - 1};
            uint32_t cell = PINNED[random_below(&random, COUNT_OF(PINNED))];
            uint32_t value = 'a' + random_below(&random, 8);
            if (value <= 'd') {
                ASSERT_OK(wfc_solver_pin(solver, cell, &value, 1, &error));
            } else {
                wfc_solver_unpin(solver, cell);
            }
            // Some edits come while the last is still being propagated.
            if (i % 3 == 0) {
                advance(&solver->base, random_below(&random, 40));
            } else {
                compared += assert_is_as_if_rebuilt(solver);
            }
        }
        cr_assert_gt(compared, 10);
        wfc_solver_destroy(solver);
    }
}
