#include "palette.h"

#include <stdlib.h>

static int compare_values(const void *left, const void *right) {
    uint32_t a = *(const uint32_t *)left;
    uint32_t b = *(const uint32_t *)right;
    return (a > b) - (a < b);
}

bool make_palette(const source *from, const wfc_model *model, palette *made, wfc_error *error) {
    made->values = wfc_model_values(model, &made->count);
    made->stamps = calloc(made->count, sizeof(SDL_Surface *));
    if (made->stamps == NULL) {
        return fail(error, "out of memory");
    }
    for (uint32_t i = 0; i < made->count; i++) {
        made->stamps[i] = draw_cell(from->legend, &(wfc_possibility){made->values[i], 1}, 1, error);
        if (made->stamps[i] == NULL) {
            return false;
        }
    }
    return true;
}

void free_palette(palette *all) {
    for (uint32_t i = 0; all->stamps != NULL && i < all->count; i++) {
        SDL_FreeSurface(all->stamps[i]);
    }
    free((void *)all->stamps);
}

SDL_Surface *find_stamp(const palette *all, uint32_t value) {
    const uint32_t *found = bsearch(&value, all->values, all->count, sizeof value, compare_values);
    return found != NULL ? all->stamps[found - all->values] : NULL;
}
