#include "fuzz/api.h"

#include <float.h>
#include <math.h>

// A byte from RARE up picks something absurd.
enum { RARE = 240, MOST_ACTIONS = 64, WORK = 60000 };

uint32_t take_number(script *play, uint32_t count) {
    const uint32_t extremes[256 - RARE] = {
        count,  count + 1, 16,       17,          32,        255,         256,         1025,
        0xFFFF, 0x10000,   1U << 20, 0x40000000U, INT32_MAX, 0x80000000U, 0xFFFFFFFEU, UINT32_MAX};
    uint32_t byte = take_byte(&play->input);
    if (byte >= RARE) {
        return extremes[byte - RARE];
    }
    return (count > RARE ? byte + RARE * take_byte(&play->input) : byte) % MAX(count, 1);
}

double take_factor(script *play) {
    static const double FACTORS[] = {1,       2,       0.5,    10,    0.01, 0,    1e9,      1e-9,
                                     FLT_MAX, DBL_MAX, 5e-324, 1e-45, -1,   -0.0, INFINITY, NAN};
    uint8_t byte = take_byte(&play->input);
    return FACTORS[byte >= RARE ? byte - RARE : byte % 6];
}

uint32_t take_value(script *play) {
    return 'a' + take_number(play, LETTERS);
}

uint32_t take_size(script *play, size_t size) {
    static const uint32_t WRONG[] = {0, 3, 4, UINT32_MAX};
    uint8_t byte = take_byte(&play->input);
    return byte >= 256 - COUNT_OF(WRONG) ? WRONG[byte % COUNT_OF(WRONG)] : (uint32_t)size;
}

static void run_backward(void *user, wfc_task_fn task, void *context, uint32_t count) {
    (void)user;
    while (count > 0) {
        task(context, --count);
    }
}

const wfc_workers *take_workers(script *play) {
    static wfc_workers workers = {sizeof workers, .run = run_backward};
    workers.count = take_number(play, 4);
    return workers.count == 0 ? NULL : &workers;
}

uint32_t swap_letters(void *user, uint32_t value, uint32_t transform) {
    (void)user;
    return transform >= 4 && (value == 'a' || value == 'b') ? 'a' + 'b' - value : value;
}

static void fail_an_allocation(script *play) {
    play->memory.fail_at = play->memory.requests + 1 + take_byte(&play->input) % 64;
}

static void limit_memory(script *play) {
    play->memory.allocator.limit = SMALL_HEAP.limit >> take_below(&play->input, 12);
}

static action *const ACTIONS[] = {
    run_solver,
    advance_solver,
    step_solver,
    reset_solver,
    cancel_solver,
    watch_solver,
    clone_solver,
    race_clone,
    swap_solvers,
    erase_box,
    blame,
    make_solver,
    pin_cell,
    unpin_cell,
    pin_map,
    pin_border,
    add_demand_in_reason,
    add_any_constraint,
    make_sample,
    cut_sample,
    learn_model,
    make_rules,
    add_tile,
    add_pair,
    set_socket,
    set_edges,
    add_to_subset,
    build_tiled_model,
    inspect_model,
    make_world,
    read_world,
    fix_world,
    make_request,
    advance_request,
    end_world,
    fail_an_allocation,
    limit_memory,
};

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    script play = {.input = {data, size}, .work_left = WORK};
    counting_allocator_init(&play.memory);
    play.memory.allocator.limit = SMALL_HEAP.limit;
    for (uint32_t i = 0; i < MOST_ACTIONS && play.input.size > 0 && play.work_left > 0; i++) {
        ACTIONS[take_below(&play.input, COUNT_OF(ACTIONS))](&play);
    }
    if (play.current.solver != NULL && play.work_left > 0) {
        run_solver(&play);
    }
    wfc_model_destroy(play.model);
    wfc_rules_destroy(play.rules);
    for (uint32_t i = 0; i < SAMPLE_COUNT; i++) {
        wfc_grid_destroy(play.samples[i]);
    }
    end_attempt(&play.current);
    end_attempt(&play.spare);
    end_world(&play);
    wfc_request_destroy(play.request);
    CHECK(play.memory.live_blocks == 0);
    return 0;
}
