#include "grid/layout.h"
#include "helpers.h"

#include <math.h>

enum { VALUES = 40, WIDTH = 6, HEIGHT = 4 };

typedef struct place {
    double x, y; // y points down.
} place;

static bool has_shifted_rows(uint32_t lattice) {
    return lattice == WFC_LATTICE_HEX_ODD_ROWS || lattice == WFC_LATTICE_HEX_EVEN_ROWS;
}

// Neighbours are 1 apart.
static place center(uint32_t lattice, uint32_t cell) {
    uint32_t x = cell % WIDTH;
    uint32_t y = cell / WIDTH;
    if (lattice == WFC_LATTICE_SQUARE) {
        return (place){x, y};
    }
    uint32_t shifted =
        lattice == WFC_LATTICE_HEX_ODD_ROWS || lattice == WFC_LATTICE_HEX_ODD_COLUMNS;
    return has_shifted_rows(lattice) ? (place){x + (y % 2 == shifted ? 0.5 : 0), y * sqrt(0.75)}
                                     : (place){x * sqrt(0.75), y + (x % 2 == shifted ? 0.5 : 0)};
}

// The direction, as space.h defines them, of a step after a transform.
static uint32_t direction_of(uint32_t lattice, place step, uint32_t turns, uint32_t transform) {
    // Degrees clockwise from the right, by axis.
    static const long FORWARD[][3] = {{0, 90, 0}, {0, 60, 120}, {30, 90, 150}};
    const long *axes = FORWARD[turns == 4 ? 0 : has_shifted_rows(lattice) ? 1 : 2];
    long angle =
        lround(atan2(step.y, step.x) * 180 / M_PI) - (long)(transform % turns * 360 / turns);
    angle = transform >= turns ? 180 - angle : angle;
    uint32_t direction = 0;
    while ((axes[direction / 2] + direction % 2 * 180 - angle) % 360 != 0) {
        direction++;
        cr_assert_lt(direction, turns);
    }
    return direction;
}

// Gives each transform values of its own, so that a pair shows which transform made it.
static uint32_t tag_value(void *user, uint32_t value, uint32_t transform) {
    (void)user;
    return value + VALUES * transform;
}

static void assert_pairs_follow_geometry(uint32_t lattice, uint32_t symmetry, uint32_t transforms) {
    wfc_grid *sample = random_grid(WIDTH, HEIGHT, 1, 1, 0);
    for (uint32_t cell = 0; cell < WIDTH * HEIGHT; cell++) {
        wfc_grid_edit(sample)[cell] = cell;
    }
    wfc_model *model = learn_grid(
        sample, 0, LEARNING(.lattice = lattice, .symmetry = symmetry, .transform = tag_value));
    uint32_t turns = lattice == WFC_LATTICE_SQUARE ? 4 : 6;
    uint32_t expected[6] = {0};
    for (uint32_t i = 0; i < WIDTH * HEIGHT * WIDTH * HEIGHT * 12; i++) {
        uint32_t transform = i % 12;
        const uint32_t cells[] = {i / 12 % (WIDTH * HEIGHT), i / 12 / (WIDTH * HEIGHT)};
        place from = center(lattice, cells[0]);
        place to = center(lattice, cells[1]);
        place step = {to.x - from.x, to.y - from.y};
        if (transforms >> transform & 1 && fabs(hypot(step.x, step.y) - 1) < 0.01) {
            uint32_t direction = direction_of(lattice, step, turns, transform);
            uint32_t a = wfc_model_find_state(model, &(uint32_t){cells[0] + VALUES * transform});
            uint32_t b = wfc_model_find_state(model, &(uint32_t){cells[1] + VALUES * transform});
            cr_assert(wfc_model_allows(model, a, direction, b), "lattice %u, transform %u", lattice,
                      transform);
            expected[direction]++;
        }
    }
    for (uint32_t direction = 0; direction < turns; direction++) {
        cr_assert_eq(count_pairs(model, direction), expected[direction]);
    }
    wfc_model_destroy(model);
    wfc_grid_destroy(sample);
}

