#include "camera.h"

#include <stdlib.h>

enum { WORK_SLICE = 4096 };

camera *create_camera(const scene *layout, const settings *chosen, wfc_error *error) {
    camera *made = calloc(1, sizeof *made);
    if (made == NULL) {
        fail(error, "out of memory");
        return NULL;
    }
    int height = (layout->rows + CHUNK_SIDE - 1) / CHUNK_SIDE * CHUNK_SIDE;
    wfc_world_options options = {.struct_size = sizeof options,
                                 .seed = chosen->seed,
                                 .ground = chosen->has_ground,
                                 .height = chosen->has_ground ? (uint32_t)height : 0};
    made->layout = layout;
    made->is_strip = chosen->has_ground;
    made->y = made->is_strip ? height - layout->rows : 0;
    if (wfc_world_create(layout->model, &options, &made->world, error) != WFC_OK) {
        destroy_camera(made);
        return NULL;
    }
    return made;
}

void destroy_camera(camera *explorer) {
    if (explorer != NULL) {
        for (int i = 0; i < CACHE_SIDE * CACHE_SIDE; i++) {
            SDL_FreeSurface(explorer->cache[i / CACHE_SIDE][i % CACHE_SIDE].picture);
        }
        wfc_request_destroy(explorer->request);
        wfc_world_destroy(explorer->world);
        free(explorer);
    }
}

void pan_camera(camera *explorer, double pixels_right, double pixels_down) {
    explorer->x += pixels_right / explorer->layout->cell_width;
    explorer->y += explorer->is_strip ? 0 : pixels_down / explorer->layout->cell_height;
}

static chunk *slot_for(camera *explorer, SDL_Point place) {
    return &explorer->cache[(place.y % CACHE_SIDE + CACHE_SIDE) % CACHE_SIDE]
                           [(place.x % CACHE_SIDE + CACHE_SIDE) % CACHE_SIDE];
}

static SDL_Surface *find_picture(camera *explorer, SDL_Point place) {
    const chunk *slot = slot_for(explorer, place);
    return slot->place.x == place.x && slot->place.y == place.y ? slot->picture : NULL;
}

static SDL_Rect chunks_in_sight(const camera *explorer) {
    int left = (int)SDL_floor(explorer->x / CHUNK_SIDE);
    int top = (int)SDL_floor(explorer->y / CHUNK_SIDE);
    int right = (int)SDL_ceil((explorer->x + explorer->layout->columns) / CHUNK_SIDE);
    int bottom = (int)SDL_ceil((explorer->y + explorer->layout->rows) / CHUNK_SIDE);
    return (SDL_Rect){left, top, right - left, bottom - top};
}

static bool find_missing(camera *explorer, SDL_Point *place) {
    SDL_Rect sight = chunks_in_sight(explorer);
    for (int i = 0; i < sight.w * sight.h; i++) {
        *place = (SDL_Point){sight.x + i % sight.w, sight.y + i / sight.w};
        if (find_picture(explorer, *place) == NULL) {
            return true;
        }
    }
    return false;
}

static bool keep_result(camera *explorer, const source *from, wfc_error *error) {
    wfc_grid *cells = NULL;
    if (wfc_request_result(explorer->request, &cells, error) != WFC_OK) {
        return false;
    }
    chunk *slot = slot_for(explorer, explorer->wanted);
    SDL_FreeSurface(slot->picture);
    *slot = (chunk){explorer->wanted, draw_grid(from, cells, error)};
    wfc_grid_destroy(cells);
    wfc_request_destroy(explorer->request);
    explorer->request = NULL;
    return slot->picture != NULL;
}

// Does a slice of the work on the chunk in hand, or on the next that is missing.
static bool work_a_slice(camera *explorer, const source *from, wfc_error *error) {
    if (explorer->request == NULL) {
        explorer->is_complete = !find_missing(explorer, &explorer->wanted);
        return explorer->is_complete ||
               wfc_request_create(explorer->world, (int64_t)explorer->wanted.x * CHUNK_SIDE,
                                  (int64_t)explorer->wanted.y * CHUNK_SIDE, CHUNK_SIDE, CHUNK_SIDE,
                                  &explorer->request, error) == WFC_OK;
    }
    wfc_outcome outcome = WFC_IN_PROGRESS;
    return wfc_request_advance(explorer->request, WORK_SLICE, &outcome, error) == WFC_OK &&
           (outcome != WFC_SOLVED || keep_result(explorer, from, error));
}

int list_chunks(camera *explorer, sprite *sprites) {
    int width = explorer->layout->cell_width;
    int height = explorer->layout->cell_height;
    SDL_Rect sight = chunks_in_sight(explorer);
    int left = (int)SDL_floor(((double)sight.x * CHUNK_SIDE - explorer->x) * width);
    int top = (int)SDL_floor(((double)sight.y * CHUNK_SIDE - explorer->y) * height);
    int count = 0;
    for (int i = 0; i < sight.w * sight.h; i++) {
        SDL_Point offset = {i % sight.w, i / sight.w};
        sprites[count] =
            (sprite){find_picture(explorer, (SDL_Point){sight.x + offset.x, sight.y + offset.y}),
                     {left + offset.x * CHUNK_SIDE * width, top + offset.y * CHUNK_SIDE * height,
                      CHUNK_SIDE * width, CHUNK_SIDE * height}};
        count += sprites[count].picture != NULL;
    }
    return count;
}

bool grow_world(camera *explorer, const source *from, Uint64 deadline, wfc_error *error) {
    do {
        if (!work_a_slice(explorer, from, error)) {
            return false;
        }
    } while (!explorer->is_complete && SDL_GetTicks64() < deadline);
    return true;
}

bool capture_world(camera *explorer, wfc_grid **grid, wfc_error *error) {
    return wfc_world_read(explorer->world, (int64_t)SDL_floor(explorer->x),
                          (int64_t)SDL_floor(explorer->y), (uint32_t)explorer->layout->columns,
                          (uint32_t)explorer->layout->rows, grid, error) == WFC_OK;
}
