// A view that pans over an endless world, and the chunks that it has drawn.
#ifndef VIEWER_CAMERA_H
#define VIEWER_CAMERA_H

#include "scene.h"

// The cache is wider and higher than the view, so no two chunks in sight share a place in it.
enum { CHUNK_SIDE = 16, CACHE_SIDE = VIEW_WIDTH / SMALLEST_CELL / CHUNK_SIDE + 3 };

typedef struct chunk {
    SDL_Point place; // Counted in chunks.
    SDL_Surface *picture;
} chunk;

typedef struct camera {
    const scene *layout;
    wfc_world *world;
    wfc_request *request; // For the chunk at `wanted`, or NULL.
    SDL_Point wanted;
    bool is_strip; // A world with a ground is endless only to the sides.
    double x, y;   // The top left corner, in cells.
    chunk cache[CACHE_SIDE][CACHE_SIDE];
    bool is_complete; // Every chunk in sight is drawn.
} camera;

// The camera shows cells as the scene does, and must not outlive it.
camera *create_camera(const scene *layout, const settings *chosen, wfc_error *error);
void destroy_camera(camera *explorer);

void pan_camera(camera *explorer, double pixels_right, double pixels_down);

// Draws the chunks in sight that are missing, as far as there is time.
bool grow_world(camera *explorer, const source *from, Uint64 deadline, wfc_error *error);

typedef struct sprite {
    SDL_Surface *picture;
    SDL_Rect place; // In the view.
} sprite;

// Lists the drawn chunks in sight, which are at most CACHE_SIDE squared, and counts them.
int list_chunks(camera *explorer, sprite *sprites);

// The cells in sight.
bool capture_world(camera *explorer, wfc_grid **grid, wfc_error *error);

#endif
