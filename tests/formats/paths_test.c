#include "formats/files.h"
#include "support/support.h"

#include <unistd.h>

static heap memory;

static void open_memory(void) {
    ASSERT_OK(wfci_heap_open(&memory, NULL, &error));
}

static void close_memory(void) {
    wfci_heap_close(&memory);
}

TestSuite(paths, .init = open_memory, .fini = close_memory);

Test(paths, a_reference_is_joined_to_the_folder_of_its_file) {
    static const char *const CASES[][3] = {
        {"a.tmx", "b.png", "b.png"},
        {"maps/a.tmx", "..\\art\\b.png", "art/b.png"},
        {"./maps//a.tmx", "../../../b.png", "../../b.png"},
        {"/maps/a.tmx", "./..b/c.png", "/maps/..b/c.png"},
        {"maps/a.tmx", "/art/b.png", "/art/b.png"},
        {"maps\\a.tmx", "C:\\art\\b.png", "C:/art/b.png"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        cr_assert_str_eq(wfci_join_path(&memory, CASES[i][0], CASES[i][1]), CASES[i][2]);
    }
}

Test(paths, a_target_is_found_from_wherever_the_file_is_saved) {
    cr_assert_eq(chdir("/usr/lib"), 0);
    static const char *const CASES[][3] = {
        {"a.tmx", "art/b.tsx", "art/b.tsx"},
        {"out/deep/a.tmx", "outer/b.tsx", "../../outer/b.tsx"},
        {"out/a.tmx", "../b.tsx", "../../b.tsx"},
        {"../a.tmx", "b.tsx", "lib/b.tsx"},
        {"/tmp/a.tmx", "b.tsx", "../usr/lib/b.tsx"},
        {"a.tmx", "/usr/b.tsx", "../b.tsx"},
        {"/x/y/a.tmx", "/x/y/b.tsx", "b.tsx"},
        {"C:\\x\\a.tmx", "D:/x/b.tsx", "D:/x/b.tsx"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        const char *reference;
        ASSERT_OK(wfci_relate_path(&memory, CASES[i][0], CASES[i][1], &reference, &error));
        cr_assert_str_eq(reference, CASES[i][2], "%s is not %s", reference, CASES[i][2]);
    }
}