Test(adjacent, pairs_and_their_images_follow_the_geometry_of_every_flat_lattice) {
    const uint32_t sets[][2] = {{WFC_SYMMETRY_NONE, 1},
                                {WFC_SYMMETRY_MIRROR_X, 1 | 1 << 6},
                                {WFC_SYMMETRY_MIRROR_Y, 1 | 1 << 9},
                                {WFC_SYMMETRY_ROTATE, 0x3F},
                                {WFC_SYMMETRY_ALL, 0xFFF}};
    for (size_t i = 0; i < COUNT_OF(sets); i++) {
        assert_pairs_follow_geometry(WFC_LATTICE_SQUARE, sets[i][0], sets[i][0]);
        for (uint32_t hex = WFC_LATTICE_HEX_ODD_ROWS; hex <= WFC_LATTICE_HEX_EVEN_COLUMNS; hex++) {
            assert_pairs_follow_geometry(hex, sets[i][0], sets[i][1]);
        }
    }
}

// Checks that the model allows each pair of a sample, and returns how many different ones it has.
static uint32_t count_sample_pairs(const wfc_model *model, const wfc_grid *sample,
                                   const layout *cells, uint32_t direction) {
    bool is_seen[VALUES][VALUES] = {{false}};
    uint32_t count = 0;
    for (uint32_t cell = 0; cell < layout_count(cells); cell++) {
        point next = layout_point(cells, cell);
        if (wfci_layout_step(cells, &next, direction)) {
            const uint32_t *values = wfc_grid_values(sample);
            uint32_t a = wfc_model_find_state(model, &values[cell]);
            uint32_t b = wfc_model_find_state(model, &values[layout_index(cells, next)]);
            cr_assert(wfc_model_allows(model, a, direction, b));
            count += !is_seen[a][b];
            is_seen[a][b] = true;
        }
    }
    return count;
}

Test(adjacent, just_the_pairs_of_a_sample_are_learned_for_any_size_and_wrap) {
    for (uint64_t trial = 0, seed = 1; trial < 300; trial++) {
        uint32_t lattice = WFC_LATTICE_SQUARE + (uint32_t)(trial % 6);
        uint32_t wrap = 1 + random_below(&seed, WFC_WRAP_NONE);
        uint32_t width = 1 + random_below(&seed, 7);
        uint32_t height = 1 + random_below(&seed, 4);
        uint32_t depth = lattice == WFC_LATTICE_CUBIC ? 1 + random_below(&seed, 3) : 1;
        layout cells;
        if (wfci_layout_init(&cells, width, height, depth, lattice, wrap, NULL) != WFC_OK) {
            continue; // An odd number of hexagons cannot wrap.
        }
        wfc_grid *sample = random_grid(width, height, depth, trial % 5 == 0 ? 3 : VALUES, trial);
        wfc_model *model = learn_grid(sample, 0, LEARNING(.lattice = lattice, .wrap = wrap));
        for (uint32_t direction = 0; direction < 2 * lattice_axes(lattice); direction++) {
            cr_assert_eq(count_pairs(model, direction),
                         count_sample_pairs(model, sample, &cells, direction));
        }
        wfc_model_destroy(model);
        wfc_grid_destroy(sample);
    }
}

Test(adjacent, weights_are_how_often_values_occur) {
    wfc_model *model = learn_art("aaab/aacb", 0, NULL);
    cr_assert_eq(wfc_model_pattern_size(model), 1);
    const double eighths[] = {5, 2, 1};
    for (uint32_t state = 0; state < 3; state++) {
        cr_assert_float_eq(wfc_model_state_weight(model, state), eighths[state] * (1 << 21), 1.5);
    }
    wfc_model_destroy(model);
}

Test(adjacent, turns_in_3d_leave_up_and_down_alone) {
    wfc_model *model = learn_art("ab|cc", 0, LEARNING(.symmetry = WFC_SYMMETRY_ALL));
    cr_assert_eq(wfc_model_axis_count(model), 3);
    for (uint32_t direction = RIGHT; direction <= UP; direction++) {
        cr_assert(wfc_model_allows(model, 0, direction, 1));
    }
    cr_assert(wfc_model_allows(model, 0, ABOVE, 2) && wfc_model_allows(model, 1, ABOVE, 2));
    cr_assert_eq(count_pairs(model, ABOVE), 2);
    wfc_model_destroy(model);
}

