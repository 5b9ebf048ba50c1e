#include "screen.h"

#include "font.h"

enum { WINDOW_WIDTH = 1280, WINDOW_HEIGHT = 720, MARGIN = 16 };
enum { ZOOM = 2, LETTER = GLYPH_WIDTH * ZOOM, LINE = 22 };
enum { VIEW_X = WINDOW_WIDTH - MARGIN - VIEW_WIDTH, VIEW_Y = MARGIN };
enum { PANEL_WIDTH = VIEW_X - 2 * MARGIN, THUMBNAIL_Y = 48, THUMBNAIL_HEIGHT = 144 };
enum { SWATCH_Y = 206, SWATCH = 32, SWATCH_PITCH = 38, SWATCHES = PANEL_WIDTH / SWATCH_PITCH };
enum { KEYS_Y = 252, STATUS_Y = VIEW_Y + VIEW_HEIGHT + 16 };

static const SDL_Color BACKGROUND = {20, 24, 34, 255};
static const SDL_Color WELL = {34, 41, 56, 255};
static const SDL_Color PLAIN = {226, 232, 240, 255};
static const SDL_Color FAINT = {140, 154, 176, 255};
static const SDL_Color ACCENT = {240, 210, 130, 255};
static const SDL_Color ALARM = {255, 70, 70, 255};

bool open_screen(screen *display) {
    *display = (screen){0};
    if (SDL_Init(SDL_INIT_VIDEO) != 0 ||
        SDL_CreateWindowAndRenderer(WINDOW_WIDTH, WINDOW_HEIGHT,
                                    SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI,
                                    &display->window, &display->renderer) != 0) {
        return false;
    }
    SDL_RenderSetLogicalSize(display->renderer, WINDOW_WIDTH, WINDOW_HEIGHT);
    display->font = create_font(display->renderer);
    return display->font != NULL;
}

void close_screen(screen *display) {
    if (display->renderer != NULL) {
        SDL_DestroyRenderer(display->renderer);
    }
    if (display->window != NULL) {
        SDL_DestroyWindow(display->window);
    }
    SDL_Quit();
}

static void fill(const screen *display, SDL_Rect place, SDL_Color color) {
    SDL_SetRenderDrawColor(display->renderer, color.r, color.g, color.b, color.a);
    SDL_RenderFillRect(display->renderer, &place);
}

static SDL_Rect grown(SDL_Rect place, int pixels) {
    return (SDL_Rect){place.x - pixels, place.y - pixels, place.w + 2 * pixels,
                      place.h + 2 * pixels};
}

static void show(const screen *display, SDL_Surface *picture, SDL_Rect place) {
    SDL_Texture *texture = SDL_CreateTextureFromSurface(display->renderer, picture);
    SDL_RenderCopy(display->renderer, texture, NULL, &place);
    SDL_DestroyTexture(texture);
}

// Writes at most `room` characters.
static void write_text(const screen *display, SDL_Point at, int room, SDL_Color color,
                       const char *text) {
    SDL_SetTextureColorMod(display->font, color.r, color.g, color.b);
    for (int i = 0; i < room && text[i] != '\0'; i++) {
        SDL_Rect glyph = find_glyph(text[i]);
        SDL_Rect place = {at.x + i * LETTER, at.y, LETTER, GLYPH_HEIGHT * ZOOM};
        SDL_RenderCopy(display->renderer, display->font, &glyph, &place);
    }
}

static SDL_Rect cell_place(const scene *shown, int cell) {
    return (SDL_Rect){VIEW_X + cell % shown->columns * shown->cell_width,
                      VIEW_Y + cell / shown->columns * shown->cell_height, shown->cell_width,
                      shown->cell_height};
}

int cell_at(const scene *shown, SDL_Point point) {
    int column = (point.x - VIEW_X) / shown->cell_width;
    int row = (point.y - VIEW_Y) / shown->cell_height;
    bool is_inside =
        point.x >= VIEW_X && point.y >= VIEW_Y && column < shown->columns && row < shown->rows;
    return is_inside ? row * shown->columns + column : -1;
}

static SDL_Rect view_of(const scene *shown) {
    return (SDL_Rect){VIEW_X, VIEW_Y, shown->columns * shown->cell_width,
                      shown->rows * shown->cell_height};
}

