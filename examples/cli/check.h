// wfc check: where a map breaks the rules.
#ifndef WFC_CLI_CHECK_H
#define WFC_CLI_CHECK_H

#include "source.h"

result check_map(const request *asked, source *from);

#endif
