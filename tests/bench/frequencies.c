#include "bench/frequencies.h"

#include <math.h>

frequencies frequencies_open(const wfc_model *model) {
    return (frequencies){model, must_allocate(wfc_model_state_count(model), sizeof(uint64_t))};
}

void frequencies_add(frequencies *seen, const wfc_solver *solver, const wfc_job *job) {
    wfc_grid *output;
    MUST(wfc_solver_result(solver, &output, &error));
    const uint32_t *values = wfc_grid_values(output);
    uint32_t side = job->pattern_size;
    uint32_t columns = job->width - (job->wrap & WFC_WRAP_X ? 0 : side - 1);
    uint32_t rows = job->height - (job->wrap & WFC_WRAP_Y ? 0 : side - 1);
    for (uint32_t origin = 0; origin < columns * rows; origin++) {
        uint32_t window[WFC_MAX_PATTERN_SIZE * WFC_MAX_PATTERN_SIZE];
        for (uint32_t i = 0; i < side * side; i++) {
            uint32_t x = (origin % columns + i % side) % job->width;
            uint32_t y = (origin / columns + i / side) % job->height;
            window[i] = values[x + y * job->width];
        }
        uint32_t state = wfc_model_find_state(seen->model, window);
        if (state == WFC_NO_STATE) {
            bench_fail("an output has a window that is not in its sample");
        }
        seen->counts[state]++;
    }
    wfc_grid_destroy(output);
}

double frequencies_close(frequencies *seen) {
    uint32_t state_count = wfc_model_state_count(seen->model);
    double total = 0;
    double total_weight = 0;
    for (uint32_t state = 0; state < state_count; state++) {
        total += (double)seen->counts[state];
        total_weight += wfc_model_state_weight(seen->model, state);
    }
    double distance = 0;
    for (uint32_t state = 0; state < state_count; state++) {
        distance += fabs((double)seen->counts[state] / total -
                         wfc_model_state_weight(seen->model, state) / total_weight);
    }
    free(seen->counts);
    return distance / 2;
}
