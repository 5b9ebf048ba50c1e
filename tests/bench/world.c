// Worlds against plain outputs: how often blocks fail, what a cell costs, and whether the
// background or the blocks show. Then a long walk, for the memory.
#include "bench/bench.h"

#include <math.h>
#include <string.h>
#include <wfc/wfc.h>

enum { CHUNK = 32, SMALL_CHUNK = 16, BUCKETS = 64, FIRST_LAG = 12, LAST_LAG = 48, MAX_SIDE = 256 };

// A tile set or a 3D sample of the corpus.
typedef struct subject {
    const char *name;
    const char *subset;
} subject;

static const subject SUBJECTS[] = {
    {.name = "Summer.xml"},
    {.name = "Castle.xml"},
    {.name = "Knots.xml", .subset = "Dense"},
    {.name = "Rooms.xml"},
    {.name = "Circles.xml"},
    {.name = "Circuit.xml", .subset = "Turnless"},
    {.name = "FloorPlan.xml"},
    {.name = "canyon.vox"},
    {.name = "castle.vox"},
    {.name = "city.vox"},
    {.name = "mountain.vox"},
    {.name = "escheresque.vox"},
    {.name = "parliament.vox"},
};

static wfc_model *learn(const subject *from) {
    bool is_solid = strstr(from->name, ".vox") != NULL;
    char file[100];
    (void)snprintf(file, sizeof file, "%s/%s", is_solid ? "synthesis" : "reference/tilesets",
                   from->name);
    const char *path = bench_corpus_path(file);
    if (path == NULL || !bench_wants(from->name)) {
        return NULL;
    }
    wfc_legend *legend;
    wfc_grid *sample = NULL;
    wfc_rules *rules = NULL;
    wfc_model *model;
    MUST(wfc_legend_create(NULL, &legend, &error));
    if (is_solid) {
        MUST(wfc_legend_read_grid(legend, path, &sample, &error));
        MUST(wfc_model_create_adjacent(&sample, 1, NULL, &model, &error));
    } else {
        MUST(wfc_legend_read_rules(legend, path, from->subset, &rules, &error));
        MUST(wfc_model_create_tiled(rules, from->subset, NULL, &model, &error));
    }
    wfc_grid_destroy(sample);
    wfc_rules_destroy(rules);
    wfc_legend_destroy(legend);
    return model;
}

static wfc_world_statistics stats_of(wfc_world *world) {
    wfc_world_statistics stats = {.struct_size = sizeof stats};
    wfc_world_stats(world, &stats);
    return stats;
}

// NULL if the solver gave up.
static wfc_grid *solve_plainly(wfc_model *model, uint32_t side, const wfc_world_options *like) {
    wfc_solver_options options = {.struct_size = sizeof options, .ground = like->ground};
    wfc_space *space;
    wfc_solver *solver;
    wfc_grid *grid = NULL;
    MUST(wfc_space_create_grid(side, side, like->depth, NULL, &space, &error));
    MUST(wfc_solver_create(model, space, &options, &solver, &error));
    if (bench_run(solver, like->seed) == WFC_SOLVED) {
        MUST(wfc_solver_result(solver, &grid, &error));
    }
    wfc_solver_destroy(solver);
    wfc_space_destroy(space);
    return grid;
}

static size_t cell_count(const wfc_grid *grid) {
    return (size_t)wfc_grid_width(grid) * wfc_grid_height(grid) * wfc_grid_depth(grid);
}

// The share of cells that equal the one `lag` further along x.
static double likeness(const wfc_grid *grid, uint32_t lag) {
    const uint32_t *values = wfc_grid_values(grid);
    size_t count = cell_count(grid) - lag;
    size_t equal = 0;
    for (size_t i = 0; i < count; i++) {
        equal += values[i] == values[i + lag];
    }
    return (double)equal / (double)count;
}

// The most by which one distance stands out from those beside it, more than in a plain output.
static double repetition(const wfc_grid *window, const wfc_grid *plain) {
    double excess[LAST_LAG + 3];
    double most = 0;
    for (uint32_t lag = FIRST_LAG - 2; lag <= LAST_LAG + 2; lag++) {
        excess[lag] = likeness(window, lag) - likeness(plain, lag);
    }
    for (uint32_t lag = FIRST_LAG; lag <= LAST_LAG; lag++) {
        most = fmax(most, excess[lag] - (excess[lag - 2] + excess[lag + 2]) / 2);
    }
    return most;
}

