// Solvers, with what allocates in the middle of a run: baselines, repairs, edits and constraints.
#include "faults/fixtures.h"

#include <math.h>

#define CELL(cell) OR_BAD(OR_BAD(cell, WFC_MAX_CELLS), WFC_NO_CELL)

static wfc_space *new_space(uint32_t width, uint32_t height, uint32_t wrap, const uint8_t *mask) {
    wfc_space *space;
    CALL(wfc_space_create_grid, width, height, 1,
         OPTIONS(wfc_space_options, .wrap = wrap, .mask = mask), MADE(space));
    return space;
}

static wfc_solver *new_solver(wfc_model *model, wfc_space *space, wfc_solver_options own) {
    wfc_solver *solver;
    CALL(wfc_solver_create, NEEDED(model), NEEDED(space),
         OPTIONS(wfc_solver_options, .heuristic = OR_BAD(own.heuristic, UINT32_MAX),
                 .effort_limit = own.effort_limit, .ground = own.ground,
                 .simd = OR_BAD(0, UINT32_MAX), .track_changes = own.track_changes,
                 .matching = OR_BAD(own.matching, UINT32_MAX),
                 .workers = OR_BAD(OR_BAD(own.workers, OPTIONS(wfc_workers, .count = 2)),
                                   &(wfc_workers){0}),
                 .allocator = ALLOCATOR),
         MADE(solver));
    return solver;
}

static wfc_solver *island_solver(uint32_t width, uint32_t height) {
    return new_solver(islands(), new_space(width, height, 0, NULL), (wfc_solver_options){0});
}

static wfc_outcome run(wfc_solver *solver) {
    wfc_outcome outcome;
    CALL(wfc_solver_run, NEEDED(solver), &outcome);
    observe_text(wfc_solver_explain(solver));
    return outcome;
}

static void solve(wfc_solver *solver) {
    wfc_grid *map;
    run(solver);
    CALL(wfc_solver_result, NEEDED(solver), MADE(map));
}

static void pin(wfc_solver *solver, uint32_t cell, uint32_t value) {
    CALL(wfc_solver_pin, NEEDED(solver), CELL(cell), VALUES(value));
}

static wfc_solver *clone_of(const wfc_solver *solver) {
    wfc_solver *clone;
    CALL(wfc_solver_clone, NEEDED(solver), MADE(clone));
    return clone;
}

static int32_t push_row(void *stream, uint32_t y, uint32_t z, const uint32_t *values,
                        uint32_t width) {
    (void)y;
    (void)z;
    return failing_write(stream, values, width * sizeof *values);
}

static void stepping(void) {
    enum { SIDE = 8 };
    wfc_solver *solver =
        new_solver(islands(), new_space(SIDE, SIDE, WFC_WRAP_X, NULL),
                   (wfc_solver_options){.track_changes = 1, .matching = WFC_MATCHING_ON});
    uint32_t colors[SIDE * SIDE];
    pin(solver, 0, LAND);
    CALL(wfc_solver_step, NEEDED(solver), NULL);
    DO(wfc_solver_preview(solver, 0, SIDE * SIDE, colors));
    OBSERVE(colors);
    solve(clone_of(solver));
    solver = island_solver(SIDE, SIDE);
    pin(solver, 0, LAND);
    DO(wfc_solver_reset(solver, 5));
    for (wfc_outcome outcome = WFC_IN_PROGRESS; outcome == WFC_IN_PROGRESS;) {
        CALL(wfc_solver_advance, NEEDED(solver), 200, &outcome);
    }
    memory_stream *rows = new_stream();
    CALL(wfc_solver_push_rows, NEEDED(solver), NEEDED(push_row), emptied(rows));
}

