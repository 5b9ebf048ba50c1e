#include "commands.h"

#include "batch.h"
#include "generate.h"

#include <string.h>

const command COMMANDS[] = {
    {OVERLAP, "overlap", "SAMPLE...", "OUT", "learn NxN (NxNxN) patterns",
     "  wfc overlap island.png -o big.png --size 96x64 --symmetry all --scale 8\n"
     "  wfc overlap side.png -o 'level-{seed}.png' --ground --wrap x --count 10\n",
     generate},
    {ADJACENT, "adjacent", "SAMPLE...", "OUT", "learn which values touch",
     "  wfc adjacent town.tmx -o city.tmx --size 200x200\n"
     "  wfc adjacent house.vox -o street.vox --size 64x64x10 --ground\n",
     generate},
    {TILED, "tiled", "RULES", "OUT", "use an XML tile set or a Wang set",
     "  wfc tiled roads.xml -o roads.png --seed 7 --save-model roads.wfc\n", generate},
    {RUN, "run", "MODEL [INPUT...]", "OUT", "use a saved model",
     "  wfc run roads.wfc roads.xml --size 8x4 -o -\n", generate},
    {BATCH, "batch", "samples.xml", "DIR", "run a file of jobs",
     "  wfc batch samples.xml -o results\n", run_batch},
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
