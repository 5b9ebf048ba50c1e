// One model's run over the cells that fill the view, and its picture.
#ifndef VIEWER_SCENE_H
#define VIEWER_SCENE_H

#include "palette.h"

// In pixels.
enum { VIEW_WIDTH = 928, VIEW_HEIGHT = 640, SMALLEST_CELL = 8 };

enum { MOST_CELLS = VIEW_WIDTH / SMALLEST_CELL * (VIEW_HEIGHT / SMALLEST_CELL) };

typedef struct pin {
    bool is_set;
    bool is_blamed; // It is one of those that cannot all hold.
    uint32_t value;
} pin;

typedef struct scene {
    wfc_legend *legend;
    wfc_model *model;
    wfc_solver *solver;
    wfc_outcome outcome;
    palette colors;
    int columns, rows;
    int cell_width, cell_height; // In the view.
    pin pins[MOST_CELLS];

    SDL_Surface *canvas;
    bool shows_entropy;
    float full_entropy; // Of a cell that has every state.
    bool is_stale[MOST_CELLS];
    int next_to_paint;
    wfc_possibility *left;
} scene;

// The pins of `before`, which may be NULL, are kept if their cells and values still exist.
scene *create_scene(const source *from, const settings *chosen, const scene *before,
                    wfc_error *error);
void destroy_scene(scene *shown);

void reset_scene(scene *shown, uint64_t seed);
void show_entropy(scene *shown, bool is_shown);

bool set_pin(scene *shown, int cell, uint32_t value, wfc_error *error);
void remove_pin(scene *shown, int cell);

// Makes one decision.
bool step_scene(scene *shown, wfc_error *error);

// Runs until that many decisions have been made in all. A deadline is in SDL's ticks.
bool advance_scene(scene *shown, uint64_t decisions, Uint64 deadline, wfc_error *error);

// Brings the canvas up to date. False if the deadline came first.
bool paint_scene(scene *shown, Uint64 deadline);

wfc_solver_statistics scene_stats(const scene *shown);

#endif
