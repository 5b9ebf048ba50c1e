#include "solver/blocks.h"

static const int32_t FLAT_SIDE = 48;
static const int32_t FLAT_MARGIN = 8;
static const int32_t SOLID_SIDE = 24;
static const int32_t SOLID_MARGIN = 4;

blocks wfci_blocks_plan(const board *cells) {
    bool is_solid = cells->cells.size[2] > 1;
    int32_t side = is_solid ? SOLID_SIDE : FLAT_SIDE;
    blocks plan = {.board = cells, .margin = is_solid ? SOLID_MARGIN : FLAT_MARGIN};
    for (uint32_t i = 0; i < 3; i++) {
        int32_t size = cells->cells.size[i];
        bool is_whole = is_graph(cells) || size <= side + 2 * plan.margin;
        plan.counts.at[i] = is_whole ? 1 : (size + side - 1) / side;
    }
    return plan;
}

frame wfci_blocks_frame(const blocks *plan, uint32_t index, uint32_t widening) {
    const layout *whole = &plan->board->cells;
    point block = box_point((point){{0}}, plan->counts, (int32_t)index);
    frame made = {0};
    for (uint32_t i = 0; i < 3; i++) {
        int64_t size = whole->size[i];
        int64_t count = plan->counts.at[i];
        int64_t first = size * block.at[i] / count;
        int64_t margin = (int64_t)plan->margin << MIN(widening, 30);
        made.core.first.at[i] = (int32_t)first;
        made.core.size.at[i] = (int32_t)(size * (block.at[i] + 1) / count - first);
        // All windows of one widening have one shape, so they share their links. For hexagons that
        // also needs them to begin on an even line.
        int64_t length = (size + count - 1) / count + 2 * margin;
        int64_t start = first - margin - (is_hexagonal(whole->lattice) ? (first - margin) & 1 : 0);
        made.window.first.at[i] = length < size ? (int32_t)start : 0;
        made.window.size.at[i] = (int32_t)MIN(length, size);
    }
    return made;
}
