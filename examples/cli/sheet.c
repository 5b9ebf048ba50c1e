#include "sheet.h"

#include "lettering.h"
#include "places.h"
#include "states.h"

#include <stdlib.h>
#include <string.h>

// In pixels.
enum { GAP = 4, LEAST_STAMP_SIDE = 20, MOST_STAMP_SIDE = 96 };

// In letters.
enum { NAME_LENGTH = 14, SHORT_NAME_LENGTH = 6, COUNT_LENGTH = 4 };

// A larger model's cards leave out the neighbours.
enum { MOST_FULL_CARDS = 256, SHOWN_NEIGHBORS = 6 };

static const uint32_t DESK = 0x8A8F98FF, PAPER = 0xF4F2ECFF, INK = 0x202028FF;

typedef struct sheet {
    const source *from;
    uint32_t count, directions; // No directions are shown on short cards.
    wfc_grid **stamps;          // By state, all of one size.
    double *shares;
    uint32_t *neighbors;
    uint32_t stamp_width, stamp_height; // As they are drawn.
    uint32_t name_length, label_length;
    uint32_t row_height, card_width, card_height;
    wfc_grid *picture;
} sheet;

static uint32_t larger(uint32_t a, uint32_t b) {
    return a > b ? a : b;
}

static void put_stamp(const sheet *page, uint32_t state, uint32_t left, uint32_t top) {
    const wfc_grid *stamp = page->stamps[state];
    size_t width = wfc_grid_width(stamp);
    size_t height = wfc_grid_height(stamp);
    for (size_t y = 0; y < page->stamp_height; y++) {
        const uint32_t *from = wfc_grid_values(stamp) + y * height / page->stamp_height * width;
        uint32_t *to = wfc_grid_edit(page->picture) + (top + y) * wfc_grid_width(page->picture);
        for (size_t x = 0; x < page->stamp_width; x++) {
            uint32_t color = from[x * width / page->stamp_width];
            to[left + x] = (color & 0x80) != 0 ? color | 0xFF : DESK;
        }
    }
}

// The commonest neighbours, and how many more there are.
static void put_neighbors(const sheet *page, uint32_t state, uint32_t direction, uint32_t left,
                          uint32_t top) {
    const wfc_model *model = page->from->model;
    uint32_t *list = page->neighbors;
    uint32_t count = wfc_model_state_neighbors(model, state, direction, list, page->count);
    uint32_t text_top = top + (page->stamp_height - LETTER_HEIGHT) / 2;
    put_text(page->picture, left, text_top, name_direction(wfc_model_lattice(model), direction),
             page->label_length, INK);
    left += page->label_length * LETTER_STEP + GAP;
    for (uint32_t shown = 0; shown < SHOWN_NEIGHBORS && count > 0; shown++) {
        uint32_t best = 0;
        for (uint32_t i = 1; i < count; i++) {
            best = page->shares[list[i]] > page->shares[list[best]] ? i : best;
        }
        put_stamp(page, list[best], left, top);
        memmove(list + best, list + best + 1, (--count - best) * sizeof *list);
        left += page->stamp_width + GAP;
    }
    char *more = format_text("+%u", count);
    put_text(page->picture, left, text_top, more, count > 0 ? COUNT_LENGTH : 0, INK);
    free(more);
}

static void put_card(const sheet *page, uint32_t state, uint32_t left, uint32_t top) {
    put_box(page->picture, left, top, page->card_width, page->card_height, PAPER);
    left += GAP;
    top += GAP;
    put_stamp(page, state, left, top);
    char *name = name_state(page->from, state);
    char *share = format_text("%.*f%%", page->shares[state] < 10 ? 3 : 1, page->shares[state]);
    uint32_t text_left = left + page->stamp_width + GAP;
    put_text(page->picture, text_left, top, name, page->name_length, INK);
    put_text(page->picture, text_left, top + LETTER_HEIGHT + 2, share, page->name_length, INK);
    free(name);
    free(share);
    for (uint32_t direction = 0; direction < page->directions; direction++) {
        put_neighbors(page, state, direction, left, top + (direction + 1) * page->row_height);
    }
}

