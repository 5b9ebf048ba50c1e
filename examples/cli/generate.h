// The commands that make outputs from one model.
#ifndef WFC_CLI_GENERATE_H
#define WFC_CLI_GENERATE_H

#include "source.h"

result generate(const request *asked, source *from);

#endif
