// The example programs, and the command that the manual gives for a level.
#include "cli/shell.h"

#include <stdio.h>
#include <stdlib.h>

SHELL_SUITE(examples);

enum { WIDTH = 64, HEIGHT = 32, SEEDS = 100 };

static void flood(char *level, int cell) {
    if (strchr(".,+<>$", level[cell]) != NULL) {
        level[cell] = '#';
        for (int i = 0; i < 4; i++) {
            flood(level, cell + (i < 2 ? 1 : WIDTH) * (i % 2 ? 1 : -1));
        }
    }
}

// `legend` has the values of " #.,+~<>$".
static void assert_is_level(const wfc_grid *map, const uint32_t *legend) {
    assert_size(map, WIDTH, HEIGHT);
    char level[WIDTH * HEIGHT + 1] = "";
    for (int cell = 0; cell < WIDTH * HEIGHT; cell++) {
        for (int i = 0; i < 9; i++) {
            if (wfc_grid_values(map)[cell] == legend[i]) {
                level[cell] = " #.,+~<>$"[i];
            }
        }
        bool is_edge = (cell + 1) % WIDTH < 2 || cell < WIDTH || cell >= WIDTH * (HEIGHT - 1);
        if (level[cell] == '\0' || (is_edge && level[cell] != ' ')) {
            cr_assert_fail("cell %d holds %x", cell, wfc_grid_values(map)[cell]);
        }
    }
    cr_assert_eq(count_of(map, legend[6]), 1);
    cr_assert_eq(count_of(map, legend[7]), 1);
    cr_assert_eq(count_of(map, legend[8]), 3);
    flood(level, (int)(strchr(level, '<') - level));
    cr_assert_null(strpbrk(level, ".,+>$"), "part of the level cannot be reached");
}

Test(examples, the_program_makes_a_level_for_every_seed) {
    static const uint32_t LEGEND[] = {' ', '#', '.', ',', '+', '~', '<', '>', '$'};
    for (int seed = 1; seed <= SEEDS; seed++) {
        expect(0, "'%s/level' %d", EXAMPLES_FOLDER, seed);
        wfc_grid *map = grid_from_art(printed.bytes);
        assert_is_level(map, LEGEND);
        wfc_grid_destroy(map);
    }
}

Test(examples, the_manual_s_command_makes_a_level_for_every_seed) {
    static const uint32_t LEGEND[] = {0x1f1d30ff, 0x625f82ff, 0xe3d0a8ff, 0xa8947cff, 0xb5502eff,
                                      0x3f9fcbff, 0x2fa84fff, 0xd0306aff, 0xf0a020ff};
    expect(0, "ln -s '%s/examples' examples", SOURCE_ROOT);
    expect(0,
           "sed -n '/^entrance=/,/-o level.png$/p' '%s/docs/constraints.md' | "
           "sed 's/--scale 10 -o level.png/--seed 1 --count %d -o {seed}.png/' >level.sh",
           SOURCE_ROOT, SEEDS);
    expect(0, ". ./level.sh && rm examples");
    for (int seed = 1; seed <= SEEDS; seed++) {
        char path[20];
        (void)snprintf(path, sizeof path, "%d.png", seed);
        assert_is_level(grid_in(path), LEGEND);
    }
}

Test(examples, own_constraint_puts_one_tower_in_each_row_and_column) {
    for (int seed = 1; seed <= 20; seed++) {
        expect(0, "'%s/own_constraint' %d", EXAMPLES_FOLDER, seed);
        wfc_grid *map = grid_from_art(printed.bytes);
        assert_size(map, 20, 20);
        uint32_t rows = 0;
        uint32_t columns = 0;
        for (uint32_t cell = 0; cell < 20 * 20; cell++) {
            uint32_t is_tower = wfc_grid_values(map)[cell] == 'T';
            rows |= is_tower << cell / 20;
            columns |= is_tower << cell % 20;
        }
        cr_assert(count_of(map, 'T') == 20 && rows == 0xFFFFF && columns == 0xFFFFF);
        wfc_grid_destroy(map);
    }
}