// The largest total-variation distance between the values at one place in a block and all values.
static double unevenness(const wfc_grid *grid, uint32_t side) {
    static double counts[MAX_SIDE + 1][BUCKETS + 1];
    memset(counts, 0, sizeof counts);
    double *all = counts[MAX_SIDE];
    const uint32_t *values = wfc_grid_values(grid);
    for (size_t i = 0, count = cell_count(grid), width = wfc_grid_width(grid); i < count; i++) {
        uint32_t bucket = values[i] * 0x9E3779B1U / (UINT32_MAX / BUCKETS + 1);
        counts[i % width % side][bucket]++;
        counts[i % width % side][BUCKETS]++;
        all[bucket] += 1 / (double)count;
    }
    double most = 0;
    for (uint32_t x = 0; x < side; x++) {
        double distance = 0;
        for (uint32_t bucket = 0; bucket < BUCKETS; bucket++) {
            distance += fabs(counts[x][bucket] / counts[x][BUCKETS] - all[bucket]) / 2;
        }
        most = fmax(most, distance);
    }
    return most;
}

// As a player does who sees five chunks across. Returns the seconds for each column of cells.
static double walk(wfc_world *world, uint32_t side, uint32_t first_step, uint32_t end) {
    double began = cpu_seconds();
    for (uint32_t step = first_step; step < end; step++) {
        for (int64_t row = -8; row < -3; row++) {
            wfc_grid *chunk;
            MUST(wfc_world_read(world, step * side, row * side, side, side, &chunk, &error));
            wfc_grid_destroy(chunk);
        }
    }
    return (cpu_seconds() - began) / ((end - first_step) * 5.0 * side * side);
}

// Destroys the model, which may be NULL.
static void measure(const char *name, wfc_model *model) {
    if (model == NULL) {
        return;
    }
    bool is_solid = wfc_model_lattice(model) == WFC_LATTICE_CUBIC;
    wfc_world_options options = {
        .struct_size = sizeof options, .seed = 1, .depth = is_solid ? 10 : 1, .ground = is_solid};
    uint32_t side = bench_amount(1024, 512) / (is_solid ? 4 : 1);
    double began = cpu_seconds();
    wfc_grid *plain = solve_plainly(model, side, &options);
    double plain_cost = (cpu_seconds() - began) / side / side;

    wfc_world *world;
    wfc_grid *window;
    began = cpu_seconds();
    MUST(wfc_world_create(model, &options, &world, &error));
    double created = cpu_seconds();
    MUST(wfc_world_read(world, 0, 0, side, side, &window, &error));
    double window_cost = (cpu_seconds() - created) / side / side;
    double walk_cost = walk(world, CHUNK, 0, side / 8);

    wfc_world_statistics stats = stats_of(world);
    printf("%-16s %7.1f %7.2f %8.2f %7.0f %6.1f %5.1f", name, (created - began) * 1e3,
           100.0 * (double)stats.split_blocks / (double)stats.blocks,
           100.0 * (double)stats.fallbacks / (double)stats.blocks,
           window_cost * 1e9 / options.depth, window_cost / plain_cost, walk_cost / plain_cost);
    if (plain != NULL) {
        printf(" %6.3f %6.3f %6.3f", repetition(window, plain),
               unevenness(window, stats.block_size), unevenness(plain, stats.block_size));
    }
    printf("\n");
    wfc_grid_destroy(plain);
    wfc_grid_destroy(window);
    wfc_world_destroy(world);
    wfc_model_destroy(model);
}

static void measure_memory(wfc_model *model) {
    wfc_world *world;
    MUST(wfc_world_create(model, NULL, &world, &error));
    printf("\n%8s %8s\n", "chunks", "peak MB");
    uint32_t stride = bench_amount(4000, 200);
    for (uint32_t step = 0; step < 5 * stride; step += stride) {
        walk(world, SMALL_CHUNK, step, step + stride);
        printf("%8u %8.2f\n", 5 * (step + stride), (double)stats_of(world).peak_memory / (1 << 20));
    }
    wfc_world_destroy(world);
}

int main(int argument_count, char **arguments) {
    bench_begin(argument_count, arguments);
    printf("%-16s %7s %7s %8s %7s %6s %5s %6s %6s %6s\n", "sample", "make ms", "split %",
           "failed %", "ns/cell", "window", "walk", "repeat", "grid", "plain");
    measure(OWN_JOBS->name, bench_learn(OWN_JOBS));
    for (const wfc_job *job = SMALL_JOBS; job->name != NULL; job++) {
        measure(job->name, bench_learn(job));
    }
    for (size_t i = 0; i < COUNT_OF(SUBJECTS); i++) {
        measure(SUBJECTS[i].name, learn(&SUBJECTS[i]));
    }
    wfc_model *model = bench_learn(OWN_JOBS);
    if (model != NULL) {
        measure_memory(model);
    }
    wfc_model_destroy(model);
    return 0;
}
