// --gif: the collapse as an animation.
#ifndef WFC_CLI_RECORD_H
#define WFC_CLI_RECORD_H

#include "runs.h"

// Solves a solved run again, now that it is known how much work makes a frame.
result save_recording(const run *ended, const char *path);

#endif
