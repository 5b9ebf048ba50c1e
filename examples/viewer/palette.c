#include "palette.h"

#include <stdlib.h>

static int compare_values(const void *left, const void *right) {
    uint32_t a = *(const uint32_t *)left;
    uint32_t b = *(const uint32_t *)right;
    return (a > b) - (a < b);
}

static bool list_values(const wfc_model *model, palette *made) {
    size_t area = (size_t)wfc_model_pattern_size(model) * wfc_model_pattern_size(model);
    uint32_t states = wfc_model_state_count(model);
    uint32_t *values = made->values = calloc(states * area, sizeof *values);
    made->stamps = calloc(states * area, sizeof(SDL_Surface *));
    if (values == NULL || made->stamps == NULL) {
        return false;
    }
    for (uint32_t state = 0; state < states; state++) {
        SDL_memcpy(values + state * area, wfc_model_state_values(model, state),
                   area * sizeof *values);
    }
    qsort(values, states * area, sizeof *values, compare_values);
    made->count = 1;
    for (size_t i = 1; i < states * area; i++) {
        if (values[i] != values[made->count - 1]) {
            values[made->count++] = values[i];
        }
    }
    return true;
}

bool make_palette(const source *from, const wfc_model *model, palette *made, wfc_error *error) {
    *made = (palette){0};
    if (!list_values(model, made)) {
        return fail(error, "out of memory");
    }
    for (uint32_t i = 0; i < made->count; i++) {
        made->stamps[i] = draw_values(from, &made->values[i], 1, 1, error);
        if (made->stamps[i] == NULL) {
            return false;
        }
    }
    return true;
}

void free_palette(palette *all) {
    for (uint32_t i = 0; i < all->count; i++) {
        SDL_FreeSurface(all->stamps[i]);
    }
    free((void *)all->stamps);
    free(all->values);
}

SDL_Surface *find_stamp(const palette *all, uint32_t value) {
    const uint32_t *found = bsearch(&value, all->values, all->count, sizeof value, compare_values);
    return found != NULL ? all->stamps[found - all->values] : NULL;
}
