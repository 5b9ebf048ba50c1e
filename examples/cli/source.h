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

    wfc_grid *start;
    uint32_t open; // The value of every open cell of `start`.
    uint8_t *mask; // NULL if no cell is void.
    struct control *controls;
    uint32_t control_count;
} source;

static inline size_t cell_count(const source *from) {
    return (size_t)from->size[0] * from->size[1] * from->size[2];
}

static inline bool has_cell(const source *from, uint32_t cell) {
    return from->mask == NULL || from->mask[cell];
}

// Whatever the result, the caller passes `from` to free_source().
result read_source(const request *asked, source *from);

result make_model(const request *asked, source *from);

// The caller destroys it.
result create_space(const request *asked, const source *from, wfc_space **space);

bool model_has(const source *from, uint32_t value);

void free_source(source *from);

#endif
