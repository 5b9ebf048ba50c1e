#ifndef VIEWER_INPUT_H
#define VIEWER_INPUT_H

#include "viewer.h"

void handle_event(viewer *app, const SDL_Event *event);

// Pans the world while arrow keys are held. False if none is.
bool follow_arrows(viewer *app, double seconds);

#endif
