#include "solver/runs.h"

#include <wfc/formats.h>

Test(corpus, cat_solves_for_every_seed) {
    memory_stream file = stream_from_file(corpus_path("reference/samples/Cat.png"));
    wfc_grid *sample;
    ASSERT_OK(wfc_png_read(stream_read, &file, NULL, &sample, &error));
    window_rules rules = {3, WFC_SYMMETRY_MIRROR_X, XY, XY};
    puzzle game = sample_puzzle(sample, rules, 256, 256, 1);
    for (uint32_t seed = 0; seed < 20; seed++) {
        wfc_grid_destroy(grow(&game, rules, SOLVING(.seed = seed)));
    }
    puzzle_free(&game);
    stream_free(&file);
}