Test(adjacent, several_samples_pool_their_pairs) {
    wfc_grid *samples[] = {grid_from_art("ab"), grid_from_art("bc")};
    wfc_model *model;
    ASSERT_OK(wfc_model_create_adjacent(samples, 2, NULL, &model, &error));
    cr_assert(wfc_model_allows(model, 0, RIGHT, 1) && wfc_model_allows(model, 1, RIGHT, 2));
    cr_assert_eq(count_pairs(model, RIGHT), 2);
    wfc_model_destroy(model);
    wfc_grid_destroy(samples[0]);
    wfc_grid_destroy(samples[1]);
}

Test(adjacent, hexagons_wrap_by_default_only_if_the_diagonals_are_harmless_too) {
    // Each row is a harmless loop, but only across the seam would "a" lie down and right of "d".
    const char *art = "eeee/cdcd/aaba";
    const uint32_t hex = WFC_LATTICE_HEX_ODD_ROWS;
    wfc_model *automatic = learn_art(art, 0, LEARNING(.lattice = hex));
    wfc_model *stated = learn_art(art, 0, LEARNING(.lattice = hex, .wrap = WFC_WRAP_NONE));
    assert_models_equal(automatic, stated);
    wfc_model_destroy(automatic);
    wfc_model_destroy(stated);
}

static uint32_t count_calls(void *user, uint32_t value, uint32_t transform) {
    (void)transform;
    return value + ++*(uint32_t *)user;
}

Test(adjacent, a_bad_argument_is_named) {
    wfc_grid *sample = grid_from_art("ab/ba/ab");
    wfc_grid *photograph = random_grid(300, 300, 1, 1U << 30, 1);
    uint32_t calls = 0;
    const uint32_t hex = WFC_LATTICE_HEX_ODD_ROWS;
    const struct {
        const wfc_learn_options *options;
        const char *words;
    } cases[] = {
        {LEARNING(.lattice = hex, .symmetry = 3), "named sets"},
        {LEARNING(.lattice = hex, .wrap = WFC_WRAP_Y), "even number of rows"},
        {LEARNING(.symmetry = 3, .transform = count_calls, .user = &calls), "two answers"}};
    wfc_model *model;
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        ASSERT_FAILS(wfc_model_create_adjacent(&sample, 1, cases[i].options, &model, &error),
                     WFC_BAD_ARGUMENT, cases[i].words);
    }
    ASSERT_FAILS(wfc_model_create_adjacent(&photograph, 1, NULL, &model, &error), WFC_OVER_LIMIT,
                 "65535 different values; a photograph");
    wfc_grid_destroy(photograph);
    photograph = random_grid(1100, 1000, 1, 30000, 1);
    ASSERT_FAILS(
        wfc_model_create_adjacent(&photograph, 1, LEARNING(.wrap = WFC_WRAP_NONE), &model, &error),
        WFC_OVER_LIMIT, "pairs of values touch; a photograph");
    wfc_grid_destroy(sample);
    wfc_grid_destroy(photograph);
}

Test(adjacent, questions_about_what_a_model_lacks_have_empty_answers) {
    wfc_model *model = learn_art("aabacad", 0, LEARNING(.wrap = WFC_WRAP_NONE));
    uint32_t neighbors[] = {9, 9, 9};
    cr_assert_eq(wfc_model_state_neighbors(model, 0, RIGHT, neighbors, 2), 4);
    cr_assert_arr_eq(neighbors, ((uint32_t[]){0, 1, 9}), sizeof neighbors);
    cr_assert_eq(wfc_model_state_neighbors(model, 4, RIGHT, neighbors, 2), 0);
    cr_assert_eq(wfc_model_state_neighbors(model, 0, ABOVE, neighbors, 2), 0);
    cr_assert_eq(wfc_model_allows(model, 0, RIGHT, WFC_NO_STATE), 0);
    cr_assert_eq(wfc_model_allows(model, 0, ABOVE, 0), 0);
    cr_assert_eq(wfc_model_state_weight(model, 4), 0);
    cr_assert_null(wfc_model_state_values(model, 4));
    cr_assert_null(wfc_model_state_tile(model, 0, NULL));
    cr_assert_eq(wfc_model_find_tile(model, "a", 0), WFC_NO_STATE);
    cr_assert_eq(wfc_model_find_state(model, &(uint32_t){'e'}), WFC_NO_STATE);
    wfc_model_destroy(model);
}
