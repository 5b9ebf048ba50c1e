// What is wrong with a command line as a whole, as far as that shows without reading a file.
#ifndef WFC_CLI_USAGE_H
#define WFC_CLI_USAGE_H

#include "commands.h"

result check_usage(const command *chosen, const request *asked);

#endif
