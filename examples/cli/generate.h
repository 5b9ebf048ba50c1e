// The commands that make outputs from one model.
#ifndef WFC_CLI_GENERATE_H
#define WFC_CLI_GENERATE_H

#include "report.h"
#include "request.h"

result generate(const request *asked);

#endif
