#include "record.h"

#include "output.h"
#include "preview.h"
#include "signals.h"

enum { MOST_FRAMES = 80, FRAME_MILLISECONDS = 50, LAST_MILLISECONDS = 2000 };

static const uint32_t WHITE = 0xFFFFFFFF;

typedef struct recorder {
    const run *again;
    wfc_write_fn write;
    void *user;
    canvas *frame;
    wfc_gif *gif; // Its first frame gives it its size.
} recorder;

static wfc_status add_frame(recorder *film, uint32_t milliseconds, wfc_error *error) {
    const wfc_grid *picture = NULL;
    TRY(draw_preview(film->frame, &picture, error));
    if (film->gif == NULL) {
        wfc_gif_options options = {sizeof options, film->again->asked->scale, .background = WHITE};
        TRY(wfc_gif_create(wfc_grid_width(picture), wfc_grid_height(picture), &options, film->write,
                           film->user, &film->gif, error));
    }
    return wfc_gif_add_frame(film->gif, picture, milliseconds, error);
}

// Frames go by decisions, not by work: setting up and repairing take work but show little.
static wfc_status advance_a_frame(const recorder *film, wfc_outcome *outcome, wfc_error *error) {
    for (uint64_t i = 0; i <= film->again->stats.decisions / MOST_FRAMES; i++) {
        TRY(wfc_solver_step(film->again->solver, outcome, error));
        note_changes(film->frame);
    }
    return WFC_OK;
}

static wfc_status record(recorder *film, wfc_error *error) {
    TRY(open_canvas(film->again->from, film->again->solver, SHOWS_GROWTH, &film->frame, error));
    wfc_outcome outcome = WFC_IN_PROGRESS;
    while (outcome == WFC_IN_PROGRESS && !interrupted()) {
        TRY(add_frame(film, FRAME_MILLISECONDS, error));
        TRY(advance_a_frame(film, &outcome, error));
    }
    TRY(add_frame(film, LAST_MILLISECONDS, error));
    return wfc_gif_finish(film->gif, error);
}

static wfc_status write_recording(const void *again, wfc_write_fn write, void *user,
                                  wfc_error *error) {
    recorder film = {again, write, user, NULL, NULL};
    wfc_status status = record(&film, error);
    wfc_gif_destroy(film.gif);
    close_canvas(film.frame);
    return status;
}

result save_recording(const run *ended, const char *path) {
    run again = *ended;
    result status = create_solver(&again, true);
    if (status == DONE) {
        status = save_file(path, write_recording, &again);
    }
    wfc_solver_destroy(again.solver);
    return status;
}
