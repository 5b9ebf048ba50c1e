// Shows a sample collapse into a map: wfc-viewer [SAMPLE]
#include "input.h"
#include "screen.h"

#include <stdio.h>

enum { FRAME_MILLISECONDS = 16, LONGEST_FRAME_MILLISECONDS = 100, FIRST_SEED = 1 };

static const char USAGE[] = "usage: wfc-viewer [SAMPLE]\n"
                            "SAMPLE is a .png, .txt, .csv or .tmx map, or an .xml or .tsx tile set."
                            "\nThe keys are shown in the window.\n";

static void run(viewer *app, const screen *display) {
    Uint64 last = SDL_GetTicks64();
    while (!app->is_closing) {
        Uint64 now = SDL_GetTicks64();
        double seconds = (double)SDL_min(now - last, LONGEST_FRAME_MILLISECONDS) / 1000;
        last = now;
        for (SDL_Event event; SDL_PollEvent(&event);) {
            handle_event(app, &event);
        }
        bool is_busy = follow_arrows(app, seconds);
        is_busy |= update_viewer(app, seconds);
        draw_screen(display, app);
        Uint64 spent = SDL_GetTicks64() - now;
        SDL_Delay((Uint32)(FRAME_MILLISECONDS - SDL_min(spent, FRAME_MILLISECONDS)));
        if (!is_busy && !app->is_closing) {
            SDL_WaitEvent(NULL);
            last = SDL_GetTicks64();
        }
    }
}

static bool open_island(viewer *app) {
    char *folder = SDL_GetBasePath();
    char path[4096];
    SDL_snprintf(path, sizeof path, "%sisland.png", folder != NULL ? folder : "");
    SDL_free(folder);
    return open_file(app, path, FIRST_SEED);
}

// A message may quote a name from any file, so ASCII's and Unicode's control characters are masked.
static void complain(const char *message) {
    (void)fputs("wfc-viewer: ", stderr);
    for (const unsigned char *c = (const unsigned char *)message; *c != '\0'; c++) {
        bool is_wide_control = c[0] == 0xC2 && c[1] >= 0x80 && c[1] < 0xA0;
        (void)fputc(SDL_iscntrl(*c) || is_wide_control ? '?' : *c, stderr);
        c += is_wide_control;
    }
    (void)fputc('\n', stderr);
}

int main(int argc, char **argv) {
    if (argc > 2 || (argc == 2 && argv[1][0] == '-')) {
        bool is_help = SDL_strcmp(argv[1], "--help") == 0 || SDL_strcmp(argv[1], "-h") == 0;
        (void)fputs(USAGE, is_help ? stdout : stderr);
        return is_help ? 0 : 2;
    }
    viewer app = {.speed = FIRST_SPEED};
    screen display = {0};
    bool is_ready = (argc == 2 ? open_file(&app, argv[1], FIRST_SEED) : open_island(&app)) &&
                    (open_screen(&display) || fail(&app.notice, "%s", SDL_GetError()));
    if (is_ready) {
        run(&app, &display);
    } else {
        complain(app.notice.message);
    }
    close_viewer(&app);
    close_screen(&display);
    return is_ready ? 0 : 1;
}
