// A picture that is kept up from the lists of changes alone must always equal a full preview.
#include "solver/runs.h"

typedef struct mirror {
    wfc_solver *solver;
    uint32_t count;
    uint64_t *cells;
    uint64_t random;
} mirror;

// Values are small numbers here, whose mean alone would hide most changes.
static uint64_t look_at(wfc_solver *solver, uint32_t cell) {
    uint32_t color;
    wfc_solver_preview(solver, cell, 1, &color);
    return (uint64_t)wfc_solver_possibilities(solver, cell, NULL, 0) << 32 | color;
}

static mirror open_mirror(const puzzle *game, uint64_t seed) {
    mirror picture = {.solver = start(game, SOLVING(.effort_limit = 80000, .track_changes = 1)),
                      .count = shape_count(&game->cells),
                      .random = seed};
    picture.cells = must_allocate(picture.count, sizeof(uint64_t));
    for (uint32_t cell = 0; cell < picture.count; cell++) {
        picture.cells[cell] = look_at(picture.solver, cell);
    }
    return picture;
}

static void close_mirror(mirror *picture) {
    free(picture->cells);
    wfc_solver_destroy(picture->solver);
}

// Returns a cell that is listed twice or out of date, or else the count of cells.
static uint32_t update(mirror *picture, bool compares) {
    uint32_t count;
    const uint32_t *changes = wfc_solver_changes(picture->solver, &count);
    bool *is_listed = must_allocate(picture->count, sizeof(bool));
    uint32_t wrong = picture->count;
    for (uint32_t i = 0; i < count; i++) {
        wrong = is_listed[changes[i]] ? changes[i] : wrong;
        is_listed[changes[i]] = true;
        picture->cells[changes[i]] = look_at(picture->solver, changes[i]);
    }
    for (uint32_t cell = 0; compares && cell < picture->count; cell++) {
        wrong = picture->cells[cell] != look_at(picture->solver, cell) ? cell : wrong;
    }
    free(is_listed);
    return wrong;
}

// A large picture is compared in full only at the start, at the end and now and then.
static wfc_outcome follow(mirror *picture, uint32_t most_steps) {
    wfc_outcome outcome = WFC_IN_PROGRESS;
    for (uint32_t i = 0; i < most_steps && outcome == WFC_IN_PROGRESS; i++) {
        outcome = go_on(picture->solver, i < 10 ? 3 : random_below(&picture->random, 80));
        bool compares = i < 10 || outcome != WFC_IN_PROGRESS || i % (1 + picture->count / 80) == 0;
        uint32_t wrong = update(picture, compares);
        if (wrong != picture->count) {
            cr_assert_fail("cell %u of %u after step %u", wrong, picture->count, i);
        }
    }
    return outcome;
}

Test(changes, hold_through_repair_failure_and_reset) {
    // Runs are reset during set-up, after their end, while clearing, and in the middle.
    static const uint32_t STEPS[] = {2, UINT32_MAX, 1, 100, 30};
    uint64_t repairs = 0;
    for (uint32_t kind = 0; kind < KINDS + 200; kind++) {
        puzzle game = kind < KINDS ? puzzle_of_kind(kind) : tiny_puzzle(kind, 30);
        mirror picture = open_mirror(&game, kind);
        for (uint32_t run = 0; run < LENGTH(STEPS); run++) {
            follow(&picture, STEPS[run]);
            repairs += stats_of(picture.solver).repairs;
            wfc_solver_reset(picture.solver, run + 1);
        }
        close_mirror(&picture);
        puzzle_free(&game);
    }
    cr_assert_gt(repairs, 0);
}

Test(changes, hold_through_edits) {
    puzzle game = coloring_tiles(square_shape(66, 5, 0), 3);
    mirror picture = open_mirror(&game, 1);
    for (uint32_t i = 0; i < 60; i++) {
        wfc_outcome outcome = follow(&picture, i % 3 == 0 ? UINT32_MAX : i % 20);
        uint32_t cell = random_below(&picture.random, 4) * 80;
        if (outcome == WFC_SOLVED && i % 2 == 0) {
            wfc_box cells = {.x = 5, .width = 50, .height = 4, .depth = 1};
            ASSERT_OK(wfc_solver_erase(picture.solver, &cells, i, &error));
        } else if (i % 5 == 0) {
            wfc_solver_unpin(picture.solver, cell);
        } else {
            ASSERT_OK(wfc_solver_pin(picture.solver, cell, (uint32_t[]){i / 3 % 3}, 1, &error));
        }
    }
    cr_assert_eq(follow(&picture, UINT32_MAX), WFC_SOLVED);
    close_mirror(&picture);
    puzzle_free(&game);
}

Test(changes, few_are_listed_at_a_time_even_after_a_reset) {
    puzzle game = line_tiles(square_shape(200, 200, 0));
    wfc_solver *solver = start(&game, SOLVING(.track_changes = 1));
    uint32_t most = 0;
    uint32_t count;
    for (uint32_t run = 0; run < 2; run++) {
        wfc_solver_reset(solver, run);
        while (advance(solver, 50) == WFC_IN_PROGRESS) {
            wfc_solver_changes(solver, &count);
            most = MAX(most, count);
        }
    }
    cr_assert_lt(most, 2000);
    advance(solver, 50);
    wfc_solver_changes(solver, &count);
    cr_assert_eq(count, 0);
    wfc_solver_destroy(solver);
    puzzle_free(&game);
}
