#ifndef VIEWER_SAVE_H
#define VIEWER_SAVE_H

#include "viewer.h"

// Writes the solved map, or the part of the world in sight, to a new PNG file in the current
// folder.
void save_view(viewer *app);

#endif
