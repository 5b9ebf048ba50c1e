#include "solver/baseline.h"

static uint32_t word_count(const baseline *base) {
    return base->board->model->tables.word_count;
}

static wfc_status check_ground(const board *cells, wfc_error *error) {
    if (is_graph(cells)) {
        return FAIL(error, WFC_BAD_ARGUMENT, "ground has no meaning for a graph");
    }
    if (cells->model->turns_over) {
        return FAIL(error, WFC_BAD_ARGUMENT,
                    "ground needs a symmetry that keeps the sample upright: none or mirror-x");
    }
    return WFC_OK;
}

wfc_status wfci_baseline_init(baseline *base, const board *cells, bool ground, heap *memory,
                              wfc_error *error) {
    if (ground) {
        TRY(check_ground(cells, error));
    }
    *base = (baseline){.board = cells,
                       .ground = ground,
                       .common_id = FULL_DOMAIN,
                       .grounded_shell = NO_DOMAIN,
                       .changed = whole_box(cells)};
    wfci_limits_init(&base->limits, cells, memory);
    base->scratch = wfci_allocate_zeroed(memory, word_count(base), sizeof(uint64_t));
    if (base->scratch == NULL || !wfci_pool_init(&base->domains, cells->model, memory) ||
        !wfci_reserve(memory, &base->shells, 1, sizeof(uint32_t))) {
        return out_of_memory(memory, error);
    }
    // A new pool has room for these two.
    wfci_pool_take(&base->domains, base->scratch);
    for (uint32_t state = 0; state < cells->model->state_count; state++) {
        bits_add(base->scratch, state);
    }
    base->shells[base->shell_count++] = wfci_pool_take(&base->domains, base->scratch);
    return WFC_OK;
}

static void load_scratch(baseline *base, uint32_t id) {
    bits_copy(base->scratch, pool_domain(&base->domains, id), word_count(base));
}

// Keeps the scratch states that a neighbour in this direction allows. True if any went.
static bool narrow_scratch(baseline *base, uint32_t neighbor_id, uint32_t direction,
                           effort *spent) {
    const uint64_t *allowed =
        wfci_pool_allowed(&base->domains, neighbor_id, opposite(direction), &spent->work);
    return bits_keep(base->scratch, allowed, word_count(base));
}

// The fewest steps to a cell that lacks a neighbour, or fewer where that is not known.
static uint32_t depth_of(const board *cells, point position) {
    if (is_graph(cells) || cells->space->mask != NULL) {
        return 0;
    }
    int32_t depth = INT32_MAX;
    for (uint32_t i = 0; i < (cells->cells.lattice == WFC_LATTICE_CUBIC ? 3U : 2U); i++) {
        if (!layout_wraps(&cells->cells, i)) {
            depth = MIN(depth, MIN(position.at[i], cells->cells.size[i] - 1 - position.at[i]));
        }
    }
    return (uint32_t)depth;
}

static void prove_impossible(baseline *base, uint32_t cell) {
    base->empty_cell = cell;
    base->stage = BASELINE_IMPOSSIBLE;
}

static bool begin_filling(baseline *base) {
    heap *memory = base->domains.memory;
    uint32_t count = base->board->count;
    if (!wfci_reserve(memory, &base->is_waiting, words_for(count), sizeof(uint64_t)) ||
        !wfci_reserve(memory, &base->ids, count, sizeof(uint32_t))) {
        return false;
    }
    base->cursor = 0;
    base->stage = BASELINE_FILLING;
    return true;
}

