#include "cli/shell.h"

#include <stdlib.h>

// Wall, floor and chest. A chest touches only floor.
#define CAVE "#######\n#..#..#\n#.....#\n#..#..#\n##.#.##\n#...c.#\n#.....#\n#######\n"
#define MAKE "wfc adjacent cave.txt -o a.txt --seed 1 "
#define ROADS "wfc tiled " SOURCE_ROOT "/examples/samples/roads.xml --seed 1 "

enum { MOST_CELLS = 4096 };

static void enter(void) {
    enter_folder();
    put_file("cave.txt", CAVE);
}

TestSuite(controls, .init = enter, .fini = leave_folder);

static const wfc_grid *make(const char *options) {
    expect(0, MAKE "%s", options);
    expect(0, "wfc check adjacent cave.txt --map a.txt --void ' '");
    return grid_in("a.txt");
}

// Each cell's region, named by one of its cells, or -1. Returns how many regions there are.
static int label(const wfc_grid *map, const char *walkable, int *regions, int *joints) {
    int width = (int)wfc_grid_width(map);
    int area = width * (int)wfc_grid_height(map);
    int count = 0;
    *joints = 0;
    for (int i = 0; i < area && width > 0; i++) {
        regions[i] = strchr(walkable, (int)wfc_grid_values(map)[i]) != NULL ? i : -1;
        count += regions[i] >= 0;
        const int others[] = {i % width > 0 ? regions[i - 1] : -1,
                              i >= width ? regions[i - width] : -1};
        for (int k = 0; k < 2 && regions[i] >= 0; k++) {
            int other = others[k] < 0 ? -1 : regions[others[k]];
            int own = regions[i];
            *joints += other >= 0;
            count -= other >= 0 && other != own;
            for (int j = 0; j <= i && other >= 0; j++) {
                regions[j] = regions[j] == own ? other : regions[j];
            }
        }
    }
    return count;
}

Test(controls, a_level) {
    const wfc_grid *map = make("--size 30x20 --border '#' --pin 0,3=. --pin -1,-4=. --connect .,c "
                               "--amount c=3 --apart c=6");
    for (uint32_t i = 0; i < 30 * 20; i++) {
        uint32_t x = i % 30;
        uint32_t y = i / 30;
        bool is_door = (x == 0 && y == 3) || (x == 29 && y == 16);
        if (x % 29 == 0 || y % 19 == 0) {
            cr_assert_eq(grid_at(map, x, y, 0), is_door ? '.' : '#', "%u,%u", x, y);
        }
        for (uint32_t k = 0; k < i && grid_at(map, x, y, 0) == 'c'; k++) {
            cr_assert(wfc_grid_values(map)[k] != 'c' || abs((int)(k % 30) - (int)x) >= 6 ||
                      y - k / 30 >= 6);
        }
    }
    int regions[MOST_CELLS] = {0};
    int joints = 0;
    cr_assert_eq(label(map, ".c", regions, &joints), 1);
    cr_assert_eq(count_of(map, 'c'), 3);
}

Test(controls, a_path_and_no_loops) {
    int regions[MOST_CELLS] = {0};
    int joints = 0;
    label(make("--size 20 --weight .=0.5 --path 0,0:-1,0:9,19=."), ".", regions, &joints);
    cr_assert(regions[0] >= 0 && regions[0] == regions[19] && regions[0] == regions[389]);
    const wfc_grid *maze = make("--size 20 --connect . --no-loops --amount .=30%..");
    cr_assert_eq(label(maze, ".", regions, &joints), 1);
    cr_assert_eq(joints + 1, (int)count_of(maze, '.'));
}

Test(controls, a_named_side_overrides_the_border_in_any_order) {
    const wfc_grid *map = make("--size 9 --border Top=. --border '#' --border top=c");
    for (uint32_t i = 1; i < 8; i++) {
        cr_assert(grid_at(map, i - 1, 0, 0) != '#' && grid_at(map, i + 1, 0, 0) != '#');
        cr_assert(grid_at(map, i, 8, 0) == '#' && grid_at(map, 0, i, 0) == '#');
    }
    expect(3, MAKE "--border '#' --border right=. --border top=.,c --amount .=0");
    assert_holds(&complained, "--border 'right=.'");
    expect(3, MAKE "--border . --border right=c --border 'top=#'");
}

