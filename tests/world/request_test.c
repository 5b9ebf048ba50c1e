#include "world/helpers.h"

static wfc_request *ask(wfc_world *world, int64_t x, int64_t y, uint32_t side) {
    wfc_request *request;
    ASSERT_OK(wfc_request_create(world, x, y, side, side, &request, &error));
    return request;
}

static bool advance(wfc_request *request, uint64_t budget) {
    wfc_outcome outcome;
    double before = wfc_request_progress(request);
    ASSERT_OK(wfc_request_advance(request, budget, &outcome, &error));
    cr_assert_geq(wfc_request_progress(request), before);
    cr_assert_eq(wfc_request_progress(request) == 1, outcome == WFC_SOLVED);
    return outcome == WFC_SOLVED;
}

// Destroys the request.
static void assert_result_is_in(wfc_request *request, wfc_world *world, int64_t x, int64_t y) {
    wfc_grid *result;
    ASSERT_OK(wfc_request_result(request, &result, &error));
    assert_world_has(world, x, y, result);
    wfc_grid_destroy(result);
    wfc_request_destroy(request);
}

Test(request, any_budget_gives_the_same_cells_and_is_kept_to) {
    learnt known = islands();
    wfc_world *plain = make_world(known.model, OPTIONS(.block_size = 16));
    const uint64_t budgets[] = {1, 100, 3000};
    for (size_t i = 0; i < COUNT_OF(budgets); i++) {
        wfc_world *world = make_world(known.model, OPTIONS(.block_size = 16, .cache_size = 1));
        wfc_request *request = ask(world, -9, 5, 24);
        uint64_t calls = 1;
        for (; !advance(request, budgets[i]); calls++) {
        }
        cr_assert_leq(totals_of(world).work, calls * (budgets[i] + 50));
        assert_result_is_in(request, plain, -9, 5);
        wfc_world_destroy(world);
    }
    wfc_world_destroy(plain);
    forget(&known);
}

Test(request, overlapping_requests_share_their_work) {
    learnt known = islands();
    wfc_world *plain = make_world(known.model, NULL);
    wfc_world *world = make_world(known.model, NULL);
    wfc_request *requests[] = {ask(world, 0, 0, 60), ask(world, 30, 30, 60), ask(world, 9, 9, 9)};
    for (int turn = 0; turn < 20; turn++) {
        advance(requests[turn % 3], 700);
    }
    // Neither a request that is paused nor one that is dropped holds the others up.
    wfc_request_destroy(requests[2]);
    cr_assert(advance(requests[1], UINT64_MAX));
    cr_assert(advance(requests[0], UINT64_MAX - 1));
    assert_result_is_in(requests[0], plain, 0, 0);
    assert_result_is_in(requests[1], plain, 30, 30);
    cr_assert_eq(totals_of(world).blocks, totals_of(plain).blocks);
    wfc_world_destroy(world);
    wfc_world_destroy(plain);
    forget(&known);
}

Test(request, has_no_result_until_it_is_done_and_outlives_its_world) {
    learnt known = islands();
    wfc_world *plain = make_world(known.model, NULL);
    wfc_world *world = make_world(known.model, NULL);
    wfc_request *request = ask(world, 3, 4, 20);
    wfc_world_destroy(world);
    forget(&known);
    wfc_grid *result;
    cr_assert_not(advance(request, 0));
    cr_assert_not(advance(request, 500));
    ASSERT_FAILS(wfc_request_result(request, &result, &error), WFC_NOT_SOLVED, "in progress");
    cr_assert(advance(request, UINT64_MAX));
    assert_result_is_in(request, plain, 3, 4);
    wfc_world_destroy(plain);
}

Test(request, takes_in_a_region_that_is_fixed_meanwhile) {
    learnt known = islands();
    wfc_world *world = make_world(known.model, OPTIONS(.block_size = 16));
    wfc_request *request = ask(world, 0, 0, 48);
    while (wfc_request_progress(request) < 0.5) {
        advance(request, 100);
    }
    ASSERT_OK(wfc_world_fix(world, 2, 2, known.sample, 0, &error));
    cr_assert(advance(request, UINT64_MAX));
    assert_result_is_in(request, world, 0, 0);
    wfc_world_destroy(world);
    forget(&known);
}

Test(request, the_cache_stays_inside_the_allocators_limit) {
    learnt known = islands();
    wfc_allocator limited = {.struct_size = sizeof limited, .limit = 400000};
    wfc_world *world = make_world(known.model, OPTIONS(.block_size = 8, .allocator = &limited));
    for (int64_t step = 0; step < 1000; step++) {
        wfc_grid_destroy(read_window(world, 8 * step, 0, 8, 8));
    }
    cr_assert_gt(totals_of(world).blocks * 200, limited.limit);
    wfc_world_destroy(world);
    forget(&known);
}
