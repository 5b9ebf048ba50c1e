/**
 * @file
 * Files for Wave Function Collapse. This header includes the whole of libwfc-formats.
 *
 * wfc_png_read() and wfc_png_write() are enough for images, and ::wfc_gif makes animations. Every
 * other file goes through a ::wfc_legend, which remembers what the values of a grid stand for.
 */
#ifndef WFC_FORMATS_H
#define WFC_FORMATS_H

#include "formats/batch.h"
#include "formats/gif.h"
#include "formats/legend.h"
#include "formats/png.h"
#include "wfc.h"

#endif
