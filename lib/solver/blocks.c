#include "solver/blocks.h"

// A flat window is at most 64x64 cells, which stay in the cache and fill one league of the ranking.
enum { FLAT_SIDE = 48, FLAT_MARGIN = 8, SOLID_SIDE = 24, SOLID_MARGIN = 4 };

blocks wfci_blocks_plan(const board *cells, box bounds, box changeable, uint32_t mirrors) {
    const layout *whole = &cells->cells;
    bool is_solid = whole->size[2] > 1;
    int32_t side = is_solid ? SOLID_SIDE : FLAT_SIDE;
    blocks plan = {.board = cells,
                   .bounds = bounds,
                   .changeable = changeable,
                   .mirrors = is_graph(cells) ? 1 : mirrors,
                   .margin = is_solid ? SOLID_MARGIN : FLAT_MARGIN};
    for (uint32_t i = 0; i < 3; i++) {
        if (mirrors >> i & 1) {
            plan.bounds.first.at[i] = 0;
            plan.bounds.size.at[i] = whole->size[i];
        }
        int32_t size = bounds.size.at[i];
        bool is_uncut = (plan.mirrors >> i & 1) || size <= side + 2 * plan.margin;
        plan.counts.at[i] = is_uncut ? 1 : (size + side - 1) / side;
    }
    // Around a wrapped x each row begins one block further on, so it must wait one wave longer.
    // Around a wrapped y the last row touches the first, which must be finished by then.
    int32_t gaps = MAX(plan.counts.at[1] - 1, 1);
    plan.lag = MAX(layout_wraps(whole, 0) ? 3 : 2,
                   layout_wraps(whole, 1) ? (plan.counts.at[0] + gaps - 1) / gaps : 0);
    return plan;
}

static int32_t waves_per_layer(const blocks *plan) {
    return plan->counts.at[0] + plan->lag * (plan->counts.at[1] - 1);
}

uint32_t wfci_blocks_wave_count(const blocks *plan) {
    return (uint32_t)(waves_per_layer(plan) * plan->counts.at[2]);
}

wave wfci_blocks_wave(const blocks *plan, uint32_t index) {
    int32_t step = (int32_t)index % waves_per_layer(plan);
    int32_t first = MAX(step - plan->counts.at[0] + plan->lag, 0) / plan->lag;
    int32_t last = MIN(step / plan->lag, plan->counts.at[1] - 1);
    return (wave){index, (uint32_t)first, (uint32_t)(last + 1 - first)};
}

uint32_t wfci_blocks_number(const blocks *plan, wave front, uint32_t member) {
    const int32_t *counts = plan->counts.at;
    int32_t y = (int32_t)(front.first_row + member);
    int32_t z = (int32_t)front.index / waves_per_layer(plan);
    int32_t x = (int32_t)front.index % waves_per_layer(plan) - plan->lag * y;
    if (layout_wraps(&plan->board->cells, 0)) {
        x = (x + y) % counts[0];
    }
    x = plan->reversed & 1 ? counts[0] - 1 - x : x;
    y = plan->reversed & 2 ? counts[1] - 1 - y : y;
    return (uint32_t)(x + counts[0] * (y + counts[1] * z));
}

static void frame_coordinate(const blocks *plan, uint32_t i, int64_t place, int64_t margin,
                             frame *made) {
    const layout *whole = &plan->board->cells;
    int64_t size = plan->bounds.size.at[i];
    int64_t count = plan->counts.at[i];
    int64_t first = plan->bounds.first.at[i] + size * place / count;
    made->core.first.at[i] = (int32_t)first;
    made->core.size.at[i] = (int32_t)(size * (place + 1) / count - size * place / count);

    // All windows of one widening have one shape, so they share their links. For hexagons that
    // also needs them to begin on an even line.
    int64_t length = (size + count - 1) / count + 2 * margin;
    int64_t start = first - margin - (is_hexagonal(whole->lattice) ? (first - margin) & 1 : 0);
    bool is_whole = length >= whole->size[i] || (plan->mirrors >> i & 1);
    made->window.first.at[i] = is_whole ? 0 : (int32_t)start;
    made->window.size.at[i] = is_whole ? whole->size[i] : (int32_t)length;

    // Repair keeps a strip to work in.
    int32_t kept = is_whole ? 0 : MAX(plan->margin, (int32_t)margin / 4);
    made->erased.first.at[i] = made->window.first.at[i] + kept;
    made->erased.size.at[i] = margin == plan->margin ? 0 : made->window.size.at[i] - 2 * kept;
}

frame wfci_blocks_frame(const blocks *plan, uint32_t number, uint32_t widening) {
    point block = box_point((point){{0}}, plan->counts, (int32_t)number);
    frame made = {.changeable = plan->changeable,
                  .mirrors = is_graph(plan->board) ? 0 : plan->mirrors};
    for (uint32_t i = 0; i < 3; i++) {
        frame_coordinate(plan, i, block.at[i], (int64_t)plan->margin << MIN(widening, 30), &made);
    }
    if ((uint32_t)box_volume(made.window.size) == plan->board->count) {
        made.core = made.window;
    }
    return made;
}
