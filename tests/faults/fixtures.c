#include "faults/fixtures.h"

wfc_grid *art(const char *literal) {
    static struct {
        const char *literal;
        wfc_grid *grid;
    } known[64];
    size_t i = 0;
    while (known[i].literal != NULL && known[i].literal != literal) {
        cr_assert_lt(++i, COUNT_OF(known));
    }
    if (known[i].literal == NULL) {
        bool was_inside = set_inside(false);
        known[i].literal = literal;
        known[i].grid = grid_from_art(literal);
        set_inside(was_inside);
    }
    return known[i].grid;
}

wfc_grid *island_sample(void) {
    return art("~~~~~~~~~~/~~~~~~~~~~/~~....~~~~/~~.##.~~~~/~~.##...~~/~~.####.~~/~~.####.~~/"
               "~~......~~/~~~~~~~~~~/~~~~~~~~~~");
}

wfc_model *islands(void) {
    static wfc_model *model;
    if (model == NULL) {
        bool was_inside = set_inside(false);
        wfc_grid *sample = island_sample();
        wfc_learn_options options = {.struct_size = sizeof options, .symmetry = WFC_SYMMETRY_ALL};
        ASSERT_OK(wfc_model_create_overlapping(&sample, 1, 2, &options, &model, &error));
        set_inside(was_inside);
    }
    return model;
}

wfc_model *learn(wfc_grid *sample, uint32_t pattern_size, uint32_t wrap) {
    wfc_model *model;
    CALL(wfc_model_create_overlapping, &sample, 1, pattern_size,
         OPTIONS(wfc_learn_options, .wrap = wrap), MADE(model));
    return model;
}
