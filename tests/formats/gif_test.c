#include "base/random.h"
#include "formats/player.h"

#include <stdlib.h>
#include <wfc/formats.h>

enum { WIDTH = 200, HEIGHT = 150, AREA = WIDTH * HEIGHT };

static wfc_grid *noise(uint32_t color_count) {
    wfc_grid *picture = NULL;
    ASSERT_OK(wfc_grid_create(WIDTH, HEIGHT, 1, NULL, NULL, &picture, &error));
    for (uint32_t i = 0; i < AREA; i++) {
        wfc_grid_edit(picture)[i] = (uint32_t)scramble(scramble(i) % color_count + 1) | 0xFF;
    }
    return picture;
}

static wfc_status write_film(wfc_grid *const *pictures, uint32_t count,
                             const wfc_gif_options *options, memory_stream *file,
                             wfc_error *error) {
    wfc_gif *gif = NULL;
    wfc_status status = wfc_gif_create(wfc_grid_width(pictures[0]), wfc_grid_height(pictures[0]),
                                       options, stream_write, file, &gif, error);
    for (uint32_t i = 0; i < count && status == WFC_OK; i++) {
        status = wfc_gif_add_frame(gif, pictures[i], i == 2 ? UINT32_MAX : 46 * i, error);
    }
    status = status == WFC_OK ? wfc_gif_finish(gif, error) : status;
    wfc_gif_destroy(gif);
    return status;
}

static film round_trip(wfc_grid *const *pictures, uint32_t count, const wfc_gif_options *options) {
    memory_stream file = {0};
    ASSERT_OK(write_film(pictures, count, options, &file, &error));
    film shown = play_gif(&file);
    stream_free(&file);
    cr_assert_eq(shown.count, count);
    return shown;
}

Test(gif, up_to_255_colours_are_exact_and_only_changes_are_stored) {
    static const uint32_t COUNTS[] = {1, 2, 3, 4, 127, 128, 255};
    for (size_t i = 0; i < sizeof COUNTS / sizeof *COUNTS; i++) {
        wfc_grid *first = noise(COUNTS[i]);
        wfc_grid *second = noise(COUNTS[i]);
        wfc_grid_edit(second)[3 * WIDTH + 9] = wfc_grid_edit(second)[5 * WIDTH + 6] = 0x000000FF;
        film shown = round_trip((wfc_grid *[]){first, second, second}, 3, NULL);
        cr_assert(grids_equal(shown.frames[0], first) && grids_equal(shown.frames[1], second) &&
                  grids_equal(shown.frames[2], second));
        cr_assert(shown.areas[1] == 4 * 3 && shown.areas[2] == 1 && shown.repeats);
        cr_assert(shown.delays[0] == 2 && shown.delays[1] == 5 && shown.delays[2] == 65535);
        free_film(&shown);
        wfc_grid_destroy(first);
        wfc_grid_destroy(second);
    }
}

Test(gif, more_colours_are_near_at_first_and_exact_later) {
    wfc_grid *same = noise(600);
    film shown = round_trip((wfc_grid *[]){same, same, same, same, same, same}, 6, NULL);
    int worst = 0;
    for (uint32_t i = 0; i < 4 * AREA; i++) {
        int error = abs(((const uint8_t *)wfc_grid_values(shown.frames[0]))[i] -
                        ((const uint8_t *)wfc_grid_values(same))[i]);
        worst = error > worst ? error : worst;
    }
    cr_assert(worst > 0 && worst < 64, "%d", worst);
    cr_assert(grids_equal(shown.frames[5], same));
    free_film(&shown);
    wfc_grid_destroy(same);
}

Test(gif, options) {
    wfc_grid *picture = NULL;
    ASSERT_OK(wfc_grid_create(2, 1, 1, (uint32_t[]){0, 0xFF000080}, NULL, &picture, &error));
    film shown = round_trip(
        &picture, 1, &(wfc_gif_options){sizeof(wfc_gif_options), 3, 0x00FF00FF, .play_once = 1});
    cr_assert(wfc_grid_width(shown.frames[0]) == 6 && !shown.repeats);
    cr_assert_eq(grid_at(shown.frames[0], 2, 2, 0), 0x00FF00FF);
    cr_assert_eq(grid_at(shown.frames[0], 3, 0, 0), 0x807F00FF);
    free_film(&shown);
    wfc_grid_destroy(picture);
}

Test(gif, misuse_is_refused) {
    memory_stream file = {0};
    wfc_gif *gif = NULL;
    wfc_grid *picture = grid_from_art("ab");
    wfc_grid *upright = grid_from_art("a/b");
    ASSERT_FAILS(wfc_gif_create(0, 1, NULL, stream_write, &file, &gif, &error), WFC_BAD_ARGUMENT,
                 "0x1");
    ASSERT_FAILS(wfc_gif_create(1, 65536, NULL, stream_write, &file, &gif, &error), WFC_OVER_LIMIT,
                 "65535");
    ASSERT_OK(wfc_gif_create(2, 1, NULL, stream_write, &file, &gif, &error));
    ASSERT_FAILS(wfc_gif_finish(gif, &error), WFC_BAD_ARGUMENT, "one frame");
    ASSERT_FAILS(wfc_gif_add_frame(gif, upright, 0, &error), WFC_BAD_ARGUMENT, "1x2x1");
    ASSERT_OK(wfc_gif_add_frame(gif, picture, 0, &error));
    ASSERT_OK(wfc_gif_finish(gif, &error));
    ASSERT_FAILS(wfc_gif_add_frame(gif, picture, 0, &error), WFC_BAD_ARGUMENT, "finished");
    wfc_gif_destroy(gif);
    wfc_grid_destroy(picture);
    wfc_grid_destroy(upright);
    stream_free(&file);
}

static wfc_status write_with(const wfc_allocator *allocator, void *pictures, wfc_error *error) {
    memory_stream file = {0};
    wfc_gif_options options = {.struct_size = sizeof options, .allocator = allocator};
    wfc_status status = write_film(pictures, 4, &options, &file, error);
    stream_free(&file);
    return status;
}

Test(gif, each_allocation_and_write_can_fail) {
    wfc_grid *pictures[] = {noise(200), noise(201), noise(202), noise(203)};
    cr_assert_geq(fail_each_allocation(write_with, (void *)pictures), 5);
    for (uint64_t call = 1; call <= 3; call++) {
        memory_stream file = {.fail_at = call};
        ASSERT_FAILS(write_film(pictures, 4, NULL, &file, &error), WFC_IO_FAILED, "cannot write");
        cr_assert_eq(file.calls, call);
        stream_free(&file);
    }
    for (size_t i = 0; i < 4; i++) {
        wfc_grid_destroy(pictures[i]);
    }
}
