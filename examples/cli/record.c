#include "record.h"

#include "output.h"
#include "preview.h"

enum { MOST_FRAMES = 80, FRAME_MILLISECONDS = 50, LAST_MILLISECONDS = 2000 };

static const uint32_t WHITE = 0xFFFFFFFF;

typedef struct recorder {
    const run *ended;
    wfc_write_fn write;
    void *user;
    wfc_gif *gif; // Its first frame gives it its size.
} recorder;

static wfc_status add_frame(recorder *film, uint32_t milliseconds, wfc_error *error) {
    wfc_grid *picture = NULL;
    wfc_status status = draw_preview(film->ended, SHOWS_GROWTH, &picture, error);
    if (status == WFC_OK && film->gif == NULL) {
        wfc_gif_options options = {sizeof options, film->ended->asked->scale, .background = WHITE};
        status = wfc_gif_create(wfc_grid_width(picture), wfc_grid_height(picture), &options,
                                film->write, film->user, &film->gif, error);
    }
    if (status == WFC_OK) {
        status = wfc_gif_add_frame(film->gif, picture, milliseconds, error);
    }
    wfc_grid_destroy(picture);
    return status;
}

// Frames go by decisions, not by work: setting up and repairing take work but show little.
static wfc_status advance_a_frame(const run *ended, wfc_outcome *outcome, wfc_error *error) {
    wfc_status status = WFC_OK;
    for (uint64_t i = 0; i <= ended->stats.decisions / MOST_FRAMES && status == WFC_OK; i++) {
        status = wfc_solver_step(ended->solver, outcome, error);
    }
    return status;
}

static wfc_status write_recording(const void *subject, wfc_write_fn write, void *user,
                                  wfc_error *error) {
    recorder film = {subject, write, user, NULL};
    wfc_solver_reset(film.ended->solver, film.ended->seed);
    wfc_outcome outcome = WFC_IN_PROGRESS;
    wfc_status status = add_frame(&film, FRAME_MILLISECONDS, error);
    while (status == WFC_OK && outcome == WFC_IN_PROGRESS) {
        status = advance_a_frame(film.ended, &outcome, error);
        if (status == WFC_OK) {
            status = add_frame(
                &film, outcome == WFC_IN_PROGRESS ? FRAME_MILLISECONDS : LAST_MILLISECONDS, error);
        }
    }
    if (status == WFC_OK) {
        status = wfc_gif_finish(film.gif, error);
    }
    wfc_gif_destroy(film.gif);
    return status;
}

result save_recording(const run *ended, const char *path) {
    return save_file(path, write_recording, ended);
}