// Cells near the edges and the ground begin with many different domains.
static void uneven_baseline(void) {
    wfc_model *model = learn(art("x       /  *     /  i   * /  i   i /########"), 3, WFC_WRAP_NONE);
    wfc_solver_options options = {.ground = 1};
    wfc_solver *solver = new_solver(model, new_space(8, 5, 0, NULL), options);
    pin(solver, 0, 'x');
    solve(solver);
    DO(wfc_solver_unpin(solver, 0));
    solve(solver);
    run(new_solver(model, new_space(20, 12, 0, NULL), (wfc_solver_options){0}));
}

// Stripes cannot meet around an odd seam, which shows only once the window has grown to the board.
static void widening(void) {
    wfc_space *space = new_space(131, 3, WFC_WRAP_X, NULL);
    wfc_model *model = learn(art("ab/ab"), 2, WFC_WRAP_X | WFC_WRAP_Y);
    wfc_solver *solver = new_solver(model, space, (wfc_solver_options){0});
    cr_assert_eq(run(solver), WFC_UNSATISFIABLE);
    cr_assert_gt(stats_of(solver).decisions, 0);
}

static void repairs(void) {
    wfc_grid *sample = art("abcacba/bcabacb/cabcbac");
    wfc_model *three_colors;
    CALL(wfc_model_create_adjacent, &sample, 1,
         OPTIONS(wfc_learn_options, .wrap = WFC_WRAP_NONE, .symmetry = WFC_SYMMETRY_ALL),
         MADE(three_colors));
    wfc_space *space = new_space(70, 24, WFC_WRAP_X | WFC_WRAP_Y, NULL);
    wfc_solver *solver = new_solver(three_colors, space, (wfc_solver_options){0});
    solve(solver);
    cr_assert_gt(stats_of(solver).repairs, 0);
}

static void workers(void) {
    wfc_thread_pool *pool;
    CALL(wfc_thread_pool_create, OR_BAD(3, WFC_MAX_WORKERS + 1), ALLOCATOR, MADE(pool));
    wfc_solver_options options = {.workers = wfc_thread_pool_workers(pool)};
    wfc_model *model = learn(art("aab/aaa"), 1, 0);
    wfc_solver *solver = new_solver(model, new_space(150, 70, 0, NULL), options);
    solve(clone_of(solver));
}

static void edits(void) {
    uint8_t mask[8 * 6];
    memset(mask, 1, sizeof mask);
    mask[sizeof mask - 1] = 0;
    wfc_solver *solver = new_solver(islands(), new_space(8, 6, 0, mask), (wfc_solver_options){0});
    CALL(wfc_solver_pin_border, NEEDED(solver), OR_BAD(WFC_SIDE_ALL, WFC_SIDE_Z_LAST),
         VALUES(SEA, SAND));
    solve(solver);
    CALL(wfc_solver_pin_grid, NEEDED(solver),
         NEEDED(OR_BAD(art("~_______/________/___#____/________/________/._______"), art("_"))),
         OR_BAD(OPEN, 0));
    solve(solver);
    CALL(wfc_solver_erase, NEEDED(solver),
         NEEDED((&(wfc_box){OR_BAD(2, UINT32_MAX), 1, OR_BAD(0, 1), OR_BAD(4, 0),
                            OR_BAD(4, UINT32_MAX), 1})),
         7);
    solve(solver);
    DO(wfc_solver_unpin(solver, 19));
    pin(solver, 0, SAND);
    solve(solver);
}

// Each pin goes on from the baseline of those before, and adds domains to it.
static void painting(void) {
    wfc_solver *solver = new_solver(learn(island_sample(), 3, 0), new_space(10, 10, 0, NULL),
                                    (wfc_solver_options){0});
    for (uint32_t cell = 0; cell < 100; cell++) {
        pin(solver, cell * 37 % 100, wfc_grid_values(island_sample())[cell * 37 % 100]);
        if (cell % 60 == 0) {
            solve(solver);
        }
    }
    DO(wfc_solver_unpin(solver, 44));
    solve(solver);
}

static uint32_t keep_corner_wet(void *user, wfc_solver *solver, const uint32_t *cells,
                                uint32_t count) {
    (void)user;
    (void)cells;
    (void)count;
    wfc_solver_forbid(solver, 0, LAND);
    return WFC_NO_CELL;
}

