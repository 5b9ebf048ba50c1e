#ifndef WFC_CONSTRAINTS_LOOPS_H
#define WFC_CONSTRAINTS_LOOPS_H

#include "constraints/sites.h"

// A constraint that the sites which a rule joins form no loop. NULL if the memory ran out.
constraint *wfci_loops_create(const site_rule *joined);

#endif
