// Looks for an output that repeats. Most models have one of any size, but some need particular
// multiples, which can differ between x and y.
#include "base/random.h"
#include "world/world.h"

// Large enough to be typical of the model. None divides the usual side of a block, so the
// background lies differently under neighbouring blocks.
static const int32_t FLAT_PERIODS[] = {30, 36, 28, 40};
static const int32_t SOLID_PERIODS[] = {14, 18, 20, 16};

// Every period up to the last has a multiple in this range.
enum { FIRST_PERIOD = 12, LAST_PERIOD = 128, STRIP_WIDTH = 12, MAX_PAIRS = 48 };

// The most backgrounds that are compared.
enum { CANDIDATES = 12 };

// In visits per cell.
enum { REPEAT_EFFORT = 600, STRIP_EFFORT = 200 };

typedef struct hunt {
    wfc_world *world;
    uint32_t tries;
    uint32_t fewest_flaws; // Those of the world's background, once it has one.
    wfc_outcome outcome;   // Of the last try.
    wfc_error reason;      // Its explanation.
} hunt;

// Whether each layer has one state all along a line.
static bool is_streak(const board *cells, uint32_t along, int32_t across) {
    point line = whole_box(cells).size;
    point first = {{0}};
    line.at[1 - along] = 1;
    first.at[1 - along] = across;
    for (int32_t i = 0; i < box_volume(line); i++) {
        point here = box_point(first, line, i);
        uint16_t state = cells->states[layout_index(&cells->cells, here)];
        here.at[along] = 0;
        if (state != cells->states[layout_index(&cells->cells, here)]) {
            return false;
        }
    }
    return true;
}

// A streak may be a straight line that cannot end. No block could remove that, and it would show
// in every period of the world. With a limited height, such lines are the ground and the sky.
static uint32_t count_streaks(const world_plan *plan, const board *cells) {
    uint32_t count = 0;
    for (uint32_t along = 0; along < 2 && plan->endless_count == 2; along++) {
        for (int32_t across = 0; across < cells->cells.size[1 - along]; across++) {
            count += is_streak(cells, along, across);
        }
    }
    return count;
}

// In eighths: the weight of the values that a solver's output lacks. Some models have textures that
// cannot meet, such as land in which no sea can begin, and no block could leave the background's.
static uint32_t missing_share(wfc_solver *solver) {
    const wfc_model *model = solver->model;
    uint64_t *uses = solver->tallies;
    memset(uses, 0, model->state_count * sizeof *uses);
    for (uint32_t cell = 0; cell < solver->board.count; cell++) {
        uses[solver->board.states[cell]]++;
    }
    uint32_t missing = 0;
    // States are in the order of their first values.
    for (uint32_t state = 0; state < model->state_count;) {
        uint32_t value = state_value(model, state, 0);
        uint32_t weight = 0;
        bool is_used = false;
        for (; state < model->state_count && state_value(model, state, 0) == value; state++) {
            weight += model->weights[state];
            is_used |= uses[state] != 0;
        }
        missing += is_used ? 0 : weight;
    }
    return missing / (WEIGHT_TOTAL / 8);
}

static wfc_status keep_if_best(hunt *quest, wfc_solver *solver, wfc_error *error) {
    const board *cells = &solver->board;
    wfc_world *world = quest->world;
    background *kept = &world->backdrop;
    // A missing value outweighs any number of streaks.
    uint32_t flaws = missing_share(solver) * 4 * LAST_PERIOD + count_streaks(&world->plan, cells);
    if (flaws >= quest->fewest_flaws) {
        return WFC_OK;
    }
    if (!wfci_reserve(&world->memory, &kept->states, cells->count, sizeof(uint16_t))) {
        return out_of_memory(&world->memory, error);
    }
    quest->fewest_flaws = flaws;
    kept->size = whole_box(cells).size;
    memcpy(kept->states, cells->states, cells->count * sizeof(uint16_t));
    return WFC_OK;
}

