// What the user is told of each run: a line of words, and with --stats a line of JSON.
#ifndef WFC_CLI_OUTCOME_H
#define WFC_CLI_OUTCOME_H

#include "runs.h"

result report_output(const run *ended, const char *path);

// Says why there is no output and what to try. Returns the exit status.
result report_failure(const run *ended);

#endif