Test(controls, amounts) {
    cr_assert_eq(count_of(make("--size 10 --amount .=29%"), '.'), 29);
    cr_assert_eq(count_of(make("--size 3 --amount '#=60%'"), '#'), 5);
    cr_assert_eq(count_of(make("--size 10 --amount c=..0"), 'c'), 0);
    cr_assert_geq(count_of(make("--size 10 --amount c=9.."), 'c'), 9);
    uint32_t walls = count_of(make("--size 20 --amount '#=10%..12.5%'"), '#');
    cr_assert(walls >= 40 && walls <= 50, "%u", walls);
}

Test(controls, runs_and_mirrors) {
    const wfc_grid *map = make("--size 21x12 --max-run '#=2' --mirror x --mirror Y");
    cr_assert_null(strstr(text_of("a.txt"), "###"));
    for (uint32_t i = 0; i < 21 * 12; i++) {
        cr_assert_eq(wfc_grid_values(map)[i], grid_at(map, 20 - i % 21, i / 21, 0));
        cr_assert_eq(wfc_grid_values(map)[i], grid_at(map, i % 21, 11 - i / 21, 0));
    }
}

Test(controls, weights_and_biases) {
    uint32_t usual = count_of(make(""), '#');
    cr_assert_lt(count_of(make("--weight '#=0.1'"), '#'), usual / 2);
    expect(0, "printf '<set images=\"none\"><tiles><tile name=\"k\" color=\"#000000\" "
              "sockets=\"s\"/><tile name=\"w\" color=\"#ffffff\" sockets=\"s\"/></tiles></set>' "
              ">g.xml; wfc tiled g.xml --size 2x1 --pin 0,0=k --pin 1,0=w -o halves.png");
    const wfc_grid *map = make("--size 40x10 --bias '#=halves.png' --bias-size 20x1");
    for (uint32_t i = 0; i < 400; i++) {
        cr_assert(i % 20 >= 10 || wfc_grid_values(map)[i] != '#', "%u", i);
    }
    cr_assert_gt(count_of(map, '#'), 20);
}

Test(controls, matching_is_the_default_for_adjacent) {
    cr_assert(grids_equal(make(""), make("--no-match-frequencies --match-frequencies")));
    cr_assert_not(grids_equal(make(""), make("--no-match-frequencies")));
}

Test(controls, a_start_file_with_a_hole) {
    put_file("start.txt", "c????\n?? !?\n????#\n");
    const wfc_grid *map = make("--start start.txt --open '?' --open '!' --void ' ' --amount .=50%");
    assert_size(map, 5, 3);
    cr_assert(grid_at(map, 0, 0, 0) == 'c' && grid_at(map, 4, 2, 0) == '#');
    cr_assert(grid_at(map, 2, 1, 0) == ' ' && count_of(map, ' ') == 1);
    cr_assert_eq(count_of(map, '.'), 7);
    expect_refusal(1, MAKE "--start start.txt --open '?' --void ' '", "cell 3,1 holds \"!\"");
    expect_refusal(2, MAKE "--start start.txt --open '?' --size 9", "is 5x3x1");
    expect_refusal(2, MAKE "--start start.txt --open '?,!' --void ' ' --pin 2,1=.", "is void");
    expect_refusal(2, MAKE "--start start.txt --open '?,!, ' -o start.txt", "is an input");
}

Test(controls, punctuation_is_a_value_too) {
    put_file("signs.txt", ",,=@\n,==@\n@=,,\n@@,=\n=,@@\n");
    expect(0, "wfc adjacent signs.txt -o a.txt --size 6 --seed 1 --amount ,=7 --amount ==8 "
              "--pin 0,0== --pin 5,5=@ --weight '@,,,==2' --border 'left=,,='");
    cr_assert_eq(count_of(grid_in("a.txt"), ','), 7);
    cr_assert_eq(count_of(grid_in("a.txt"), '='), 8);
    cr_assert_eq(grid_at(grid_in("a.txt"), 0, 0, 0), '=');
}

Test(controls, tiles_are_mirrored_too) {
    expect(0, ROADS "--size 2x1 --mirror x --pin '0,0=bend 0' -o -");
    cr_assert_str_eq(printed.bytes, "bend 0,bend 1\n");
    expect(0, ROADS "--size 1x2 --mirror y --pin '0,0=house 0' -o -");
    cr_assert_str_eq(printed.bytes, "house 0\nhouse 2\n");
}

