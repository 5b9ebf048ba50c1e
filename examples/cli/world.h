// --world: a window of a seed's endless world, in place of an output with edges.
#ifndef WFC_CLI_WORLD_H
#define WFC_CLI_WORLD_H

#include "runs.h"

// Refuses the options that cannot hold without edges, or would differ from window to window.
result check_world_options(const request *asked);

// Sets the run's outcome, output and statistics.
result read_world(run *active);

#endif
