// Ctrl-C ends the program at once, unless a temporary file has to be removed first.
#ifndef WFC_CLI_SIGNALS_H
#define WFC_CLI_SIGNALS_H

#include <stdbool.h>

void catch_signals(void);

// Between these two, a signal only sets interrupted(). The last release acts on it.
void hold_signals(void);
void release_signals(void);

bool interrupted(void);

#endif
