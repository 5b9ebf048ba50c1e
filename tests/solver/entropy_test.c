#include "support/support.h"

#include <math.h>
#include <wfc/wfc.h>

// Every value may touch every other, and `a` is as common as `b` and `c` together.
static wfc_solver *create_solver(const uint8_t *mask) {
    wfc_rules *rules;
    ASSERT_OK(wfc_rules_create(NULL, &rules, &error));
    const char *names[] = {"a", "b", "c"};
    for (int i = 0; i < 3; i++) {
        ASSERT_OK(wfc_rules_add_tile(rules, names[i], i == 0 ? 2 : 1, NULL, &error));
        for (int j = 0; j <= i; j++) {
            ASSERT_OK(wfc_rules_add_pair(rules, names[i], 0, 0, names[j], 0, 0, &error));
        }
    }
    wfc_space_options options = {.struct_size = sizeof options, .mask = mask};
    wfc_model *model;
    wfc_space *space;
    wfc_solver *solver;
    ASSERT_OK(wfc_model_create_tiled(rules, NULL, NULL, &model, &error));
    ASSERT_OK(wfc_space_create_grid(5, 1, 1, &options, &space, &error));
    ASSERT_OK(wfc_solver_create(model, space, NULL, &solver, &error));
    wfc_space_destroy(space);
    wfc_model_destroy(model);
    wfc_rules_destroy(rules);
    return solver;
}

Test(entropy, is_that_of_the_weights_that_are_left) {
    wfc_solver *solver = create_solver((const uint8_t[]){1, 1, 1, 1, 0});
    ASSERT_OK(wfc_solver_pin(solver, 1, (const uint32_t[]){1, 2}, 2, &error));
    ASSERT_OK(wfc_solver_pin(solver, 2, (const uint32_t[]){0, 1}, 2, &error));
    ASSERT_OK(wfc_solver_pin(solver, 3, (const uint32_t[]){0}, 1, &error));
    float bits[6];
    wfc_solver_statistics stats = {.struct_size = sizeof stats};
    // The pins show once the run has been set up, and before its first decision.
    do {
        ASSERT_OK(wfc_solver_advance(solver, 1, NULL, &error));
        wfc_solver_entropy(solver, 0, 6, bits);
        wfc_solver_stats(solver, &stats);
    } while (bits[3] > 0 && stats.decisions == 0);
    const double expected[] = {1.5, 1, log2(3) - 2.0 / 3, 0, 0, 0};
    for (int cell = 0; cell < 6; cell++) {
        cr_assert_float_eq(bits[cell], expected[cell], 0.01, "cell %d: %f", cell, bits[cell]);
    }
    wfc_solver_destroy(solver);
}

Test(entropy, is_zero_when_solved_and_full_after_a_reset) {
    wfc_solver *solver = create_solver(NULL);
    float solved;
    float fresh;
    ASSERT_OK(wfc_solver_run(solver, NULL, &error));
    wfc_solver_entropy(solver, 4, 1, &solved);
    wfc_solver_reset(solver, 1);
    wfc_solver_entropy(solver, 4, 1, &fresh);
    cr_assert_eq(solved, 0);
    cr_assert_float_eq(fresh, 1.5, 0.01);
    wfc_solver_destroy(solver);
}