static void draw_world(const screen *display, camera *explorer) {
    SDL_Rect view = view_of(explorer->layout);
    sprite sprites[CACHE_SIDE * CACHE_SIDE];
    int count = list_chunks(explorer, sprites);
    fill(display, view, WELL);
    SDL_RenderSetClipRect(display->renderer, &view);
    for (int i = 0; i < count; i++) {
        sprites[i].place.x += view.x;
        sprites[i].place.y += view.y;
        show(display, sprites[i].picture, sprites[i].place);
    }
    SDL_RenderSetClipRect(display->renderer, NULL);
}

static void draw_map(const screen *display, const scene *shown) {
    show(display, shown->canvas, view_of(shown));
    for (int cell = 0; cell < shown->columns * shown->rows; cell++) {
        pin held = shown->pins[cell];
        if (held.is_set) {
            SDL_Rect place = cell_place(shown, cell);
            fill(display, place, held.is_blamed ? ALARM : BACKGROUND);
            show(display, find_stamp(&shown->colors, held.value),
                 grown(place, held.is_blamed ? -3 : -1));
        }
    }
}

// One row of brushes is shown: that with the brush in use.
static uint32_t first_swatch(const viewer *app) {
    return app->brush - app->brush % SWATCHES;
}

static SDL_Rect swatch_place(uint32_t brush) {
    return (SDL_Rect){MARGIN + (int)(brush % SWATCHES) * SWATCH_PITCH, SWATCH_Y, SWATCH, SWATCH};
}

static uint32_t end_of_swatches(const viewer *app) {
    return SDL_min(first_swatch(app) + SWATCHES, app->shown->colors.count);
}

bool find_swatch(const viewer *app, SDL_Point point, uint32_t *brush) {
    for (uint32_t i = first_swatch(app); i < end_of_swatches(app); i++) {
        SDL_Rect place = swatch_place(i);
        if (SDL_PointInRect(&point, &place)) {
            *brush = i;
            return true;
        }
    }
    return false;
}

static void draw_thumbnail(const screen *display, SDL_Surface *sample) {
    float scale =
        SDL_min((float)PANEL_WIDTH / (float)sample->w, (float)THUMBNAIL_HEIGHT / (float)sample->h);
    scale = scale > 1 ? SDL_floorf(scale) : scale;
    show(display, sample,
         (SDL_Rect){MARGIN, THUMBNAIL_Y, (int)((float)sample->w * scale),
                    (int)((float)sample->h * scale)});
}

static void draw_tile_set(const screen *display, const palette *tiles) {
    enum { SIDE = 32, PITCH = 36, COLUMNS = PANEL_WIDTH / PITCH, ROWS = THUMBNAIL_HEIGHT / PITCH };
    for (int i = 0; i < SDL_min((int)tiles->count, COLUMNS * ROWS); i++) {
        show(display, tiles->stamps[i],
             (SDL_Rect){MARGIN + i % COLUMNS * PITCH, THUMBNAIL_Y + i / COLUMNS * PITCH, SIDE,
                        SIDE});
    }
}

static void draw_source(const screen *display, const viewer *app) {
    write_text(display, (SDL_Point){MARGIN, MARGIN}, PANEL_WIDTH / LETTER, PLAIN, app->from.name);
    if (app->thumbnail != NULL) {
        draw_thumbnail(display, app->thumbnail);
    } else {
        draw_tile_set(display, &app->shown->colors);
    }
    fill(display, grown(swatch_place(app->brush), 4), PLAIN);
    for (uint32_t i = first_swatch(app); i < end_of_swatches(app); i++) {
        fill(display, grown(swatch_place(i), 2), WELL);
        show(display, app->shown->colors.stamps[i], swatch_place(i));
    }
}

typedef struct label {
    char text[sizeof(wfc_error) + 256];
} label;

static label SDL_PRINTF_VARARG_FUNC(1) format(const char *pattern, ...) {
    label made;
    va_list arguments;
    va_start(arguments, pattern);
    SDL_vsnprintf(made.text, sizeof made.text, pattern, arguments);
    va_end(arguments);
    return made;
}

static const char *model_name(const viewer *app) {
    return app->from.rules != NULL ? "tiled" : app->chosen.is_adjacent ? "adjacent" : "overlapping";
}

static const char *on_or_off(bool is_on) {
    return is_on ? "on" : "off";
}