static void constraints(void) {
    enum { SIDE = 10 };
    float factors[SIDE * SIDE] = {2, 0.5F};
    wfc_solver *solver = island_solver(SIDE, SIDE);
    CALL(wfc_solver_weigh, NEEDED(solver), VALUES(LAND), OR_BAD(OR_BAD(3.0, -1), NAN), NULL);
    CALL(wfc_solver_weigh, solver, VALUES(SAND), 2, OR_BAD(factors, (float[SIDE * SIDE]){NAN}));
    CALL(wfc_solver_limit_amount, NEEDED(solver), VALUES(LAND), OR_BAD(2, 61), 60);
    CALL(wfc_solver_keep_apart, NEEDED(solver), VALUES(LAND), 1);
    CALL(wfc_solver_limit_run, NEEDED(solver), VALUES(LAND, SAND), 8);
    CALL(wfc_solver_mirror, NEEDED(solver), OR_BAD(0, 2), NULL, NULL);
    CALL(wfc_solver_add_constraint, NEEDED(solver), NEEDED(keep_corner_wet), NULL);
    CALL(wfc_solver_step, solver, NULL);
    solve(clone_of(solver));
}

// A mirrored side is never cut into blocks, so the run needs a larger window than was made for it.
static void wide_mirror(void) {
    wfc_solver *solver = island_solver(70, 3);
    CALL(wfc_solver_mirror, solver, 0, NULL, NULL);
    solve(solver);
}

// A drawn map gives nearly each cell a first domain of its own.
static void inpainting(void) {
    wfc_solver *solver = new_solver(learn(island_sample(), 3, 0), new_space(10, 10, 0, NULL),
                                    (wfc_solver_options){0});
    CALL(wfc_solver_pin_grid, solver, island_sample(), LAND);
    solve(solver);
    for (uint32_t cell = 0; cell < 50; cell++) {
        DO(wfc_solver_unpin(solver, cell));
    }
    solve(solver);
}

static void connections(void) {
    wfc_solver *solver = island_solver(10, 8);
    CALL(wfc_solver_connect, NEEDED(solver), VALUES(SEA, SAND),
         OPTIONS(wfc_connect_options, .exits = (uint32_t[]){15, 15}));
    CALL(wfc_solver_connect, solver, VALUES(SAND),
         OPTIONS(wfc_connect_options, .no_loops = 1, .cells = NEEDED(((uint32_t[]){0, CELL(9)})),
                 .cell_count = 2));
    solve(clone_of(solver));
}

static void blame(void) {
    wfc_solver *solver = island_solver(8, 8);
    CALL(wfc_solver_pin_border, solver, WFC_SIDE_Y_FIRST, VALUES(SEA));
    CALL(wfc_solver_limit_run, solver, VALUES(SAND), 7);
    CALL(wfc_solver_limit_amount, solver, VALUES(LAND), 0, 1);
    pin(solver, 63, SEA);
    pin(solver, 26, LAND);
    pin(solver, 27, LAND);
    cr_assert_eq(run(solver), WFC_UNSATISFIABLE);
    wfc_cause causes[4] = {0};
    uint32_t count = 0;
    CALL(wfc_solver_blame, NEEDED(solver), causes, COUNT_OF(causes), NEEDED(&count));
    cr_assert_eq(count, 3);
    OBSERVE(causes);
    observe_text(wfc_solver_explain(solver));
    DO(wfc_solver_unpin(solver, 26));
    solve(solver);
}

const scenario SOLVER_SCENARIOS[] = {
    SCENARIO(stepping),
    SCENARIO(uneven_baseline),
    SCENARIO(widening),
    SCENARIO(repairs),
    SCENARIO(workers),
    SCENARIO(edits),
    SCENARIO(painting),
    SCENARIO(constraints),
    SCENARIO(wide_mirror),
    SCENARIO(inpainting),
    SCENARIO(connections),
    SCENARIO(blame),
    {0},
};
