// A picture of tiles as copies of a few stamps, so that each pixel of a tile is worked on once.
#ifndef WFC_FORMATS_MOSAIC_H
#define WFC_FORMATS_MOSAIC_H

#include "formats/codecs.h"

typedef struct mosaic {
    view cells;
    lookup by_value; // The position of each value's stamp.
    write_job column;
    painter sheet; // The stamps, one below another.
} mosaic;

// Sets `*found` to NULL if cells overlap in the picture, or if too few of them are alike.
wfc_status wfci_find_mosaic(const write_job *job, const painter *whole, const mosaic **found);

#endif
