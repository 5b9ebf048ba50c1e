#include "scene.h"

#include <stdlib.h>

// Small enough to stop within a decision or two of the one that was asked for.
enum { WORK_SLICE = 64 };

enum { SMALLEST_TILE = 16, LARGEST_TILE = 64, MOST_BLAMED = 64 };

static int cell_side(int stamp_side) {
    int zoom = (SMALLEST_TILE + stamp_side - 1) / stamp_side;
    return stamp_side == 1 ? SMALLEST_CELL : SDL_min(stamp_side * zoom, LARGEST_TILE);
}

static void mark_all_stale(scene *shown) {
    SDL_memset(shown->is_stale, true, sizeof shown->is_stale);
}

static bool lay_out(scene *made, int zoom, wfc_error *error) {
    const SDL_Surface *stamp = made->colors.stamps[0];
    made->cell_width = cell_side(stamp->w) * zoom;
    made->cell_height = cell_side(stamp->h) * zoom;
    made->columns = VIEW_WIDTH / made->cell_width;
    made->rows = VIEW_HEIGHT / made->cell_height;
    made->canvas = create_surface(made->columns * stamp->w, made->rows * stamp->h, error);
    made->left = calloc(made->colors.count, sizeof *made->left);
    mark_all_stale(made);
    return made->canvas != NULL && (made->left != NULL || fail(error, "out of memory"));
}

static void spell(void *legend, uint32_t value, char *text, uint32_t capacity) {
    wfc_legend_print(legend, value, text, capacity);
}

static bool create_solver(scene *made, const settings *chosen, wfc_error *error) {
    wfc_solver_options options = {.struct_size = sizeof options,
                                  .seed = chosen->seed,
                                  .ground = chosen->has_ground,
                                  .track_changes = true,
                                  .propagate_fully = true,
                                  .spell = spell,
                                  .spell_user = made->legend};
    wfc_space *space = NULL;
    bool failed = wfc_space_create_grid((uint32_t)made->columns, (uint32_t)made->rows, 1, NULL,
                                        &space, error) ||
                  wfc_solver_create(made->model, space, &options, &made->solver, error);
    wfc_space_destroy(space);
    if (!failed) {
        wfc_solver_entropy(made->solver, 0, 1, &made->full_entropy);
    }
    return !failed;
}

static bool inherit(scene *made, const scene *before, wfc_error *error) {
    made->shows_entropy = before->shows_entropy;
    for (int cell = 0; cell < made->columns * made->rows; cell++) {
        int x = cell % made->columns;
        int y = cell / made->columns;
        pin old = x < before->columns && y < before->rows ? before->pins[y * before->columns + x]
                                                          : (pin){0};
        if (old.is_set && find_stamp(&made->colors, old.value) != NULL &&
            !set_pin(made, cell, old.value, error)) {
            return false;
        }
    }
    return true;
}

scene *create_scene(const source *from, const settings *chosen, const scene *before,
                    wfc_error *error) {
    scene *made = calloc(1, sizeof *made);
    if (made == NULL) {
        fail(error, "out of memory");
        return NULL;
    }
    made->legend = from->legend;
    if (make_model(from, chosen, &made->model, error) &&
        make_palette(from, made->model, &made->colors, error) &&
        lay_out(made, chosen->is_zoomed ? 2 : 1, error) && create_solver(made, chosen, error) &&
        (before == NULL || inherit(made, before, error))) {
        return made;
    }
    destroy_scene(made);
    return NULL;
}

void destroy_scene(scene *shown) {
    if (shown != NULL) {
        free(shown->left);
        SDL_FreeSurface(shown->canvas);
        free_palette(&shown->colors);
        wfc_solver_destroy(shown->solver);
        wfc_model_destroy(shown->model);
        free(shown);
    }
}

static void reopen(scene *shown) {
    for (int cell = 0; shown->outcome == WFC_UNSATISFIABLE && cell < MOST_CELLS; cell++) {
        shown->pins[cell].is_blamed = false;
    }
    shown->outcome = WFC_IN_PROGRESS;
}

void reset_scene(scene *shown, uint64_t seed) {
    wfc_solver_reset(shown->solver, seed);
    reopen(shown);
    mark_all_stale(shown);
}

void show_entropy(scene *shown, bool is_shown) {
    shown->shows_entropy = is_shown;
    mark_all_stale(shown);
}

bool set_pin(scene *shown, int cell, uint32_t value, wfc_error *error) {
    if (shown->pins[cell].is_set && shown->pins[cell].value == value) {
        return true;
    }
    if (wfc_solver_pin(shown->solver, (uint32_t)cell, &value, 1, error) != WFC_OK) {
        return false;
    }
    shown->pins[cell] = (pin){.is_set = true, .value = value};
    reopen(shown);
    return true;
}

