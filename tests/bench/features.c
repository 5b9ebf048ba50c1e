// Each feature at its usual size and at ten times that. A growth near 10 is a cost in proportion to
// the size, and one near 1 is a cost that does not depend on it. The last column is the larger
// job's time over that of solving its map. Arguments name the features to run.
#include "bench/feature.h"

#include <math.h>

// The best of as many runs as fit in a moment, with their set-up.
static double best_time(double (*time)(uint32_t, uint32_t), uint32_t size, uint32_t variant) {
    double end = cpu_seconds() + bench_amount(100, 0) / 1e3;
    double best = INFINITY;
    do {
        best = fmin(best, time(size, variant));
    } while (cpu_seconds() < end);
    return best;
}

static void report(const feature *each) {
    uint32_t size = each->usual_size;
    double usual = best_time(each->time, size, each->variant);
    double large = best_time(each->time, 10 * size, each->variant);
    printf("%-20s %7u %-8s %9.3f %9.3f %6.1f", each->name, size, each->unit, usual * 1e3,
           large * 1e3, large / usual);
    if (each->yardstick != NULL) {
        printf(" %8.2f", large / best_time(each->yardstick, 10 * size, each->variant));
    }
    printf("\n");
}

int main(int argument_count, char **arguments) {
    bench_begin(argument_count, arguments);
    printf("%-20s %16s %9s %9s %6s %8s\n", "feature", "usual size    ", "ms", "10x: ms", "growth",
           "/solving");
    const feature *lists[] = {MODEL_FEATURES, SOLVER_FEATURES, FILE_FEATURES};
    for (size_t i = 0; i < COUNT_OF(lists); i++) {
        for (const feature *each = lists[i]; each->name != NULL; each++) {
            if (bench_wants(each->name)) {
                report(each);
            }
        }
    }
    return 0;
}
