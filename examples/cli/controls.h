// The options that pin, weigh and constrain, in the terms of the library.
#ifndef WFC_CLI_CONTROLS_H
#define WFC_CLI_CONTROLS_H

#include "values.h"

// One wish, read against the model and the size.
typedef struct control {
    const wish *asked;
    value_set values;
    uint32_t *cells; // Of a pin or a path.
    uint32_t cell_count;
    uint32_t sides;       // Of a border: 0 unless it names them.
    uint32_t least, most; // An amount. `most` is also a distance, a run or a mirror's coordinate.
    double factor;
    float *cell_factors;
} control;

// Sets the source's controls, one for each wish.
result read_controls(const request *asked, source *from);

void free_controls(source *from);

#endif
