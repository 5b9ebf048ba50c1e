// The C side of ../bench.sh.
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <wfc/wfc.h>

enum { ISLAND_SIDE = 9, SEEDS = 10 };

typedef struct bench {
    uint32_t size;
    wfc_grid *island;
    wfc_model *model;
    wfc_space *space;
    wfc_solver *solver;
    wfc_grid *map;
    wfc_grid *result; // A job gives this, a number, or both.
    wfc_error error;
} bench;

#define MUST(call, ...) must(b, call(__VA_ARGS__, &b->error))

static void must(const bench *b, wfc_status status) {
    if (status != WFC_OK) {
        fprintf(stderr, "%s\n", b->error.message);
        _Exit(1);
    }
}

static wfc_model *learn_from(bench *b, wfc_grid *sample) {
    wfc_learn_options options = {.struct_size = sizeof options, .symmetry = WFC_SYMMETRY_ALL};
    wfc_model *model = NULL;
    MUST(wfc_model_create_overlapping, &sample, 1, 3, &options, &model);
    return model;
}

static wfc_solver *new_solver(bench *b, uint32_t track_changes) {
    wfc_solver_options options = {.struct_size = sizeof options, .track_changes = track_changes};
    wfc_solver *solver = NULL;
    MUST(wfc_solver_create, b->model, b->space, &options, &solver);
    return solver;
}

static void solve(bench *b, wfc_solver *solver, wfc_grid **result) {
    wfc_grid_destroy(*result);
    MUST(wfc_solver_run, solver, NULL);
    MUST(wfc_solver_result, solver, result);
}

static uint64_t count_states_and_free(wfc_model *model) {
    uint32_t count = wfc_model_state_count(model);
    wfc_model_destroy(model);
    return count;
}

static uint64_t count_possibilities_and_free(wfc_solver *solver) {
    uint32_t count = wfc_solver_possibilities(solver, 0, NULL, 0);
    wfc_solver_destroy(solver);
    return count;
}

static uint64_t learn(bench *b) {
    return count_states_and_free(learn_from(b, b->map));
}

static uint64_t cold(bench *b) {
    wfc_model *model = learn_from(b, b->island);
    wfc_space *space = NULL;
    wfc_solver *solver = NULL;
    MUST(wfc_space_create_grid, b->size, b->size, 1, NULL, &space);
    MUST(wfc_solver_create, model, space, NULL, &solver);
    solve(b, solver, &b->result);
    wfc_solver_destroy(solver);
    wfc_space_destroy(space);
    wfc_model_destroy(model);
    return 0;
}

static uint64_t again(bench *b) {
    for (uint32_t seed = 0; seed < SEEDS; seed++) {
        wfc_solver_reset(b->solver, seed);
        solve(b, b->solver, &b->result);
    }
    return 0;
}

// Without colours it goes by steps.
static uint64_t watch(bench *b, uint32_t *colors) {
    wfc_solver *solver = new_solver(b, 1);
    uint32_t cells = b->size * b->size;
    uint64_t changes = 0;
    for (wfc_outcome outcome = WFC_IN_PROGRESS; outcome == WFC_IN_PROGRESS;) {
        if (colors == NULL) {
            MUST(wfc_solver_step, solver, &outcome);
        } else {
            MUST(wfc_solver_advance, solver, cells, &outcome);
            wfc_solver_preview(solver, 0, cells, colors);
        }
        uint32_t count = 0;
        wfc_solver_changes(solver, &count);
        changes += count;
    }
    wfc_solver_destroy(solver);
    return changes;
}

static uint64_t steps(bench *b) {
    return watch(b, NULL);
}

static uint64_t frames(bench *b) {
    return watch(b, wfc_grid_edit(b->map));
}

static uint64_t pin_grid(bench *b) {
    wfc_solver *solver = new_solver(b, 0);
    MUST(wfc_solver_pin_grid, solver, b->map, '.');
    return count_possibilities_and_free(solver);
}

