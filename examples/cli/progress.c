#include "progress.h"

#include "report.h"

#include <math.h>
#include <stdio.h>
#include <time.h>
#include <unistd.h>

enum { BAR_WIDTH = 30, LINE_WIDTH = BAR_WIDTH + sizeof "[] 100%" - 1 };

static const double FIRST_DELAY = 0.5;
static const double REDRAW_DELAY = 0.1;

double now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + 1e-9 * (double)time.tv_nsec;
}

progress begin_progress(bool quiet) {
    return (progress){.next_time = quiet ? INFINITY : now() + FIRST_DELAY};
}

void show_progress(progress *bar, double fraction) {
    if (now() < bar->next_time) {
        return;
    }
    if (!bar->shown && (get_console().messages != stderr || !isatty(STDERR_FILENO))) {
        bar->next_time = INFINITY;
        return;
    }
    char cells[BAR_WIDTH];
    for (int i = 0; i < BAR_WIDTH; i++) {
        cells[i] = i + 1 <= fraction * BAR_WIDTH ? '#' : '.';
    }
    fprintf(stderr, "\r[%.*s] %3d%%", BAR_WIDTH, cells, (int)(100 * fraction));
    bar->shown = true;
    bar->next_time = now() + REDRAW_DELAY;
}

void end_progress(progress *bar) {
    if (bar->shown) {
        fprintf(stderr, "\r%*s\r", LINE_WIDTH, "");
        bar->shown = false;
    }
}
