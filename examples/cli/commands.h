// The words that can follow `wfc`.
#ifndef WFC_CLI_COMMANDS_H
#define WFC_CLI_COMMANDS_H

#include "source.h"

typedef struct command {
    command_id id;
    const char *name;
    const char *input;  // As the help calls it. With "..." there may be several.
    const char *output; // With its option.
    const char *summary;
    const char *examples;
    result (*use)(const request *asked, source *from); // NULL for a batch, which has many sources.
} command;

// The list ends with a NULL name.
extern const command COMMANDS[];

// NULL if there is none of this name.
const command *find_command(const char *name);

result run_command(const command *chosen, const request *asked);

#endif