void remove_pin(scene *shown, int cell) {
    if (shown->pins[cell].is_set) {
        wfc_solver_unpin(shown->solver, (uint32_t)cell);
        shown->pins[cell] = (pin){0};
        reopen(shown);
    }
}

static bool blame_pins(scene *shown, wfc_error *error) {
    wfc_cause causes[MOST_BLAMED];
    uint32_t count = 0;
    if (wfc_solver_blame(shown->solver, causes, MOST_BLAMED, &count, error) != WFC_OK) {
        return false;
    }
    for (uint32_t i = 0; i < SDL_min(count, MOST_BLAMED); i++) {
        if (causes[i].kind == WFC_CAUSE_PIN) {
            shown->pins[causes[i].index].is_blamed = true;
        }
    }
    return true;
}

static bool note_changes(scene *shown, wfc_error *error) {
    uint32_t count = 0;
    const uint32_t *cells = wfc_solver_changes(shown->solver, &count);
    for (uint32_t i = 0; i < count; i++) {
        shown->is_stale[cells[i]] = true;
    }
    return shown->outcome != WFC_UNSATISFIABLE || blame_pins(shown, error);
}

bool step_scene(scene *shown, wfc_error *error) {
    return shown->outcome != WFC_IN_PROGRESS ||
           (wfc_solver_step(shown->solver, &shown->outcome, error) == WFC_OK &&
            note_changes(shown, error));
}

bool advance_scene(scene *shown, uint64_t decisions, Uint64 deadline, wfc_error *error) {
    while (shown->outcome == WFC_IN_PROGRESS && scene_stats(shown).decisions < decisions &&
           SDL_GetTicks64() < deadline) {
        if (wfc_solver_advance(shown->solver, WORK_SLICE, &shown->outcome, error) != WFC_OK ||
            !note_changes(shown, error)) {
            return false;
        }
    }
    return true;
}

// From night blue for a decided cell, through rose, to cream for one that could be anything.
static uint32_t heat(float part) {
    static const float STOPS[][3] = {
        {20, 22, 44}, {88, 40, 128}, {204, 68, 110}, {250, 150, 80}, {252, 236, 180}};
    enum { LAST = SDL_arraysize(STOPS) - 1 };
    float place = SDL_min(part, 1) * LAST;
    int low = SDL_min((int)place, LAST - 1);
    uint32_t color = 0;
    for (int channel = 0; channel < 3; channel++) {
        float from = STOPS[low][channel];
        float level = from + (STOPS[low + 1][channel] - from) * (place - (float)low);
        color = (color | (uint32_t)level) << 8;
    }
    return color;
}

static void paint_cell(scene *shown, int cell) {
    const SDL_Surface *stamp = shown->colors.stamps[0];
    SDL_Rect place = {cell % shown->columns * stamp->w, cell / shown->columns * stamp->h, stamp->w,
                      stamp->h};
    if (shown->shows_entropy) {
        float bits = 0;
        wfc_solver_entropy(shown->solver, (uint32_t)cell, 1, &bits);
        SDL_FillRect(shown->canvas, &place, heat(bits > 0 ? bits / shown->full_entropy : 0));
    } else if (wfc_legend_kind(shown->legend) == WFC_LEGEND_COLORS) {
        uint32_t color = 0;
        wfc_solver_preview(shown->solver, (uint32_t)cell, 1, &color);
        SDL_FillRect(shown->canvas, &place, color);
    } else {
        uint32_t count = wfc_solver_possibilities(shown->solver, (uint32_t)cell, shown->left,
                                                  shown->colors.count);
        wfc_error ignored; // The cell keeps its old picture.
        SDL_Surface *blend = draw_cell(shown->legend, shown->left, count, &ignored);
        SDL_BlitSurface(blend, NULL, shown->canvas, &place);
        SDL_FreeSurface(blend);
    }
}

bool paint_scene(scene *shown, Uint64 deadline) {
    int count = shown->columns * shown->rows;
    for (int i = 0; i < count; i++) {
        int cell = shown->next_to_paint;
        shown->next_to_paint = (cell + 1) % count;
        if (shown->is_stale[cell]) {
            shown->is_stale[cell] = false;
            paint_cell(shown, cell);
            if (SDL_GetTicks64() >= deadline) {
                return false;
            }
        }
    }
    return true;
}

wfc_solver_statistics scene_stats(const scene *shown) {
    wfc_solver_statistics stats = {.struct_size = sizeof stats};
    wfc_solver_stats(shown->solver, &stats);
    return stats;
}
