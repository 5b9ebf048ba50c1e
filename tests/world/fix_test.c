#include "world/helpers.h"

static void fix(wfc_world *world, int64_t x, int64_t y, const wfc_grid *map) {
    ASSERT_OK(wfc_world_fix(world, x, y, map, '?', &error));
}

static void assert_refused(wfc_world *world, int64_t x, int64_t y, const char *art,
                           wfc_status status, const char *words) {
    wfc_grid *map = grid_from_art(art);
    wfc_grid *before = read_window(world, -10, 0, 30, 10);
    uint64_t fingerprint = wfc_world_fingerprint(world);
    ASSERT_FAILS(wfc_world_fix(world, x, y, map, '?', &error), status, words);
    assert_world_has(world, -10, 0, before);
    cr_assert_eq(wfc_world_fingerprint(world), fingerprint);
    wfc_grid_destroy(before);
    wfc_grid_destroy(map);
}

Test(fix, the_world_joins_up_with_a_region_anywhere_and_stays_as_it_was_further_off) {
    learnt known = islands();
    wfc_grid *town = grid_from_art("########/#......#/#.~~~~.#/#......#/########");
    const int64_t places[] = {0, -3, 45, FAR + 1, -FAR};
    for (size_t i = 0; i < COUNT_OF(places); i++) {
        int64_t at = places[i];
        wfc_world *world = make_world(known.model, OPTIONS(.seed = i, .cache_size = 1));
        wfc_grid *far_off = read_window(world, at + 80, at - 20, 20, 40);
        fix(world, at, at, town);
        assert_world_has(world, at, at, town);
        assert_valid(world, &known, at - 40, at - 40, 90);
        assert_world_has(world, at + 80, at - 20, far_off);
        wfc_grid_destroy(far_off);
        wfc_world_destroy(world);
    }
    wfc_grid_destroy(town);
    forget(&known);
}

Test(fix, a_region_may_lie_at_the_very_end_of_the_world) {
    learnt known = islands();
    wfc_world *world = make_world(known.model, NULL);
    fix(world, INT64_MIN, INT64_MAX - 9, known.sample);
    assert_world_has(world, INT64_MIN, INT64_MAX - 9, known.sample);
    assert_valid(world, &known, INT64_MIN, INT64_MAX - 39, 40);
    wfc_world_destroy(world);
    forget(&known);
}

Test(fix, a_chunk_of_the_world_itself_changes_nothing) {
    learnt known = islands();
    wfc_world *world = make_world(known.model, NULL);
    wfc_grid *around = read_window(world, -30, -30, 92, 92);
    wfc_grid *chunk = read_window(world, 0, 0, 32, 32);
    fix(world, 0, 0, chunk);
    assert_world_has(world, -30, -30, around);
    wfc_grid_destroy(chunk);
    wfc_grid_destroy(around);
    wfc_world_destroy(world);
    forget(&known);
}

Test(fix, the_chunks_of_a_saved_game_move_into_another_world) {
    learnt known = islands();
    wfc_world *old = make_world(known.model, OPTIONS(.seed = 1));
    wfc_world *worlds[] = {make_world(known.model, OPTIONS(.seed = 2)),
                           make_world(known.model, OPTIONS(.seed = 2, .cache_size = 1))};
    wfc_grid_destroy(read_window(worlds[0], 0, 0, 100, 100));
    const int64_t ring_then_middle[] = {0, 2, 8, 6, 1, 5, 7, 3, 4};
    for (size_t i = 0; i < COUNT_OF(ring_then_middle); i++) {
        int64_t x = ring_then_middle[i] % 3 * 20;
        int64_t y = ring_then_middle[i] / 3 * 20;
        wfc_grid *chunk = read_window(old, x, y, 20, 20);
        fix(worlds[0], x, y, chunk);
        fix(worlds[1], x, y, chunk);
        wfc_grid_destroy(chunk);
    }
    wfc_grid *saved = read_window(old, 0, 0, 60, 60);
    wfc_grid *around = read_window(worlds[0], -30, -30, 120, 120);
    cr_assert(is_part_of(saved, around, 30, 30));
    cr_assert_eq(count_foreign_windows(known.sample, around, known.rules), 0);
    assert_world_has(worlds[1], -30, -30, around);
    wfc_grid_destroy(around);
    wfc_grid_destroy(saved);
    wfc_world_destroy(worlds[0]);
    wfc_world_destroy(worlds[1]);
    wfc_world_destroy(old);
    forget(&known);
}

