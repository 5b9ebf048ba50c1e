#include "viewer.h"

// Milliseconds of each frame. The rest is left for showing it.
enum { SOLVING_BUDGET = 7, PAINTING_BUDGET = 5 };

static void leave_world(viewer *app) {
    destroy_camera(app->explorer);
    app->explorer = NULL;
}

static void replace_scene(viewer *app, scene *made, settings chosen) {
    bool was_in_world = app->explorer != NULL;
    leave_world(app);
    destroy_scene(app->shown);
    app->shown = made;
    app->chosen = chosen;
    app->decisions_due = 0;
    app->brush = SDL_min(app->brush, made->colors.count - 1);
    if (was_in_world) {
        toggle_world(app);
    }
}

bool open_file(viewer *app, const char *path, uint64_t seed) {
    source from;
    settings chosen = {0};
    scene *made = NULL;
    if (read_source(path, &from, &app->notice)) {
        chosen = first_settings(&from, seed);
        made = create_scene(&from, &chosen, NULL, &app->notice);
        // A sample can be too small or too varied for patterns. The notice goes on saying so.
        if (made == NULL && !chosen.is_adjacent) {
            chosen.is_adjacent = true;
            made = create_scene(&from, &chosen, NULL, &app->notice);
        }
    }
    if (made == NULL) {
        free_source(&from);
        return false;
    }
    free_source(&app->from);
    app->from = from;
    SDL_FreeSurface(app->thumbnail);
    app->thumbnail = from.sample != NULL ? draw_grid(&from, from.sample, &app->notice) : NULL;
    replace_scene(app, made, chosen);
    return true;
}

void change_settings(viewer *app, settings chosen) {
    scene *made = create_scene(&app->from, &chosen, app->shown, &app->notice);
    if (made != NULL) {
        replace_scene(app, made, chosen);
    }
}

void toggle_world(viewer *app) {
    if (app->explorer != NULL) {
        leave_world(app);
    } else {
        app->explorer = create_camera(app->shown, &app->chosen, &app->notice);
    }
}

void reseed(viewer *app) {
    reset_scene(app->shown, ++app->chosen.seed);
    app->decisions_due = 0;
    if (app->explorer != NULL) {
        leave_world(app);
        toggle_world(app);
    }
}

int decisions_per_second(const viewer *app) {
    return app->speed == FASTEST ? 0 : 10 << app->speed;
}

static void grow(viewer *app, double seconds) {
    // Decisions that a slow frame had no time for are not owed to the next.
    double made = (double)scene_stats(app->shown).decisions;
    app->decisions_due =
        SDL_min(app->decisions_due, made + 1) + seconds * decisions_per_second(app);
    uint64_t goal = app->speed == FASTEST ? UINT64_MAX : (uint64_t)app->decisions_due;
    if (!advance_scene(app->shown, goal, SDL_GetTicks64() + SOLVING_BUDGET, &app->notice)) {
        app->is_paused = true;
    }
}

bool update_viewer(viewer *app, double seconds) {
    if (app->explorer != NULL) {
        Uint64 deadline = SDL_GetTicks64() + SOLVING_BUDGET + PAINTING_BUDGET;
        if (!grow_world(app->explorer, &app->from, deadline, &app->notice)) {
            leave_world(app);
            return true;
        }
        return !app->explorer->is_complete;
    }
    bool is_growing = !app->is_paused && app->shown->outcome == WFC_IN_PROGRESS;
    if (is_growing) {
        grow(app, seconds);
    }
    return !paint_scene(app->shown, SDL_GetTicks64() + PAINTING_BUDGET) || is_growing;
}

void close_viewer(viewer *app) {
    leave_world(app);
    destroy_scene(app->shown);
    SDL_FreeSurface(app->thumbnail);
    free_source(&app->from);
}
