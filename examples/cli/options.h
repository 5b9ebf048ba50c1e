// The command line. One table of options drives both the parsing and the help.
#ifndef WFC_CLI_OPTIONS_H
#define WFC_CLI_OPTIONS_H

#include "commands.h"

// `*chosen` is NULL if only --help or --version was asked for. Whatever the result, the caller
// passes `asked` to free_request().
result parse_command_line(int count, char **words, const command **chosen, request *asked);

void free_request(request *asked);

// Lists the options that any of a set of commands takes.
void print_options(uint32_t commands);

#endif