// Dead ends are removed once for the model here, which spares doing it in every cell.
static bool peel_shell(baseline *base, effort *spent) {
    const board *cells = base->board;
    const int32_t *size = cells->cells.size;
    point middle = {{size[0] / 2, size[1] / 2, size[2] / 2}};
    uint32_t last = base->shells[base->shell_count - 1];
    bool has_shrunk = false;
    load_scratch(base, last);
    for (uint32_t direction = 0; direction < cells->model->direction_count; direction++) {
        has_shrunk |= narrow_scratch(base, last, direction, spent);
    }
    if (has_shrunk && base->shell_count <= depth_of(cells, middle)) {
        if (!wfci_reserve(base->domains.memory, &base->shells, base->shell_count + 1,
                          sizeof(uint32_t))) {
            return false;
        }
        uint32_t id = wfci_pool_take(&base->domains, base->scratch);
        if (id == NO_DOMAIN) {
            return false;
        }
        base->shells[base->shell_count++] = id;
        return true;
    }
    if (last == EMPTY_DOMAIN) {
        prove_impossible(base, layout_index(&cells->cells, middle));
        return true;
    }
    bool is_same_everywhere = last == FULL_DOMAIN || depth_of(cells, middle) == INT32_MAX;
    if (has_shrunk || !is_same_everywhere || base->ground || cells->space->mask != NULL ||
        base->ids != NULL || limits_exist(&base->limits)) {
        return begin_filling(base);
    }
    base->common_id = last;
    base->stage = BASELINE_READY;
    return true;
}

static uint32_t vertical_of(const board *cells) {
    return cells->cells.lattice == WFC_LATTICE_CUBIC ? 2 : 1;
}

// The levels at which a state must have been seen, to lie at this height on the ground.
static uint32_t levels_needed(const board *cells, int32_t height) {
    uint32_t vertical = vertical_of(cells);
    int32_t last = cells->space->cells.size[vertical] - cells->model->extent[vertical];
    if (height > last && layout_wraps(&cells->cells, vertical)) {
        return (uint32_t)LEVEL_SEAM << (height - last - 1);
    }
    return LEVEL_INSIDE | (height == 0 ? LEVEL_FIRST : 0U) | (height >= last ? LEVEL_LAST : 0U);
}

// The part of a shell that suits a height. Cells come row by row, so it is usually the last one.
static uint32_t grounded(baseline *base, uint32_t shell, int32_t height) {
    uint32_t needed = levels_needed(base->board, height);
    if (shell == base->grounded_shell && needed == base->grounded_levels) {
        return base->grounded_id;
    }
    load_scratch(base, shell);
    FOR_EACH_BIT (state, base->scratch, word_count(base)) {
        if ((base->board->model->levels[state] & needed) != needed) {
            bits_remove(base->scratch, state);
        }
    }
    uint32_t id = wfci_pool_take(&base->domains, base->scratch);
    if (id != NO_DOMAIN) {
        wfci_pool_drop(&base->domains, base->grounded_id);
        base->grounded_shell = shell;
        base->grounded_levels = needed;
        base->grounded_id = id;
    }
    return id;
}

// Takes a reference to what the cell's place and pins allow. NO_DOMAIN if the memory ran out.
static uint32_t take_first_domain(baseline *base, uint32_t cell) {
    const board *cells = base->board;
    point position = layout_point(&cells->cells, cell);
    uint32_t id = base->shells[MIN(depth_of(cells, position), base->shell_count - 1)];
    if (base->ground) {
        id = grounded(base, id, position.at[vertical_of(cells)]);
    }
    if (id == NO_DOMAIN) {
        return id;
    }
    load_scratch(base, id);
    if (limits_exist(&base->limits) && wfci_limits_apply(&base->limits, position, base->scratch)) {
        return wfci_pool_take(&base->domains, base->scratch);
    }
    base->domains.entries[id].references++;
    return id;
}

static void begin_propagating(baseline *base, uint32_t first_word, uint32_t last_word) {
    base->stage = BASELINE_PROPAGATING;
    base->first_word = first_word;
    base->last_word = last_word;
    base->cursor = first_word * 64;
    base->sweeps_back = false;
}

// Takes over the reference to `id`.
static void set_domain(baseline *base, uint32_t cell, uint32_t id) {
    if (base->changes != NULL && id != baseline_id_so_far(base, cell)) {
        wfci_board_list_sites(base->board, cell, base->changes);
    }
    if (cell < base->filled_count) {
        wfci_pool_drop(&base->domains, base->ids[cell]);
    }
    base->filled_count = MAX(base->filled_count, cell + 1);
    base->ids[cell] = id;
}

