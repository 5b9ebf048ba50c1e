/**
 * @file
 * Wave Function Collapse. This header includes the whole core library.
 *
 * A program takes one path through it: a grid of values becomes a model, a solver fills a space
 * from that model, and the result is a grid again.
 */
#ifndef WFC_WFC_H
#define WFC_WFC_H

#include "base.h"
#include "constraints.h"
#include "grid.h"
#include "image.h"
#include "inspect.h"
#include "model.h"
#include "rules.h"
#include "solver.h"
#include "space.h"
#include "workers.h"
#include "world.h"

#endif