Test(fix, open_cells_are_filled_and_a_later_region_replaces_what_it_covers) {
    learnt known = islands();
    wfc_world *world = make_world(known.model, NULL);
    wfc_grid *first = grid_from_art("#????????#");
    wfc_grid *second = grid_from_art("~");
    fix(world, 0, 0, first);
    fix(world, 9, 0, second);
    wfc_grid *row = read_window(world, 0, 0, 10, 1);
    cr_assert(grid_at(row, 0, 0, 0) == '#' && grid_at(row, 9, 0, 0) == '~');
    assert_valid(world, &known, -20, -20, 50);
    wfc_grid_destroy(row);
    wfc_grid_destroy(first);
    wfc_grid_destroy(second);
    wfc_world_destroy(world);
    forget(&known);
}

Test(fix, a_side_view_takes_a_region_on_its_ground_but_not_soil_in_the_air) {
    learnt known = meadow();
    wfc_world *world = make_world(known.model, OPTIONS(.height = 16, .ground = 1));
    wfc_grid *plant = grid_from_art("  *  /  i  /  i  /  i  /#####");
    fix(world, -2, 10, plant);
    assert_world_has(world, -2, 10, plant);
    assert_valid(world, &known, -8, 0, 16);
    wfc_grid *soil = grid_from_art("###");
    fix(world, 20, 15, soil);
    wfc_grid_destroy(soil);
    assert_refused(world, 8, 3, "#", WFC_NOT_SOLVED, "cannot be joined");
    assert_refused(world, 8, 15, "#/#", WFC_BAD_ARGUMENT, "rows 15 to 16");
    wfc_grid_destroy(plant);
    wfc_world_destroy(world);
    forget(&known);
}

Test(fix, faults_of_a_region_are_named_and_change_nothing) {
    learnt known = islands();
    wfc_world *world = make_world(known.model, NULL);
    assert_refused(world, 5, 5, "~~~/~~x", WFC_BAD_ARGUMENT, "for cell (2, 1)");
    assert_refused(world, 5, 5, "~~~/~#~/~~~", WFC_NOT_SOLVED, "breaks the model's rules");
    assert_refused(world, 5, 5, "~|~", WFC_BAD_ARGUMENT, "2 layers");
    wfc_grid *land = grid_from_art("#");
    fix(world, 0, 0, land);
    assert_refused(world, 1, 0, "~", WFC_NOT_SOLVED,
                   "(1, 0) cannot be joined to the world and the");
    wfc_grid_destroy(land);
    wfc_world_destroy(world);
    forget(&known);
}

Test(fix, a_region_out_of_step_with_a_rigid_world_is_refused) {
    learnt known = learn("ab/ba", 2, WFC_SYMMETRY_NONE, WFC_WRAP_X | WFC_WRAP_Y);
    wfc_world *world = make_world(known.model, NULL);
    wfc_grid *origin = read_window(world, 0, 0, 1, 1);
    int64_t wrong_x = grid_at(origin, 0, 0, 0) == 'a' ? 1 : 0;
    assert_refused(world, wrong_x, 0, "ab/ba", WFC_NOT_SOLVED, "there is no way");
    fix(world, wrong_x + 1, 0, known.sample);
    wfc_grid_destroy(origin);
    wfc_world_destroy(world);
    forget(&known);
}
