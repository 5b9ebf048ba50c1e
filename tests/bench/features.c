// Each feature at its usual size and at ten times that, as a Markdown table for each group. A
// growth near 10 is a cost in proportion to the size, and one near 1 is a cost that does not depend
// on it. The last column is the larger job's time over that of solving its map. Arguments choose
// features.
#include "bench/feature.h"

#include <math.h>

// The best of as many runs as fit in a moment, with their set-up.
static double best_time(timer time, uint32_t size, uint32_t variant) {
    double end = wall_seconds() + bench_amount(300, 0) / 1e3;
    double best = INFINITY;
    do {
        best = fmin(best, time(size, variant));
    } while (wall_seconds() < end);
    return best;
}

// To about three figures.
static void print_number(double number) {
    printf(" %.*f |", number < 1 ? 3 : number < 10 ? 2 : number < 100 ? 1 : 0, number);
}

static void report(const feature *each) {
    uint32_t size = each->usual_size;
    double usual = best_time(each->time, size, each->variant);
    if (isinf(usual)) {
        return;
    }
    double large = best_time(each->time, 10 * size, each->variant);
    printf("| %s | %u %s |", each->name, size, each->unit);
    print_number(usual * 1e3);
    print_number(large * 1e3);
    printf(" %.1f |", large / usual);
    if (each->yardstick != NULL) {
        printf(" %.2f", large / best_time(each->yardstick, 10 * size, each->variant));
    }
    printf(" |\n");
}

static void report_group(const char *title, const feature *features) {
    bool has_heading = false;
    for (const feature *each = features; each->name != NULL; each++) {
        if (!bench_wants(each->name)) {
            continue;
        }
        if (!has_heading) {
            printf("\n| %s | Usual size | ms | Tenfold, ms | Growth | Against solving |\n"
                   "| --- | --- | --- | --- | --- | --- |\n",
                   title);
            has_heading = true;
        }
        report(each);
    }
}

int main(int argument_count, char **arguments) {
    bench_begin(argument_count, arguments);
    report_group("Models", MODEL_FEATURES);
    report_group("Solving", SOLVER_FEATURES);
    report_group("Files", FILE_FEATURES);
    report_group("The command", COMMAND_FEATURES);
    return 0;
}