static bool fill_cell(baseline *base) {
    uint32_t cell = base->cursor;
    bool exists = wfci_board_has(base->board, cell);
    uint32_t id = exists ? take_first_domain(base, cell) : EMPTY_DOMAIN;
    if (id == NO_DOMAIN) {
        return false;
    }
    set_domain(base, cell, id);
    base->is_waiting[cell / 64] = UINT64_MAX >> (63 - cell % 64);
    if (exists && id == EMPTY_DOMAIN) {
        prove_impossible(base, cell);
    } else if (++base->cursor == base->board->count) {
        begin_propagating(base, 0, cell / 64);
    }
    return true;
}

static void add_waiting(baseline *base, uint32_t cell) {
    bits_add(base->is_waiting, cell);
    base->first_word = MIN(base->first_word, cell / 64);
    base->last_word = MAX(base->last_word, cell / 64);
}

// Gives the cell the scratch domain, and makes its neighbours wait to be revised.
static bool replace_with_scratch(baseline *base, uint32_t cell, const neighbors *around) {
    uint32_t id = wfci_pool_take(&base->domains, base->scratch);
    if (id == NO_DOMAIN) {
        return false;
    }
    set_domain(base, cell, id);
    if (id == EMPTY_DOMAIN) {
        prove_impossible(base, cell);
    }
    if ((uint32_t)box_volume(base->changed.size) < base->board->count) {
        box own = {layout_point(&base->board->cells, cell), {{1, 1, 1}}};
        base->changed = wfci_board_unite(base->board, base->changed, own);
    }
    for (uint32_t i = 0; i < around->count; i++) {
        add_waiting(base, around->arcs[i].cell);
    }
    return true;
}

static bool revise(baseline *base, uint32_t cell, effort *spent) {
    neighbors around;
    wfci_board_neighbors(base->board, cell, &around);
    bool has_shrunk = false;
    load_scratch(base, base->ids[cell]);
    for (const arc *next = around.arcs; next != around.arcs + around.count; next++) {
        if (base->ids[next->cell] != EMPTY_DOMAIN) {
            has_shrunk |= narrow_scratch(base, base->ids[next->cell], next->direction, spent);
        }
    }
    bits_remove(base->is_waiting, cell);
    if (has_shrunk && !replace_with_scratch(base, cell, &around)) {
        add_waiting(base, cell);
        return false;
    }
    return true;
}

// The waiting cells of the cursor's word, from the cursor on in the direction of the sweep.
static uint64_t waiting_ahead(const baseline *base) {
    uint32_t place = base->cursor % 64;
    return base->is_waiting[base->cursor / 64] &
           (base->sweeps_back ? UINT64_MAX >> (63 - place) : UINT64_MAX << place);
}

static void leave_word(baseline *base) {
    uint32_t word = base->cursor / 64;
    uint32_t *near_end = base->sweeps_back ? &base->last_word : &base->first_word;
    bool is_far_end = word == (base->sweeps_back ? base->first_word : base->last_word);
    bool is_trimmed = word == *near_end && base->is_waiting[word] == 0;
    if (is_far_end) {
        base->stage = is_trimmed ? BASELINE_READY : BASELINE_PROPAGATING;
        base->sweeps_back = !base->sweeps_back;
    } else {
        word = base->sweeps_back ? word - 1 : word + 1;
        *near_end = is_trimmed ? word : *near_end;
    }
    base->cursor = word * 64 + (base->sweeps_back ? 63 : 0);
}

static bool revise_next_cell(baseline *base, effort *spent) {
    uint64_t ahead = waiting_ahead(base);
    if (ahead == 0) {
        leave_word(base);
        return true;
    }
    base->cursor =
        base->cursor / 64 * 64 + (base->sweeps_back ? highest_bit(ahead) : lowest_bit(ahead));
    return revise(base, base->cursor, spent);
}

