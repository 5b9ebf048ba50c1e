#include "save.h"

#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>

static int32_t write_file(void *file, const void *bytes, size_t size) {
    return fwrite(bytes, 1, size, file) != size;
}

// Never replaces a file.
static FILE *create_file(uint64_t seed, char *name, size_t capacity) {
    SDL_snprintf(name, capacity, "wfc-%" SDL_PRIu64 ".png", seed);
    FILE *file = fopen(name, "wbx");
    for (int copy = 2; file == NULL && errno == EEXIST; copy++) {
        SDL_snprintf(name, capacity, "wfc-%" SDL_PRIu64 "-%d.png", seed, copy);
        file = fopen(name, "wbx");
    }
    return file;
}

static void save_grid(viewer *app, const wfc_grid *grid) {
    wfc_error *notice = &app->notice;
#if defined(SIGXFSZ)
    (void)signal(SIGXFSZ, SIG_IGN); // Passing `ulimit -f` is then a failed write like any other.
#endif
    char name[64];
    FILE *file = create_file(app->chosen.seed, name, sizeof name);
    if (file == NULL) {
        fail(notice, "cannot create %s: %s", name, strerror(errno));
        return;
    }
    bool is_whole = wfc_legend_write_grid(app->from.legend, grid, name, NULL, write_file, file,
                                          notice) == WFC_OK;
    bool has_failed = ferror(file) != 0;
    if (fclose(file) != 0 || has_failed) {
        is_whole = fail(notice, "cannot write %s: %s", name, strerror(errno));
    }
    if (is_whole) {
        SDL_snprintf(notice->message, sizeof notice->message, "saved %s", name);
    } else {
        (void)remove(name);
    }
}

void save_view(viewer *app) {
    wfc_grid *grid = NULL;
    if (app->explorer == NULL && app->shown->outcome != WFC_SOLVED) {
        fail(&app->notice, "only a solved map can be saved");
    } else if (app->explorer != NULL
                   ? capture_world(app->explorer, &grid, &app->notice)
                   : wfc_solver_result(app->shown->solver, &grid, &app->notice) == WFC_OK) {
        save_grid(app, grid);
    }
    wfc_grid_destroy(grid);
}
