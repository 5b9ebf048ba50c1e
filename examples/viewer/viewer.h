// All that the viewer shows, and what can be done to it.
#ifndef VIEWER_VIEWER_H
#define VIEWER_VIEWER_H

#include "camera.h"

enum { SLOWEST = 0, FIRST_SPEED = 4, FASTEST = 11 };

typedef struct viewer {
    source from;
    SDL_Surface *thumbnail; // Of the sample. NULL for a tile set.
    settings chosen;
    scene *shown;
    camera *explorer; // NULL unless the endless world is shown.

    bool is_paused;
    int speed;
    double decisions_due;
    uint32_t brush;   // An index into the scene's palette.
    wfc_error notice; // The last failure or news, until the next command.
    bool is_closing;
} viewer;

// These leave all as it was if they fail, and say why in the notice.
bool open_file(viewer *app, const char *path, uint64_t seed);
void change_settings(viewer *app, settings chosen);
void toggle_world(viewer *app);

void reseed(viewer *app);

// 0 for as many as fit in each frame.
int decisions_per_second(const viewer *app);

// Does one frame's work. False if there was none left to do.
bool update_viewer(viewer *app, double seconds);

void close_viewer(viewer *app);

#endif