void wfci_baseline_rebuild(baseline *base) {
    base->stage = BASELINE_PEELING;
    base->changed = whole_box(base->board);
}

static bool is_filled(const baseline *base) {
    return base->ids != NULL &&
           (base->stage == BASELINE_PROPAGATING || base->stage == BASELINE_READY);
}

// The cells still to look at around a pin. Past this many, rebuilding in steps is the better way.
enum { MAX_FLOOD = 1 << 15 };
typedef struct flood {
    uint32_t *cells;
    uint32_t count;
} flood;

static bool flood_add(baseline *base, flood *reached, uint32_t cell) {
    if (reached->count == MAX_FLOOD ||
        !wfci_reserve(base->domains.memory, &reached->cells, reached->count + 1, sizeof cell)) {
        return false;
    }
    reached->cells[reached->count++] = cell;
    return true;
}

// Gives a cell its first domain back. One that has it still passed on nothing that a pin did, so
// the flood ends there.
static bool restore_cell(baseline *base, uint32_t cell, flood *reached) {
    if (base->ids[cell] == EMPTY_DOMAIN) {
        return true;
    }
    uint32_t id = take_first_domain(base, cell);
    if (id == NO_DOMAIN) {
        return false;
    }
    load_scratch(base, id);
    wfci_pool_drop(&base->domains, id);
    if (id == base->ids[cell]) {
        return true;
    }
    neighbors around;
    wfci_board_neighbors(base->board, cell, &around);
    add_waiting(base, cell);
    bool goes_on = id != EMPTY_DOMAIN && replace_with_scratch(base, cell, &around);
    for (uint32_t i = 0; goes_on && i < around.count; i++) {
        goes_on = flood_add(base, reached, around.arcs[i].cell);
    }
    return goes_on;
}

void wfci_baseline_loosen(baseline *base, point site) {
    const board *cells = base->board;
    box covering;
    for (uint32_t i = 0; i < 3; i++) {
        covering.first.at[i] = MAX(site.at[i] - cells->model->extent[i] + 1, 0);
        covering.size.at[i] = MIN(site.at[i] + 1, cells->cells.size[i]) - covering.first.at[i];
    }
    bool goes_on = is_filled(base);
    if (goes_on && base->stage == BASELINE_READY) {
        uint32_t word = layout_index(&cells->cells, covering.first) / 64;
        begin_propagating(base, word, word);
    }
    flood reached = {0};
    for (uint32_t i = 0; goes_on && i < (uint32_t)box_volume(covering.size); i++) {
        goes_on = restore_cell(base, wfci_board_box_cell(cells, covering, i), &reached);
    }
    for (uint32_t i = 0; goes_on && i < reached.count; i++) {
        goes_on = restore_cell(base, reached.cells[i], &reached);
    }
    wfci_release(base->domains.memory, reached.cells);
    if (!goes_on) {
        wfci_baseline_rebuild(base);
    }
}

bool wfci_baseline_tighten(baseline *base, uint32_t cell) {
    if (!is_filled(base)) {
        wfci_baseline_rebuild(base);
        return true;
    }
    load_scratch(base, base->ids[cell]);
    if (!wfci_limits_apply(&base->limits, layout_point(&base->board->cells, cell), base->scratch)) {
        return true;
    }
    neighbors around;
    wfci_board_neighbors(base->board, cell, &around);
    if (base->stage == BASELINE_READY) {
        begin_propagating(base, cell / 64, cell / 64);
    }
    return replace_with_scratch(base, cell, &around);
}

bool wfci_baseline_advance(baseline *base, effort *spent) {
    while (base->stage < BASELINE_READY && may_go_on(spent)) {
        bool has_memory = base->stage == BASELINE_PEELING   ? peel_shell(base, spent)
                          : base->stage == BASELINE_FILLING ? fill_cell(base)
                                                            : revise_next_cell(base, spent);
        if (!has_memory) {
            return false;
        }
        spent->work += (base->stage == BASELINE_FILLING ? 1 : 2) * domain_cost(word_count(base));
    }
    return true;
}
