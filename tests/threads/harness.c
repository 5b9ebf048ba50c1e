#include "threads/harness.h"

#include "base/random.h"

#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_THREADS = 8 };

static const char *current_name;
static int test_count;

void fail_test(const char *file, int line, const char *cause) {
    printf("not ok %d - %s\n# %s:%d: %s\n", test_count, current_name, file, line, cause);
    (void)fflush(stdout);
    _Exit(EXIT_FAILURE);
}

void run_test(const char *name, void (*test)(void)) {
    current_name = name;
    test_count++;
    test();
    printf("ok %d - %s\n", test_count, name);
    (void)fflush(stdout);
}

typedef struct errand {
    pthread_t thread;
    wfc_task_fn task;
    void *context;
    uint32_t index;
} errand;

static void *run_errand(void *argument) {
    errand *own = argument;
    own->task(own->context, own->index);
    return NULL;
}

void on_threads(wfc_task_fn task, void *context, uint32_t count) {
    errand errands[MAX_THREADS];
    CHECK(count <= MAX_THREADS);
    for (uint32_t i = 0; i < count; i++) {
        errands[i] = (errand){.task = task, .context = context, .index = i};
        CHECK(pthread_create(&errands[i].thread, NULL, run_errand, &errands[i]) == 0);
    }
    for (uint32_t i = 0; i < count; i++) {
        CHECK(pthread_join(errands[i].thread, NULL) == 0);
    }
}

wfc_thread_pool *make_pool(uint32_t count) {
    wfc_thread_pool *pool;
    CHECK_OK(wfc_thread_pool_create(count, NULL, &pool, &error));
    return pool;
}

wfc_model *noise_model(uint32_t value_count, uint32_t side, uint32_t depth) {
    wfc_grid *sample;
    wfc_model *model;
    CHECK_OK(wfc_grid_create(side, side, depth, NULL, NULL, &sample, &error));
    uint64_t random = side;
    for (uint32_t i = 0; i < side * side * depth; i++) {
        wfc_grid_edit(sample)[i] = random_below(&random, value_count);
    }
    wfc_learn_options options = {.struct_size = sizeof options,
                                 .wrap = WFC_WRAP_X | WFC_WRAP_Y | (depth > 1 ? WFC_WRAP_Z : 0)};
    CHECK_OK(wfc_model_create_overlapping(&sample, 1, 2, &options, &model, &error));
    wfc_grid_destroy(sample);
    return model;
}

static size_t byte_count(const wfc_grid *grid) {
    return sizeof(uint32_t) * wfc_grid_width(grid) * wfc_grid_height(grid) * wfc_grid_depth(grid);
}

bool are_equal(const wfc_grid *a, const wfc_grid *b) {
    return byte_count(a) == byte_count(b) &&
           memcmp(wfc_grid_values(a), wfc_grid_values(b), byte_count(a)) == 0;
}

int main(void) {
    test_pool();
    test_solver();
    test_world();
    printf("1..%d\n", test_count);
    return EXIT_SUCCESS;
}
