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
    wfc_grid *bias;
    uint32_t bias_size[2]; // The cells that the image covers, after which it repeats.
    float *cell_factors;   // Not for a world.
} control;

#define FOR_EACH_CONTROL(each, from)                                                               \
    for (const control *(each) = (from)->controls;                                                 \
         (each) != NULL && (each) < (from)->controls + (from)->control_count; (each)++)

// The grey of the pixel under a cell's middle, from 0 to 1.
float bias_at(const control *each, int64_t x, int64_t y);

// Sets the source's controls, one for each wish.
result read_controls(const request *asked, source *from);

void free_controls(source *from);

#endif
