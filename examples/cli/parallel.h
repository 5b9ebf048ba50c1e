// Several jobs at once, with the messages that one worker would print, in its order.
#ifndef WFC_CLI_PARALLEL_H
#define WFC_CLI_PARALLEL_H

#include "report.h"
#include "request.h"

#include <wfc/workers.h>

// NULL where there is one worker. The first call is made on the main thread.
const wfc_workers *get_workers(const request *asked);

void end_workers(void);

static inline uint32_t count_workers(const wfc_workers *workers) {
    return workers != NULL ? workers->count : 1;
}

typedef struct job_list {
    uint32_t count;
    // `*kept` begins as NULL, and lasts from one job of a worker to its next.
    result (*run)(void *user, uint32_t index, void **kept);
    void (*release)(void *kept);     // Or NULL.
    bool (*is_fatal)(result status); // No job begins after such a result. Or NULL.
    void *user;
} job_list;

// Returns the worst result.
result run_in_order(const wfc_workers *workers, const job_list *jobs);

#endif