static uint64_t pins(bench *b) {
    wfc_solver *solver = new_solver(b, 0);
    for (uint32_t cell = 0; cell < b->size * b->size; cell++) {
        MUST(wfc_solver_pin, solver, cell, &(uint32_t){'~'}, 1);
    }
    return count_possibilities_and_free(solver);
}

static uint64_t tiles(bench *b) {
    wfc_rules *rules = NULL;
    wfc_model *model = NULL;
    MUST(wfc_rules_create, NULL, &rules);
    for (uint32_t tile = 0; tile < b->size; tile++) {
        char name[16];
        snprintf(name, sizeof name, "tile %" PRIu32, tile);
        MUST(wfc_rules_add_tile, rules, name, 1, NULL);
        for (uint32_t direction = 0; direction < 4; direction++) {
            const char *socket = (tile >> direction) % 2 == 0 ? "land" : "sea";
            MUST(wfc_rules_set_socket, rules, name, direction, socket, 0);
        }
    }
    MUST(wfc_model_create_tiled, rules, NULL, NULL, &model);
    wfc_rules_destroy(rules);
    return count_states_and_free(model);
}

static uint64_t chunk(bench *b) {
    wfc_world *world = NULL;
    wfc_grid_destroy(b->result);
    MUST(wfc_world_create, b->model, NULL, &world);
    MUST(wfc_world_read, world, 0, 0, b->size, b->size, &b->result);
    wfc_world_destroy(world);
    return 0;
}

static const struct job {
    const char *name;
    uint64_t (*run)(bench *b);
} jobs[] = {{"learn", learn}, {"cold", cold},     {"again", again},
            {"steps", steps}, {"frames", frames}, {"pin_grid", pin_grid},
            {"pins", pins},   {"tiles", tiles},   {"chunk", chunk}};

static void measure(bench *b, const struct job *job, double milliseconds) {
    if (job->run != tiles) {
        MUST(wfc_space_create_grid, b->size, b->size, 1, NULL, &b->space);
        b->solver = new_solver(b, 0);
        solve(b, b->solver, &b->map);
    }
    uint64_t sum = job->run(b);
    for (uint32_t cell = 0; b->result != NULL && cell < b->size * b->size; cell++) {
        sum += wfc_grid_values(b->result)[cell];
    }
    double took = -1;
    uint32_t runs = 0;
    while (took < milliseconds) {
        runs = 2 * runs + 1;
        clock_t began = clock();
        for (uint32_t run = 0; run < runs; run++) {
            job->run(b);
        }
        took = (double)(clock() - began) * 1000 / CLOCKS_PER_SEC;
    }
    printf("C %s %" PRIu32 " %f %" PRIu64 "\n", job->name, b->size, took * 1000 / runs, sum);
    wfc_grid_destroy(b->result);
    wfc_grid_destroy(b->map);
    wfc_solver_destroy(b->solver);
    wfc_space_destroy(b->space);
}

int main(int argc, char **argv) {
    if (argc < 3 || strlen(argv[2]) != (size_t)ISLAND_SIDE * ISLAND_SIDE) {
        return 2;
    }
    bench *b = &(bench){0};
    MUST(wfc_grid_create, ISLAND_SIDE, ISLAND_SIDE, 1, NULL, NULL, &b->island);
    for (size_t cell = 0; argv[2][cell] != '\0'; cell++) {
        wfc_grid_edit(b->island)[cell] = (uint8_t)argv[2][cell];
    }
    b->model = learn_from(b, b->island);
    for (int i = 3; i + 1 < argc; i += 2) {
        for (size_t j = 0; j < sizeof jobs / sizeof *jobs; j++) {
            if (strcmp(argv[i], jobs[j].name) == 0) {
                bench one = *b;
                one.size = (uint32_t)strtoul(argv[i + 1], NULL, 10);
                measure(&one, &jobs[j], strtod(argv[1], NULL));
            }
        }
    }
    wfc_model_destroy(b->model);
    wfc_grid_destroy(b->island);
    return 0;
}
