// A clock, and a bar that shows on a terminal once a run has lasted long enough to need one.
#ifndef WFC_CLI_PROGRESS_H
#define WFC_CLI_PROGRESS_H

#include <stdbool.h>

typedef struct progress {
    double next_time; // When the bar is next drawn.
    bool shown;
} progress;

// Seconds since some fixed time.
double now(void);

progress begin_progress(bool quiet);
void show_progress(progress *bar, double fraction);
void end_progress(progress *bar);

#endif
