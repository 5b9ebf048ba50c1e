#include "world/plan.h"

// Plots are taken in strips of this many, so that a row of a strip finds the last in the cache.
enum { STRIP = 32 };

point wfci_plan_block_size(const world_plan *plan, uint32_t layer) {
    point size = plan->cells;
    for (uint32_t i = 0; i < plan->endless_count; i++) {
        size.at[i] = plan->side + 1 - 2 * plan_lead(plan, layer, i);
    }
    return size;
}

point wfci_plan_plot_size(const world_plan *plan) {
    point size = plan->sites;
    for (uint32_t i = 0; i < plan->endless_count; i++) {
        size.at[i] = plan->side;
    }
    return size;
}

uint32_t wfci_plan_below(const world_plan *plan, address place, footing *below) {
    uint32_t count = 0;
    for (uint32_t layer = plan->endless_count == 1 ? 2 : 0; layer < place.layer; layer++) {
        // A span lies on two joints and a joint on two spans, so each such coordinate has a choice.
        uint32_t differing = layer ^ place.layer;
        for (uint32_t choice = 0; choice <= differing; choice++) {
            footing next = {.place = {.layer = layer}};
            for (uint32_t i = 0; i < 2; i++) {
                int32_t step = (int32_t)(choice >> i & 1) - (int32_t)((differing & layer) >> i & 1);
                next.place.at[i] = place.at[i] + step;
                next.offset.at[i] =
                    step * plan->side + plan_lead(plan, place.layer, i) - plan_lead(plan, layer, i);
            }
            if ((choice & ~differing) == 0) {
                below[count++] = next;
            }
        }
    }
    return count;
}

// Moves the rectangle's first plot by a number of cells along an endless coordinate.
static void shift(const world_plan *plan, survey *rectangle, uint32_t i, int64_t cells) {
    int32_t rest = (int32_t)(cells % plan->side) + rectangle->offset.at[i];
    rectangle->offset.at[i] = wrapped(rest, plan->side);
    rectangle->first.at[i] += cells / plan->side + (rest - rectangle->offset.at[i]) / plan->side;
}

static void count_plots(const world_plan *plan, survey *rectangle) {
    point plot = wfci_plan_plot_size(plan);
    point end = point_sum(rectangle->offset, rectangle->size);
    rectangle->columns = (uint32_t)((end.at[0] - 1) / plot.at[0] + 1);
    rectangle->rows = (uint32_t)((end.at[1] - 1) / plot.at[1] + 1);
}

wfc_status wfci_plan_survey(const world_plan *plan, const char *what, int64_t x, int64_t y,
                            uint32_t width, uint32_t height, survey *made, wfc_error *error) {
    TRY(wfci_check_size(what, width, height, (uint32_t)plan->sites.at[2], error));
    if (x > INT64_MAX - (width - 1) || y > INT64_MAX - (height - 1)) {
        return FAIL(error, WFC_OVER_LIMIT,
                    "%s of %ux%u at (%lld, %lld) reaches past the last position, 2^63 - 1", what,
                    width, height, (long long)x, (long long)y);
    }
    if (plan->endless_count == 1 && (y < 0 || y + (height - 1) >= plan->sites.at[1])) {
        return FAIL(
            error, WFC_BAD_ARGUMENT,
            "%s with rows %lld to %lld: this world is endless in x alone, with rows 0 to %d", what,
            (long long)y, (long long)(y + (height - 1)), plan->sites.at[1] - 1);
    }
    *made = (survey){.first.layer = TOP_LAYER,
                     .size = {{(int32_t)width, (int32_t)height, plan->sites.at[2]}}};
    shift(plan, made, 0, x);
    if (plan->endless_count == 1) {
        made->offset.at[1] = (int32_t)y;
    } else {
        shift(plan, made, 1, y);
    }
    count_plots(plan, made);
    return WFC_OK;
}

survey wfci_plan_widen(const world_plan *plan, const survey *inner, point before, point after) {
    survey outer = *inner;
    outer.offset.at[1] = plan->endless_count == 1 ? 0 : inner->offset.at[1];
    outer.size = plan->sites;
    for (uint32_t i = 0; i < plan->endless_count; i++) {
        shift(plan, &outer, i, -before.at[i]);
        outer.size.at[i] = before.at[i] + inner->size.at[i] + after.at[i];
    }
    count_plots(plan, &outer);
    return outer;
}

overlap wfci_plan_overlap(const world_plan *plan, const survey *rectangle, uint32_t index) {
    uint32_t first_column = index / rectangle->rows / STRIP * STRIP;
    uint32_t in_strip = index - first_column * rectangle->rows;
    uint32_t strip_width = MIN(rectangle->columns - first_column, STRIP);
    point steps = {
        {(int32_t)(first_column + in_strip % strip_width), (int32_t)(in_strip / strip_width), 0}};
    point plot = wfci_plan_plot_size(plan);
    overlap shared = {
        .place = {{rectangle->first.at[0] + steps.at[0], rectangle->first.at[1] + steps.at[1]},
                  TOP_LAYER}};
    for (uint32_t i = 0; i < 3; i++) {
        int32_t start = steps.at[i] * plot.at[i] - rectangle->offset.at[i];
        shared.in_rectangle.at[i] = MAX(start, 0);
        shared.in_plot.at[i] = MAX(-start, 0);
        shared.size.at[i] = MIN(start + plot.at[i], rectangle->size.at[i]) - MAX(start, 0);
    }
    return shared;
}
