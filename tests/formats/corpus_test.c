// Other people's files come back from each writer as they were read.
#include "formats/desk.h"

#include <glob.h>
#include <stdio.h>

DESK_SUITE(corpus);

static void assert_each_comes_back(const char *folder, const char *extension) {
    char pattern[1024];
    (void)snprintf(pattern, sizeof pattern, "%s/*%s", corpus_path(folder), extension);
    glob_t found;
    cr_assert_eq(glob(pattern, 0, NULL, &found), 0);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        use_the_disk();
        const wfc_grid *grid = read_grid(found.gl_pathv[i]);
        const wfc_grid *picture = draw(grid);
        write_grid(grid, extension);
        open_desk();
        assert_same(read_grid(extension), grid);
        assert_same(draw(grid), picture);
    }
    globfree(&found);
}

Test(corpus, images_come_back) {
    assert_each_comes_back("pngsuite", ".png");
}

Test(corpus, voxel_models_come_back) {
    assert_each_comes_back("vox", ".vox");
    assert_each_comes_back("vox/castle", ".vox");
    assert_each_comes_back("synthesis", ".vox");
}

Test(corpus, interlacing_changes_nothing) {
    char pattern[1024];
    (void)snprintf(pattern, sizeof pattern, "%s/basi*.png", corpus_path("pngsuite"));
    glob_t found;
    cr_assert_eq(glob(pattern, 0, NULL, &found), 0);
    use_the_disk();
    for (size_t i = 0; i < found.gl_pathc; i++) {
        const wfc_grid *interlaced = read_grid(found.gl_pathv[i]);
        strrchr(found.gl_pathv[i], '/')[4] = 'n';
        assert_same(interlaced, read_grid(found.gl_pathv[i]));
    }
    globfree(&found);
}
