// The tiled model: the variants of a subset of tiles, joined by their sockets and pairs.
#include "model/order.h"
#include "model/sides.h"
#include "model/sockets.h"

typedef struct tiled_request {
    const wfc_rules *rules;
    const char *subset;
} tiled_request;

typedef struct chosen_variant {
    uint32_t index;
    const tile_entry *tile;
    tile_label label;
} chosen_variant;

typedef struct tiler {
    wfc_model *draft;
    const wfc_rules *rules;
    chosen_variant *chosen; // By state.
    uint32_t *states;       // By the index of a variant: NOT_FOUND outside the subset.
    uint32_t *groups;       // By socket.
} tiler;

static wfc_status mark_subset(const tiled_request *request, bool *is_chosen, wfc_error *error) {
    const wfc_rules *rules = request->rules;
    for (uint32_t tile = 0; tile < rules->names.count; tile++) {
        is_chosen[tile] = request->subset == NULL;
    }
    if (request->subset == NULL) {
        return WFC_OK;
    }
    uint32_t subset =
        wfci_catalog_find(&rules->subsets, request->subset, name_size(request->subset));
    if (subset == NOT_FOUND) {
        return FAIL(error, WFC_BAD_ARGUMENT, "there is no subset \"%s\"", request->subset);
    }
    for (size_t i = 0; i < rules->member_count; i++) {
        is_chosen[rules->members[i].tile] |= rules->members[i].subset == subset;
    }
    return WFC_OK;
}

// Lists the variants of the chosen tiles in the order of their values, and keeps the tiles' names.
static wfc_status choose_variants(tiler *work, const bool *is_chosen, wfc_error *error) {
    wfc_model *draft = work->draft;
    const wfc_rules *rules = work->rules;
    uint32_t total = rules->values.count;
    chosen_variant *by_index = wfci_allocate_zeroed(&draft->memory, total, sizeof *by_index);
    uint32_t *order = wfci_order_boxes(&draft->memory, catalog_key(&rules->values, 0), total, 1);
    if (by_index == NULL || order == NULL) {
        return out_of_memory(&draft->memory, error);
    }
    for (uint32_t i = 0; i < rules->names.count; i++) {
        if (!is_chosen[i]) {
            continue;
        }
        const tile_entry *tile = &rules->tiles[i];
        FOR_EACH_TRANSFORM (variant, tile->variants) {
            uint32_t index = variant_index(tile, variant);
            by_index[index] = (chosen_variant){index, tile, {draft->names_size, variant}};
        }
        size_t size = catalog_key_size(&rules->names, i);
        memcpy(&draft->names[draft->names_size], catalog_key(&rules->names, i), size);
        draft->names_size += (uint32_t)size;
    }
    for (uint32_t i = 0; i < total; i++) {
        if (by_index[order[i]].tile != NULL) {
            work->chosen[draft->state_count++] = by_index[order[i]];
        }
    }
    wfci_release(&draft->memory, order);
    wfci_release(&draft->memory, by_index);
    return WFC_OK;
}

static void set_levels(const tiler *work) {
    wfc_model *draft = work->draft;
    uint32_t unmarked = WFC_TILE_GROUND | WFC_TILE_TOP;
    for (uint32_t state = 0; state < draft->state_count; state++) {
        unmarked &= ~work->chosen[state].tile->levels;
    }
    bool rises = draft->lattice == WFC_LATTICE_CUBIC;
    uint32_t bottom = rises ? LEVEL_FIRST : LEVEL_LAST;
    uint32_t top = rises ? LEVEL_LAST : LEVEL_FIRST;
    for (uint32_t state = 0; state < draft->state_count; state++) {
        uint32_t flags = work->chosen[state].tile->levels | unmarked;
        draft->levels[state] = LEVEL_INSIDE | (flags & WFC_TILE_GROUND ? bottom : 0) |
                               (flags & WFC_TILE_TOP ? top : 0);
    }
}

static wfc_status set_states(tiler *work, wfc_error *error) {
    wfc_model *draft = work->draft;
    TRY(wfci_draft_allocate(draft, error));
    draft->labels = wfci_allocate(&draft->memory, draft->state_count, sizeof(tile_label));
    double *weights = wfci_allocate(&draft->memory, draft->state_count, sizeof *weights);
    if (draft->labels == NULL || weights == NULL) {
        return out_of_memory(&draft->memory, error);
    }
    bool has_weight = false;
    memset(work->states, 0xFF, work->rules->values.count * sizeof *work->states);
    for (uint32_t state = 0; state < draft->state_count; state++) {
        const chosen_variant *variant = &work->chosen[state];
        work->states[variant->index] = state;
        draft->values[state] = variant_value(work->rules, variant->index);
        draft->labels[state] = variant->label;
        weights[state] = variant->tile->weight;
        has_weight = has_weight || weights[state] > 0;
    }
    if (!has_weight) {
        return FAIL(error, WFC_BAD_ARGUMENT,
                    "tile \"%s\" and every other has a weight of 0, so none can be chosen",
                    draft->names);
    }
    wfci_draft_weigh(draft, weights);
    set_levels(work);
    return WFC_OK;
}

