// From the input files to a model. Reading is apart from learning, which can take long, so that
// the output can be checked between the two.
#ifndef WFC_CLI_SOURCE_H
#define WFC_CLI_SOURCE_H

#include "report.h"
#include "request.h"

#include <wfc/formats.h>

typedef struct source {
    wfc_legend *legend;
    wfc_grid **samples;
    uint32_t sample_count;
    wfc_rules *rules;
    wfc_model *model;
    uint32_t lattice;
    uint32_t size[3]; // Of the output, with the defaults filled in.
} source;

// Whatever the result, the caller passes `from` to free_source().
result read_source(const request *asked, source *from);

result make_model(const request *asked, source *from);

void free_source(source *from);

#endif