// Solves one output. If it wraps along every endless coordinate, it may become the background.
static wfc_status try_output(hunt *quest, int32_t width, int32_t height, uint32_t wrap,
                             wfc_error *error) {
    wfc_world *world = quest->world;
    bool repeats = wrap == endless_wrap(world);
    point size = world->plan.sites;
    size.at[0] = width;
    size.at[1] = world->plan.endless_count == 2 ? height : size.at[1];
    wfc_solver_options options =
        wfci_world_solver_options(world, hash_with(world->options.seed, quest->tries++));
    options.effort_limit = (uint64_t)size.at[0] * (uint64_t)size.at[1] * (uint64_t)size.at[2] *
                           visit_cost(world->model) * (repeats ? REPEAT_EFFORT : STRIP_EFFORT);
    wfc_solver *solver;
    TRY(wfci_solver_for_box(world->model, size, world->options.lattice, wrap, &options, &solver,
                            error));
    wfc_status status = wfc_solver_run(solver, &quest->outcome, error);
    if (status == WFC_OK && quest->outcome != WFC_SOLVED) {
        wfci_describe(&quest->reason, WFC_NOT_SOLVED, "%s", wfc_solver_explain(solver));
    } else if (status == WFC_OK && repeats) {
        status = keep_if_best(quest, solver, error);
    }
    wfc_solver_destroy(solver);
    return status;
}

static bool is_found(const hunt *quest) {
    return quest->world->backdrop.states != NULL;
}

// Finds the periods that suit each coordinate alone, and tries each pair as it turns up.
static wfc_status try_every_period(hunt *quest, wfc_error *error) {
    const wfc_world *world = quest->world;
    int32_t suits[2][LAST_PERIOD];
    uint32_t counts[2] = {0, 0};
    uint32_t pairs = 0;
    int32_t step = is_hexagonal(world->options.lattice) ? 2 : 1;
    for (int32_t period = FIRST_PERIOD; period <= LAST_PERIOD; period += step) {
        for (uint32_t i = 0; i < MIN(world->plan.endless_count, 2); i++) {
            if (is_found(quest) || pairs >= MAX_PAIRS) {
                return WFC_OK;
            }
            int32_t size[2] = {STRIP_WIDTH, STRIP_WIDTH};
            size[i] = period;
            TRY(try_output(quest, size[0], size[1], 1U << i, error));
            if (quest->outcome != WFC_SOLVED) {
                continue;
            }
            suits[i][counts[i]++] = period;
            for (uint32_t other = 0; other < counts[1 - i] && !is_found(quest); other++, pairs++) {
                size[1 - i] = suits[1 - i][other];
                TRY(try_output(quest, size[0], size[1], endless_wrap(world), error));
            }
        }
    }
    return WFC_OK;
}

wfc_status wfci_world_find_background(wfc_world *world, wfc_error *error) {
    hunt quest = {.world = world, .fewest_flaws = UINT32_MAX};
    const int32_t *periods = world->options.depth > 1 ? SOLID_PERIODS : FLAT_PERIODS;
    uint32_t count = COUNT_OF(FLAT_PERIODS);
    for (uint32_t i = 0; i < (is_found(&quest) ? CANDIDATES : count) && quest.fewest_flaws > 0;
         i++) {
        TRY(try_output(&quest, periods[i % count], periods[i % count], endless_wrap(world), error));
    }
    if (is_found(&quest)) {
        return WFC_OK;
    }
    TRY(try_output(&quest, 2 * periods[0], 2 * periods[0], 0, error));
    if (quest.outcome == WFC_UNSATISFIABLE) {
        return FAIL(error, WFC_NOT_SOLVED,
                    "the model cannot make a world, as it cannot even fill one %d cells wide: %s",
                    2 * periods[0], quest.reason.message);
    }
    TRY(try_every_period(&quest, error));
    return is_found(&quest)
               ? WFC_OK
               : FAIL(
                     error, WFC_NOT_SOLVED,
                     "the model cannot make a world: that needs an output that wraps, and none was "
                     "found with sides of up to %d cells",
                     LAST_PERIOD);
}
