// wfc batch: a file of jobs.
#ifndef WFC_CLI_BATCH_H
#define WFC_CLI_BATCH_H

#include "report.h"
#include "request.h"

result run_batch(const request *asked);

#endif
