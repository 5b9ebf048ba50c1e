#include "input.h"

#include "save.h"
#include "screen.h"

enum { LARGEST_PATTERN = 5, ARROW_STEP = 32, ARROW_PIXELS_PER_SECOND = 700 };

static void clear_notice(viewer *app) {
    app->notice.message[0] = '\0';
}

static void change_setting(viewer *app, char key) {
    settings next = app->chosen;
    if (key == 'z') {
        next.is_zoomed = !next.is_zoomed;
    } else if (key == 'g') {
        next.has_ground = !next.has_ground;
        // The ground cannot be told in a sample that is turned over.
        if (next.symmetry == WFC_SYMMETRY_ALL) {
            next.symmetry = WFC_SYMMETRY_MIRROR_X;
        }
    } else if (app->from.sample == NULL) {
        fail(&app->notice, "a tile set has one model: drop in a sample to learn others");
        return;
    } else if (key == 'm') {
        next.is_adjacent = !next.is_adjacent;
    } else if (key == 'n') {
        next.is_adjacent = false;
        next.pattern_size = next.pattern_size < LARGEST_PATTERN ? next.pattern_size + 1 : 2;
    } else {
        next.symmetry = next.symmetry == WFC_SYMMETRY_ALL    ? WFC_SYMMETRY_NONE
                        : next.symmetry == WFC_SYMMETRY_NONE ? WFC_SYMMETRY_MIRROR_X
                                                             : WFC_SYMMETRY_ALL;
        next.has_ground &= next.symmetry != WFC_SYMMETRY_ALL;
    }
    change_settings(app, next);
}

// Characters, and not keys, so that + and - work on every keyboard layout.
static void type_character(viewer *app, char key) {
    clear_notice(app);
    switch (key) {
    case 'p':
        app->is_paused = !app->is_paused;
        break;
    case ' ':
        app->is_paused = true;
        step_scene(app->shown, &app->notice);
        break;
    case '+':
    case '=':
        app->speed = SDL_min(app->speed + 1, FASTEST);
        break;
    case '-':
        app->speed = SDL_max(app->speed - 1, SLOWEST);
        break;
    case 'm':
    case 'n':
    case 'y':
    case 'g':
    case 'z':
        change_setting(app, key);
        break;
    case 'e':
        show_entropy(app->shown, !app->shown->shows_entropy);
        break;
    case 'b':
        app->brush = (app->brush + 1) % app->shown->colors.count;
        break;
    case 'c':
        for (int cell = 0; cell < MOST_CELLS; cell++) {
            remove_pin(app->shown, cell);
        }
        break;
    case 'w':
        toggle_world(app);
        break;
    case 's':
        save_view(app);
        break;
    default:
        break;
    }
}

static void press_key(viewer *app, const SDL_KeyboardEvent *event) {
    SDL_Keycode key = event->keysym.sym;
    int right = (key == SDLK_RIGHT) - (key == SDLK_LEFT);
    int down = (key == SDLK_DOWN) - (key == SDLK_UP);
    if (key == SDLK_RETURN || key == SDLK_KP_ENTER) {
        clear_notice(app);
        reseed(app);
    } else if (key == SDLK_ESCAPE) {
        app->is_closing = true;
    } else if (app->explorer != NULL && !event->repeat) {
        // A tap may be over before follow_arrows() sees it.
        pan_camera(app->explorer, right * ARROW_STEP, down * ARROW_STEP);
    }
}

bool follow_arrows(viewer *app, double seconds) {
    const Uint8 *is_held = SDL_GetKeyboardState(NULL);
    int right = is_held[SDL_SCANCODE_RIGHT] - is_held[SDL_SCANCODE_LEFT];
    int down = is_held[SDL_SCANCODE_DOWN] - is_held[SDL_SCANCODE_UP];
    if (app->explorer == NULL || (right == 0 && down == 0)) {
        return false;
    }
    double pixels = seconds * ARROW_PIXELS_PER_SECOND;
    pan_camera(app->explorer, right * pixels, down * pixels);
    return true;
}

static void paint_pin(viewer *app, SDL_Point point, Uint32 buttons) {
    int cell = cell_at(app->shown, point);
    if (cell >= 0 && buttons & SDL_BUTTON_LMASK) {
        set_pin(app->shown, cell, app->shown->colors.values[app->brush], &app->notice);
    } else if (cell >= 0 && buttons & SDL_BUTTON_RMASK) {
        remove_pin(app->shown, cell);
    }
}

static void press_button(viewer *app, const SDL_MouseButtonEvent *event) {
    SDL_Point point = {event->x, event->y};
    clear_notice(app);
    if (!find_swatch(app, point, &app->brush) && app->explorer == NULL) {
        paint_pin(app, point, SDL_BUTTON(event->button));
    }
}

static void drag(viewer *app, const SDL_MouseMotionEvent *event) {
    if (app->explorer != NULL) {
        pan_camera(app->explorer, -event->xrel, -event->yrel);
        return;
    }
    // A quick stroke is reported in leaps.
    int steps = SDL_max(SDL_abs(event->xrel), SDL_abs(event->yrel));
    for (int back = steps - 1; back >= 0; back--) {
        SDL_Point point = {event->x - event->xrel * back / steps,
                           event->y - event->yrel * back / steps};
        paint_pin(app, point, event->state);
    }
}

void handle_event(viewer *app, const SDL_Event *event) {
    if (event->type == SDL_QUIT) {
        app->is_closing = true;
    } else if (event->type == SDL_TEXTINPUT) {
        type_character(app, (char)SDL_tolower((unsigned char)event->text.text[0]));
    } else if (event->type == SDL_KEYDOWN) {
        press_key(app, &event->key);
    } else if (event->type == SDL_MOUSEBUTTONDOWN) {
        press_button(app, &event->button);
    } else if (event->type == SDL_MOUSEMOTION && event->motion.state != 0) {
        drag(app, &event->motion);
    } else if (event->type == SDL_DROPFILE) {
        clear_notice(app);
        open_file(app, event->drop.file, app->chosen.seed);
        SDL_free(event->drop.file);
    }
}
