// The C side of ../bench.sh.
#include <inttypes.h>
#include <stdio.h>
#include <time.h>
#include <wfc/wfc.h>

enum { SIDE = 256, RUNS = 20 };

static int64_t read_file(void *file, void *bytes, size_t size) {
    return (int64_t)fread(bytes, 1, size, file);
}

static int64_t microseconds(void) {
    return (int64_t)clock() * 1000000 / CLOCKS_PER_SEC;
}

int main(int argc, char **argv) {
    FILE *file = argc == 2 ? fopen(argv[1], "rb") : NULL;
    if (file == NULL) {
        return 2;
    }
    wfc_model *model = NULL;
    wfc_space *space = NULL;
    wfc_grid *result = NULL;
    wfc_error error;
    int failed = wfc_model_load(read_file, file, NULL, &model, &error) ||
                 wfc_space_create_grid(SIDE, SIDE, 1, NULL, &space, &error);
    int64_t best = INT64_MAX;
    for (int run = 0; !failed && run < RUNS; run++) {
        wfc_grid_destroy(result);
        result = NULL;
        wfc_solver *solver = NULL;
        int64_t began = microseconds();
        failed = wfc_solver_create(model, space, NULL, &solver, &error) ||
                 wfc_solver_run(solver, NULL, &error) || wfc_solver_result(solver, &result, &error);
        wfc_solver_destroy(solver);
        int64_t took = microseconds() - began;
        best = took < best ? took : best;
    }
    if (failed) {
        fprintf(stderr, "%s\n", error.message);
    } else {
        uint64_t sum = 0;
        for (int i = 0; i < SIDE * SIDE; i++) {
            sum += wfc_grid_values(result)[i];
        }
        printf("C %" PRId64 " %" PRIu64 "\n", best, sum);
    }
    wfc_grid_destroy(result);
    wfc_space_destroy(space);
    wfc_model_destroy(model);
    return fclose(file) != 0 || failed;
}
