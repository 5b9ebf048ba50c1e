#include "commands.h"

#include "generate.h"

#include <string.h>

const command COMMANDS[] = {
    {OVERLAP, "overlap", "SAMPLE...", "OUT", "learn NxN (NxNxN) patterns",
     "  wfc overlap island.png -o big.png --size 96x64 --symmetry all --scale 8\n"
     "  wfc overlap side.png -o 'level-{seed}.png' --ground --wrap x --count 10\n",
     generate},
    {0},
};

const command *find_command(const char *name) {
    for (const command *each = COMMANDS; each->name != NULL; each++) {
        if (strcmp(each->name, name) == 0) {
            return each;
        }
    }
    return NULL;
}
