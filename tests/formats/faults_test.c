// Every allocation and every callback fails in turn, in a run through each format.
#include "formats/desk.h"

typedef struct journey {
    const char *input, *outputs[4];
    uint32_t tile_width;
} journey;

static const journey JOURNEYS[] = {
    {"a.png", {"b.png", "b.csv", "b.vox"}, 0}, {"a.png", {"b.png", "b.csv"}, 2},
    {"a.txt", {"b.txt", "b.png"}, 0},          {"a.csv", {"b.csv"}, 0},
    {"a.vox", {"b.vox", "b.png"}, 0},          {"a.tmx", {"../b.tmx", "b.png", "b.csv"}, 0},
};

static uint64_t write_fail_at, write_calls;

static void open_desk_with_files(void) {
    open_desk();
    put_image("a.png", "abcd/ab.d");
    put_text("a.txt", "ab\ncd\n");
    put_text("a.csv", "a,b\nc,1\n");
    write_grid(grid_of(300, 1, 2, (uint32_t[600]){1, 2}), "a.vox");
    put_text("a.tsx", "<tileset tilewidth='2' tileheight='2'><image source='a.png' trans='610000'/>"
                      "</tileset>");
    put_text("a.tmx",
             "<map width='2' height='1' tilewidth='2' tileheight='2'>"
             "<properties><property name='a'>text</property></properties>"
             "<tileset firstgid='1' source='a.tsx'/>"
             "<tileset firstgid='3'><tile id='0'><image source='a.png'/></tile></tileset>"
             "<layer><data encoding='base64' compression='zlib'>eJxjZGBgYAJiAAAYAAQ=</data></layer>"
             "<layer><data encoding='csv'>3,0</data></layer></map>");
}

TestSuite(faults, .init = open_desk_with_files, .fini = close_desk);

static int32_t discard(void *user, const void *bytes, size_t size) {
    (void)user;
    (void)bytes;
    (void)size;
    return ++write_calls == write_fail_at;
}

static wfc_status travel(const wfc_allocator *allocator, void *user, wfc_error *error) {
    const journey *way = user;
    wfc_legend_options options = desk_options();
    options.allocator = allocator;
    options.tile_width = way->tile_width;
    wfc_legend *own;
    wfc_grid *grid = NULL;
    wfc_grid *picture = NULL;
    wfc_status status = wfc_legend_create(&options, &own, error);
    if (status == WFC_OK) {
        status = wfc_legend_read_grid(own, way->input, &grid, error);
    }
    for (const char *const *path = way->outputs; *path != NULL && status == WFC_OK; path++) {
        status = wfc_legend_write_grid(own, grid, *path, NULL, discard, NULL, error);
    }
    if (status == WFC_OK) {
        status = wfc_legend_draw(own, grid, NULL, &picture, error);
    }
    wfc_grid_destroy(picture);
    wfc_grid_destroy(grid);
    wfc_legend_destroy(own);
    cr_assert_eq(open_files, 0);
    return status;
}

static void fail_each_call(journey way, uint64_t *fail_at, uint64_t *calls) {
    counting_allocator counter;
    counting_allocator_init(&counter);
    *fail_at = *calls = 0;
    ASSERT_OK(travel(&counter.allocator, &way, &error));
    for (*fail_at = *calls; *fail_at > 0; --*fail_at) {
        *calls = 0;
        wfc_error error = {0};
        wfc_status status = travel(&counter.allocator, &way, &error);
        cr_assert(status == WFC_IO_FAILED && strstr(error.message, "cannot") != NULL,
                  "%s, call %d: %s", way.input, (int)*fail_at, error.message);
        assert_no_leak(&counter);
    }
}

Test(faults, each_failure_is_reported_and_leaks_nothing) {
    for (size_t i = 0; i < sizeof JOURNEYS / sizeof *JOURNEYS; i++) {
        journey way = JOURNEYS[i];
        cr_assert_gt(fail_each_allocation(travel, &way), 5);
        fail_each_call(way, &file_fail_at, &file_calls);
        fail_each_call(way, &write_fail_at, &write_calls);
    }
}

Test(faults, a_legend_can_try_again) {
    for (size_t i = 0; i < sizeof JOURNEYS / sizeof *JOURNEYS; i++) {
        const char *path = JOURNEYS[i].input;
        wfc_legend_options options = desk_options();
        options.tile_width = JOURNEYS[i].tile_width;
        new_legend(options);
        const wfc_grid *expected = draw(read_grid(path));
        counting_allocator counter;
        options.allocator = &counter.allocator;
        wfc_status status = WFC_OUT_OF_MEMORY;
        for (uint64_t request = 2; status != WFC_OK; request++) {
            counting_allocator_init(&counter);
            counter.fail_at = request;
            wfc_legend_destroy(legend);
            ASSERT_OK(wfc_legend_create(&options, &legend, &error));
            wfc_grid *grid;
            status = wfc_legend_read_grid(legend, path, &grid, NULL);
            counter.fail_at = 0;
            wfc_grid_destroy(grid);
            ASSERT_OK(wfc_legend_read_grid(legend, path, &grid, &error));
            assert_same(decode_png(*write_grid(grid, "again.png")), expected);
            wfc_grid_destroy(grid);
            open_desk();
            assert_no_leak(&counter);
        }
    }
}