static void draw_keys(const screen *display, const viewer *app) {
    const settings *chosen = &app->chosen;
    uint32_t side = wfc_model_pattern_size(app->shown->model);
    label size = format("%ux%u", side, side);
    label cells = format("%dx%d", app->shown->columns, app->shown->rows);
    label speed =
        app->speed == FASTEST ? format("full") : format("%d/s", decisions_per_second(app));
    const char *symmetry = chosen->symmetry == WFC_SYMMETRY_ALL    ? "all"
                           : chosen->symmetry == WFC_SYMMETRY_NONE ? "none"
                                                                   : "mirror";
    const char *const keys[][3] = {
        {"ENTER", "new seed", ""},
        {"P", "pause", on_or_off(app->is_paused)},
        {"SPACE", "single step", ""},
        {"+ -", "speed", speed.text},
        {"E", "entropy", on_or_off(app->shown->shows_entropy)},
        {"Z", "zoom", cells.text},
        {"", "", ""},
        {"M", "model", model_name(app)},
        {"N", "patterns", size.text},
        {"Y", "symmetry", symmetry},
        {"G", "ground", on_or_off(chosen->has_ground)},
        {"", "", ""},
        {"CLICK", "pin; right: unpin", ""},
        {"B", "next brush", ""},
        {"C", "clear pins", ""},
        {"", "", ""},
        {"W", "endless world", on_or_off(app->explorer != NULL)},
        {"ARROW", "pan it, or drag", ""},
        {"DROP", "open a sample", ""},
        {"S", "save", ""},
        {"ESC", "quit", ""},
    };
    enum { ROOM = PANEL_WIDTH / LETTER };
    for (int i = 0; i < (int)SDL_arraysize(keys); i++) {
        int y = KEYS_Y + i * LINE;
        int value_x = MARGIN + (ROOM - (int)SDL_strlen(keys[i][2])) * LETTER;
        write_text(display, (SDL_Point){MARGIN, y}, ROOM, ACCENT, keys[i][0]);
        write_text(display, (SDL_Point){MARGIN + 6 * LETTER, y}, ROOM, FAINT, keys[i][1]);
        write_text(display, (SDL_Point){value_x, y}, ROOM, PLAIN, keys[i][2]);
    }
}

static label describe_run(const viewer *app) {
    const scene *shown = app->shown;
    if (app->explorer != NULL) {
        return format("world at %.0f, %.0f%s", SDL_floor(app->explorer->x),
                      SDL_floor(app->explorer->y), app->explorer->is_complete ? "" : ", growing");
    }
    const char *stage = shown->outcome == WFC_SOLVED        ? "solved"
                        : shown->outcome != WFC_IN_PROGRESS ? "no output"
                        : app->is_paused                    ? "paused"
                                                            : "growing";
    return format("%" SDL_PRIu64 " decisions, %s", scene_stats(shown).decisions, stage);
}

// The title repeats these lines, for screen readers and for a message too long to fit.
static void draw_status(const screen *display, const viewer *app) {
    const scene *shown = app->shown;
    bool has_failed = app->explorer == NULL && shown->outcome > WFC_SOLVED;
    const char *notice = app->notice.message[0] == '\0' && has_failed
                             ? wfc_solver_explain(shown->solver)
                             : app->notice.message;
    label status = format("seed %" SDL_PRIu64 ", %u states, %s", app->chosen.seed,
                          wfc_model_state_count(shown->model), describe_run(app).text);
    enum { ROOM = VIEW_WIDTH / LETTER };
    bool is_long = SDL_strlen(notice) > ROOM;
    write_text(display, (SDL_Point){VIEW_X, STATUS_Y}, ROOM, is_long ? ACCENT : PLAIN,
               is_long ? notice : status.text);
    write_text(display, (SDL_Point){VIEW_X, STATUS_Y + LINE}, ROOM, ACCENT,
               is_long ? notice + ROOM : notice);

    label title = format("%s, %s, %s%s%s", app->from.name, model_name(app), status.text,
                         notice[0] != '\0' ? ": " : "", notice);
    SDL_SetWindowTitle(display->window, title.text);
}

void draw_screen(const screen *display, const viewer *app) {
    SDL_SetRenderDrawColor(display->renderer, BACKGROUND.r, BACKGROUND.g, BACKGROUND.b, 255);
    SDL_RenderClear(display->renderer);
    if (app->explorer != NULL) {
        draw_world(display, app->explorer);
    } else {
        draw_map(display, app->shown);
        SDL_Rect bar = {VIEW_X, VIEW_Y + VIEW_HEIGHT + 4, VIEW_WIDTH, 4};
        fill(display, bar, WELL);
        bar.w = (int)(wfc_solver_progress(app->shown->solver) * VIEW_WIDTH);
        fill(display, bar, ACCENT);
    }
    draw_source(display, app);
    draw_keys(display, app);
    draw_status(display, app);
    SDL_RenderPresent(display->renderer);
}
