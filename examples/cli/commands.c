#include "commands.h"

#include "batch.h"
#include "check.h"
#include "generate.h"
#include "inspect.h"

#include <string.h>

const command COMMANDS[] = {
    {OVERLAP, "overlap", "SAMPLE...", "-o OUT", "learn NxN (NxNxN) patterns",
     "  wfc overlap island.png -o big.png --size 96x64 --symmetry all --scale 8\n"
     "  wfc overlap side.png -o 'level-{seed}.png' --ground --wrap x --count 10\n"
     "  wfc overlap cave.txt -o - --border '#' --connect '.,$' --amount '$=3'\n"
     "  wfc overlap island.png -o far.png --world 5000,-300 --seed 1\n",
     generate},
    {ADJACENT, "adjacent", "SAMPLE...", "-o OUT", "learn which values touch",
     "  wfc adjacent town.tmx -o city.tmx --size 200x200\n"
     "  wfc adjacent house.vox -o street.vox --size 64x64x10 --ground\n",
     generate},
    {TILED, "tiled", "RULES", "-o OUT", "use XML tiles or a Wang set",
     "  wfc tiled roads.xml -o roads.png --seed 7 --save-model roads.wfc\n", generate},
    {RUN, "run", "FILE [INPUT...]", "-o OUT", "use a saved model",
     "  wfc run roads.wfc roads.xml --size 8x4 -o -\n", generate},
    {BATCH, "batch", "samples.xml", "-o DIR", "run a file of jobs",
     "  wfc batch samples.xml -o results\n", NULL},
    {INSPECT, "inspect", "MODEL INPUT...", "[-o PNG]", "list the rules and their faults",
     "  wfc inspect tiled roads.xml -o sheet.png\n", inspect},
    {CHECK, "check", "MODEL INPUT...", "--map FILE", "find where a map breaks them",
     "  wfc check adjacent town.tmx --map edited.tmx\n", check_map},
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

result run_command(const command *chosen, const request *asked) {
    if (chosen->use == NULL) {
        return run_batch(asked);
    }
    source from;
    result status = read_source(asked, &from);
    if (status == DONE) {
        status = chosen->use(asked, &from);
    }
    free_source(&from);
    return status;
}
