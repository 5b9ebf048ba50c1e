#include "cli/shell.h"

SHELL_SUITE(bounds);

// A sanitizer needs terabytes of addresses.
static bool can_cap_memory(void) {
    return finish(start("ulimit -v 300000; wfc --version")) == 0;
}

Test(bounds, a_huge_request_is_refused_before_any_work) {
    static const char *const CASES[][2] = {
        {"overlap island.png -o a.png --size 4000000000", "limit of 1073741824 cells"},
        {"overlap island.png -o a.csv --size 65536x65536x65536", "limit of 1073741824 cells"},
        {"overlap island.png -o a.png --size 1000000000x1", "a side"},
        {"overlap island.png -o a.png --size 9000 --scale 4000000000", "at scale 4000000000"},
        {"overlap island.png -o a.png -n 4000000000", "from 1 to 16"},
        {"overlap island.png -o {seed}.png --count 4000000000", "limit of 10000000 outputs"},
        {"overlap island.png -o a.png --threads 4000000000", "limit of 1024"},
        {"overlap island.png -o a.png --size 9000 --gif a.gif", "recording of 9000x9000 pixels"},
        {"overlap island.png -o a.csv --scale 1000 --gif a.gif", "smaller size or --scale"},
        {"overlap island.png -o a.gif --size 70000x2", "65535 a side"},
        {"tiled tilesets/big.xml -o a.gif --size 3000", "recording of 9000x9000 pixels"},
        {"batch many.xml -o .", "many.xml:1: big: screenshots 4000000000 is past the limit"},
        {"batch preview.xml -o .", "preview of 9000x9000 pixels"},
        {"inspect overlap island.png -o a.png --scale 1000", "at scale 1000"},
    };
    expect(0, "mkdir -p tilesets/big");
    put_png("tilesets/big/a.png", "aaa/aaa/aaa");
    put_file("tilesets/big.xml", "<set><tiles><tile name='a' sockets='s'/></tiles></set>");
    put_file("many.xml", "<samples><simpletiled name='big' screenshots='4000000000'/></samples>");
    put_file("preview.xml", "<samples><simpletiled name='big' size='3000' limit='1'/></samples>");
    const char *cap = can_cap_memory() ? "ulimit -v 300000;" : "";
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        char line[256];
        (void)snprintf(line, sizeof line, "%s ulimit -t 2; wfc %s", cap, CASES[i][0]);
        expect_refusal(1, line, CASES[i][1]);
    }
}

Test(bounds, a_lack_of_memory_shows_before_the_solving) {
    if (!can_cap_memory()) {
        cr_skip_test("the command cannot start under a cap on its memory");
    }
    // The solver alone would fit.
    expect_refusal(1, "ulimit -v 300000; ulimit -t 2; wfc overlap island.png -o a.png --size 9000",
                   "81000000 cells need over 486 MB of memory, and there are only 307");
    expect_refusal(1, "ulimit -v 300000; wfc overlap island.png -o a.png --size 9000 --world 0,0",
                   "324 MB");
    // Not every thread has room for its stack.
    expect(0, "run='wfc overlap island.png --size 200 --seed 1'; $run -o a.png --threads 1 &&"
              "ulimit -v 300000 && $run -o b.png --threads 1024 && cmp a.png b.png");
}