// The state that a transform makes of a variant, or NOT_FOUND if the model has none such.
static uint32_t state_after(const tiler *work, uint32_t tile, uint32_t variant,
                            uint32_t transform) {
    uint32_t both = compose(lattice_turns(work->rules->lattice), variant, transform);
    uint32_t index = variant_index(&work->rules->tiles[tile], both);
    return index == NOT_FOUND ? NOT_FOUND : work->states[index];
}

// The states that a transform makes of the variants at one end of a rule. Returns how many.
static uint32_t list_end(const tiler *work, const pair_rule *rule, uint32_t end, uint32_t transform,
                         uint32_t states[WFC_MAX_TRANSFORMS]) {
    uint32_t count = 0;
    FOR_EACH_TRANSFORM (variant, rule->variants[end]) {
        states[count] = state_after(work, rule->tiles[end], variant, transform);
        count += states[count] != NOT_FOUND;
    }
    return count;
}

static wfc_status list_image(const tiler *work, const pair_rule *rule, uint32_t transform,
                             joints *found, wfc_error *error) {
    heap *memory = &work->draft->memory;
    pair_list *lists = rule->flags & WFC_PAIR_FORBIDDEN ? found->forbidden : found->allowed;
    uint32_t direction = wfci_transform_direction(work->rules->lattice, transform, rule->direction);
    uint32_t firsts[WFC_MAX_TRANSFORMS];
    uint32_t seconds[WFC_MAX_TRANSFORMS];
    uint32_t first_count = list_end(work, rule, 0, transform, firsts);
    uint32_t second_count = list_end(work, rule, 1, transform, seconds);
    for (uint32_t a = 0; a < first_count; a++) {
        for (uint32_t b = 0; b < second_count; b++) {
            TRY(wfci_pairs_add(memory, lists, firsts[a], direction, seconds[b], error));
            if (rule->flags & WFC_PAIR_BOTH_WAYS) {
                TRY(wfci_pairs_add(memory, lists, seconds[b], direction, firsts[a], error));
            }
        }
    }
    return WFC_OK;
}

// A key is the number of a face. False if memory ran out.
static bool number_faces(const tiler *work, uint32_t direction, catalog *known) {
    for (uint32_t state = 0; state < work->draft->state_count; state++) {
        face seen = variant_faces(work->rules, work->chosen[state].index)[direction];
        if (seen.socket != NOT_FOUND) {
            face restated = wfci_face_key(seen, direction, work->groups);
            uint32_t key = wfci_catalog_add(known, &restated, sizeof restated);
            if (key == NOT_FOUND) {
                return false;
            }
            *key_of(work->draft, state, direction) = key;
        }
    }
    return true;
}

static wfc_status join_tiles(const tiler *work, wfc_error *error) {
    wfc_model *draft = work->draft;
    const wfc_rules *rules = work->rules;
    TRY(wfci_draft_allocate_keys(draft, error));
    wfci_socket_groups(rules, work->groups);
    catalog faces = {.memory = &draft->memory};
    for (uint32_t axis = 0; 2 * axis < draft->direction_count; axis++) {
        wfci_catalog_empty(&faces);
        if (!number_faces(work, 2 * axis, &faces) ||
            !number_faces(work, opposite(2 * axis), &faces)) {
            return out_of_memory(&draft->memory, error);
        }
    }
    wfci_catalog_free(&faces);
    joints found = {0};
    for (uint32_t i = 0; i < rules->pair_count; i++) {
        FOR_EACH_TRANSFORM (transform, rule_images(rules, &rules->pairs[i])) {
            TRY(list_image(work, &rules->pairs[i], transform, &found, error));
        }
    }
    return wfci_sides_join(draft, &found, error);
}

static wfc_status build_tiled(wfc_model *draft, const void *source, wfc_error *error) {
    const tiled_request *request = source;
    const wfc_rules *rules = request->rules;
    heap *memory = &draft->memory;
    wfci_draft_shape(draft, rules->lattice, rules->direction_count / 2, 1);
    tiler work = {.draft = draft,
                  .rules = rules,
                  .chosen = wfci_allocate(memory, rules->values.count, sizeof(chosen_variant)),
                  .states = wfci_allocate(memory, rules->values.count, sizeof(uint32_t)),
                  .groups = wfci_allocate_zeroed(memory, rules->sockets.count, sizeof(uint32_t))};
    bool *is_chosen = wfci_allocate(memory, rules->names.count, sizeof *is_chosen);
    draft->names = wfci_allocate(memory, catalog_start(&rules->names, rules->names.count), 1);
    if (!work.chosen || !work.states || !work.groups || !is_chosen || !draft->names) {
        return out_of_memory(memory, error);
    }
    TRY(mark_subset(request, is_chosen, error));
    TRY(choose_variants(&work, is_chosen, error));
    TRY(set_states(&work, error));
    return join_tiles(&work, error);
}

wfc_status wfc_model_create_tiled(const wfc_rules *rules, const char *subset,
                                  const wfc_allocator *allocator, wfc_model **model,
                                  wfc_error *error) {
    REQUIRE(model, error);
    *model = NULL;
    REQUIRE(rules, error);
    if (rules->names.count == 0) {
        return FAIL(error, WFC_BAD_ARGUMENT, "the tile set has no tiles");
    }
    return wfci_model_make(build_tiled, &(tiled_request){rules, subset}, allocator, model, error);
}