Test(controls, roads_join_only_by_their_exits) {
    const char *side_by_side = ROADS "--size 2x1 --pin '0,0=straight 0' --pin 1,0=straight -o -";
    expect(0, "%s --connect straight", side_by_side);
    expect(3, "%s --connect @road", side_by_side);
    expect(3, "%s --connect straight@top+bottom", side_by_side);
    expect(0, ROADS "--size 3x1 --path 0,0:2,0=straight@top+bottom -o -");
    cr_assert_str_eq(printed.bytes, "straight 1,straight 1,straight 1\n");
    expect(0, ROADS "--size 2 --amount bend=4 --connect bend@top+right --border bend "
                    "--pin '0,0=bend 3' --pin '1,1=bend 1' --pin '1,0=bend 2' -o -");
    cr_assert_str_eq(printed.bytes, "bend 3,bend 2\nbend 0,bend 1\n");
}

Test(controls, in_3d) {
    expect(0,
           "printf '<set lattice=\"cubic\" images=\"none\"><tiles><tile name=\"a\" sockets=\"s\"/>"
           "<tile name=\"b\" sockets=\"s\"/></tiles></set>' >c.xml; wfc tiled c.xml --size 1x1x3 "
           "--border bottom=a --pin 0,0,1=b --border top=b -o - | tr -d '\\n'");
    cr_assert_str_eq(printed.bytes, "a 0b 0b 0");
    expect_refusal(2, "wfc tiled c.xml --pin 0,0=a -o -", "X,Y,Z");
}

Test(controls, the_causes_are_named_as_they_were_typed) {
    expect_refusal(3, MAKE "--weight .=2 --pin 9,9=. --pin 1,1=c --max-run .=9 --pin 2,1=c",
                   "  --pin '1,1=c'\n       --pin '2,1=c'\n");
    cr_assert(strstr(complained.bytes, "9,9") == NULL && strstr(complained.bytes, "=9") == NULL);
    expect_refusal(3, MAKE "--weight .=2 --apart c=2 --pin 5,5=c --amount c=..0",
                   "  --amount 'c=..0'");
    cr_assert(strstr(complained.bytes, "weight") == NULL &&
              strstr(complained.bytes, "apart") == NULL);
    put_file("start.txt", "????\n?c??\n????\n????\n");
    expect_refusal(3, MAKE "--start start.txt --open '?' --border 'left=#' --border 'right=#'",
                   "\"c\" in cell 1,1 of start.txt\n       --border 'left=#'\n");
    cr_assert_null(strstr(complained.bytes, "right="));
}

Test(controls, what_is_wrong_is_named) {
    static const struct {
        int status;
        const char *options, *words;
    } CASES[] = {
        {1, "--border z", "--border 'z': the model has no \"z\"\n"},
        {1, "--border z", "the model's values are \"#\", \".\", \"c\"\n"},
        {2, "--border wall", "the model's values are \"#\", \".\", \"c\"\n"},
        {1, "--pin 3,4=.,z", "--pin '3,4=.,z': the model has no \"z\""},
        {1, "--bias .=none.png", "none.png"},
        {1, "--bias .=cave.txt", "--bias '.=cave.txt'"},
        {2, "--border wall", "not one character"},
        {2, "--border ''", "unquoted #"},
        {2, "--border up=.", "left, right, top"},
        {2, "--pin 48,0=.", "from 0 to 47"},
        {2, "--pin 0,-49=.", "outside"},
        {2, "--pin 1=.", "X,Y"},
        {2, "--pin 1,1=. --pin 1,1=c", "already"},
        {2, "--path 1,1=.", "two cells"},
        {2, "--weight .", "VALUE=FACTOR"},
        {2, "--weight .=-1", "'-1'"},
        {2, "--weight .=1,5", "'1,5'"},
        {2, "--amount .=5..3", "lower first"},
        {2, "--amount .=..", "MIN..MAX"},
        {2, "--amount .=", "MIN..MAX"},
        {2, "--amount .=101%", "MIN..MAX"},
        {2, "--apart c=0", "from 1 up"},
        {2, "--mirror z", "x or y"},
        {2, "--connect @road", "only a tile set"},
        {2, "--connect .@up", "list of sides"},
        {2, "--no-loops", "needs --connect"},
        {2, "--open .", "--start"},
        {2, "--start cave.txt", "--open"},
        {2, "--start cave.txt --open . --void .", "same value"},
        {2, "--bias-size 9", "needs --bias"},
    };
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        expect(CASES[i].status, MAKE "%s", CASES[i].options);
        assert_holds(&complained, CASES[i].words);
    }
    expect(1, "test -e a.txt");
    expect_refusal(1, ROADS "--border castle -o -", "no tile is named \"castle\"");
    expect_refusal(1, ROADS "--connect @rail -o -", "no tile has a socket named \"rail\"");
}
