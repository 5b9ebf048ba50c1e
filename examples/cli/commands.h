// The words that can follow `wfc`.
#ifndef WFC_CLI_COMMANDS_H
#define WFC_CLI_COMMANDS_H

#include "report.h"
#include "request.h"

typedef struct command {
    command_id id;
    const char *name;
    const char *input; // As the help calls it. With "..." there may be several.
    const char *output;
    const char *summary;
    const char *examples;
    result (*run)(const request *asked);
} command;

// The list ends with a NULL name.
extern const command COMMANDS[];

// NULL if there is none of this name.
const command *find_command(const char *name);

#endif
