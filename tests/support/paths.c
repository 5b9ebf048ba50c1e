#include "support/paths.h"

#include <criterion/criterion.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

static const char *join(const char *folder, const char *name) {
    static char paths[8][4096];
    static size_t calls;
    char *path = paths[calls++ % 8];
    int length = snprintf(path, sizeof paths[0], "%s/%s", folder, name);
    cr_assert_lt(length, (int)sizeof paths[0]);
    return path;
}

const char *sample_path(const char *name) {
    return join(SOURCE_ROOT "/examples/samples", name);
}

const char *corpus_path(const char *name) {
    const char *corpus = getenv("WFC_CORPUS");
    if (corpus == NULL) {
        corpus = SOURCE_ROOT "/../shared/corpus";
    }
    if (access(corpus, R_OK) != 0) {
        cr_skip_test("there is no corpus at %s", corpus);
    }
    return join(corpus, name);
}
