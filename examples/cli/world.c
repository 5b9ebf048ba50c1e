#include "world.h"

#include "controls.h"
#include "progress.h"

#include <inttypes.h>

// Every value that a --weight or a --bias names.
typedef struct weighing {
    const source *from;
    value_set values;
} weighing;

static const char *why_not_in_a_world(wish_kind kind) {
    switch (kind) {
    case WISH_WEIGHT:
    case WISH_BIAS:
        return NULL;
    case WISH_BORDER:
    case WISH_MIRROR:
        return "it has no edges and no middle";
    case WISH_OPEN:
    case WISH_VOID:
    case WISH_PIN:
        return "its cells are the same in every window; a program can use wfc_world_fix()";
    default:
        return "its parts are made apart from each other, so only rules of neighbours hold";
    }
}

result check_world_options(const request *asked) {
    for (const wish *each = asked->wishes; each < asked->wishes + asked->wish_count; each++) {
        const char *reason = why_not_in_a_world(each->kind);
        if (reason != NULL) {
            return FAIL(MISUSED, "%s cannot hold in an endless world: %s",
                        each->kind <= WISH_VOID ? "--start" : each->typed, reason);
        }
    }
    if (asked->wrap != 0 && asked->wrap != WFC_WRAP_NONE) {
        return FAIL(MISUSED, "--wrap cannot hold in an endless world: it never repeats");
    }
    if (has_wish(asked, WISH_BIAS) && asked->bias_size[0] == 0) {
        return FAIL(MISUSED, "an image cannot be stretched over an endless world: add --bias-size "
                             "WxH, the cells after which it repeats");
    }
    return asked->gif == NULL ? DONE : FAIL(MISUSED, "--gif cannot record --world");
}

static int32_t weigh(void *user, int64_t x, int64_t y, uint32_t z, float *factors, uint32_t count) {
    (void)z;
    const weighing *all = user;
    FOR_EACH_CONTROL (each, all->from) {
        float factor = (float)each->factor * (each->bias != NULL ? bias_at(each, x, y) : 1);
        for (uint32_t i = 0; i < count; i++) {
            factors[i] *= has_value(&each->values, all->values.values[i]) ? factor : 1;
        }
    }
    return 0;
}

static result create_world(const run *active, weighing *all, wfc_world **world) {
    const request *asked = active->asked;
    const source *from = active->from;
    bool is_side_view = asked->ground && wfc_model_lattice(from->model) != WFC_LATTICE_CUBIC;
    if (is_side_view && asked->world[1] != 0) {
        return FAIL(MISUSED,
                    "a world with --ground is endless in x alone: write --world %" PRId64 ",0",
                    asked->world[0]);
    }
    FOR_EACH_CONTROL (each, from) {
        for (uint32_t i = 0; i < each->values.count; i++) {
            add_value(&all->values, each->values.values[i], 0);
        }
    }
    wfc_world_options options = {
        .struct_size = sizeof options,
        .heuristic = asked->heuristic,
        .seed = active->seed,
        .height = is_side_view ? from->size[1] : 0,
        .depth = from->size[2],
        .ground = asked->ground,
        .matching = asked->matching,
        .simd = asked->simd,
        .weighed_count = all->values.count,
        .weighed_values = all->values.values,
        .weigh = all->values.count > 0 ? weigh : NULL,
        .weigh_user = all,
        .workers = active->workers,
    };
    wfc_error error;
    wfc_status status = wfc_world_create(from->model, &options, world, &error);
    if (status != WFC_NOT_SOLVED) {
        return checked_usage(status, &error);
    }
    complain("%s", error.message);
    advise("'wfc inspect' tells what cannot go on without end; a sample may need --wrap-input xy");
    return GAVE_UP;
}

static wfc_status advance(run *active, uint64_t budget, void *window, wfc_error *error) {
    wfc_status status = wfc_request_advance(window, budget, &active->outcome, error);
    active->progress = wfc_request_progress(window);
    return status;
}

static result read_window(run *active, double start, wfc_world *world, wfc_request **window) {
    const int64_t *corner = active->asked->world;
    const uint32_t *size = active->from->size;
    wfc_error error;
    TRY(checked_usage(
        wfc_request_create(world, corner[0], corner[1], size[0], size[1], window, &error), &error));
    TRY(drive(active, start, advance, *window));
    active->world = (wfc_world_statistics){.struct_size = sizeof active->world};
    wfc_world_stats(world, &active->world);
    active->fingerprint = wfc_world_fingerprint(world);
    return active->outcome == WFC_SOLVED
               ? checked(wfc_request_result(*window, &active->output, &error), &error)
               : DONE;
}

result read_world(run *active) {
    double start = now();
    weighing all = {.from = active->from};
    wfc_world *world = NULL;
    wfc_request *window = NULL;
    result status = create_world(active, &all, &world);
    if (status == DONE) {
        status = read_window(active, start, world, &window);
    }
    wfc_request_destroy(window);
    wfc_world_destroy(world);
    free_values(&all.values);
    return status;
}