static result draw_stamps(sheet *page) {
    const source *from = page->from;
    uint32_t extent[3];
    measure_state(from->model, extent);
    for (uint32_t state = 0; state < page->count; state++) {
        wfc_error error;
        wfc_grid *box = NULL;
        wfc_status status =
            wfc_grid_create(extent[0], extent[1], extent[2],
                            wfc_model_state_values(from->model, state), NULL, &box, &error);
        if (status == WFC_OK) {
            status = wfc_legend_draw(from->legend, box, NULL, &page->stamps[state], &error);
        }
        wfc_grid_destroy(box);
        TRY(checked(status, &error));
    }
    return DONE;
}

static void lay_out(sheet *page) {
    uint32_t width = wfc_grid_width(page->stamps[0]);
    uint32_t height = wfc_grid_height(page->stamps[0]);
    uint32_t side = larger(width, height);
    uint32_t scale = (LEAST_STAMP_SIDE + side - 1) / side;
    uint32_t shrink = (side + MOST_STAMP_SIDE - 1) / MOST_STAMP_SIDE;
    page->stamp_width = larger(width * scale / shrink, 1);
    page->stamp_height = larger(height * scale / shrink, LETTER_HEIGHT);
    page->row_height = larger(page->stamp_height, 2 * LETTER_HEIGHT + 2) + GAP;
    page->name_length =
        wfc_model_pattern_size(page->from->model) > 1 ? SHORT_NAME_LENGTH : NAME_LENGTH;
    page->card_width = page->stamp_width + page->name_length * LETTER_STEP + 3 * GAP;
    page->card_height = (page->directions + 1) * page->row_height + GAP;
    for (uint32_t direction = 0; direction < page->directions; direction++) {
        const char *label = name_direction(wfc_model_lattice(page->from->model), direction);
        page->label_length = larger(page->label_length, (uint32_t)strlen(label));
        page->card_width =
            larger(page->card_width, (page->label_length + COUNT_LENGTH) * LETTER_STEP +
                                         SHOWN_NEIGHBORS * (page->stamp_width + GAP) + 2 * GAP);
    }
}

static result put_cards(sheet *page) {
    uint32_t across = page->card_width + GAP;
    uint32_t down = page->card_height + GAP;
    uint32_t columns = 1;
    while (columns < page->count && (uint64_t)columns * columns * across < page->count * down) {
        columns++;
    }
    uint32_t width = columns * across + GAP;
    uint32_t height = (page->count + columns - 1) / columns * down + GAP;
    wfc_error error;
    TRY(checked(wfc_grid_create(width, height, 1, NULL, NULL, &page->picture, &error), &error));
    put_box(page->picture, 0, 0, width, height, DESK);
    for (uint32_t state = 0; state < page->count; state++) {
        put_card(page, state, GAP + state % columns * across, GAP + state / columns * down);
    }
    return DONE;
}

result draw_sheet(const source *from, wfc_grid **picture) {
    uint32_t count = wfc_model_state_count(from->model);
    sheet page = {
        .from = from,
        .count = count,
        .directions = count <= MOST_FULL_CARDS ? 2 * wfc_model_axis_count(from->model) : 0,
        .stamps = allocate(count, sizeof(wfc_grid *)),
        .shares = list_shares(from->model),
        .neighbors = allocate(count, sizeof(uint32_t)),
    };
    result status = draw_stamps(&page);
    if (status == DONE) {
        lay_out(&page);
        status = put_cards(&page);
    }
    for (uint32_t state = 0; state < count; state++) {
        wfc_grid_destroy(page.stamps[state]);
    }
    free((void *)page.stamps);
    free(page.shares);
    free(page.neighbors);
    *picture = page.picture;
    return status;
}
