// wfc inspect: a model's states, their weights and neighbours, and the faults of its rules.
#ifndef WFC_CLI_INSPECT_H
#define WFC_CLI_INSPECT_H

#include "source.h"

result inspect(const request *asked, source *from);

#endif
