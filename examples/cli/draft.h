// A file that is being written, and that takes its name only once it is whole.
#ifndef WFC_CLI_DRAFT_H
#define WFC_CLI_DRAFT_H

#include <stdio.h>

typedef struct draft {
    const char *path;
    FILE *file;
    char *name; // What it is called for now, or NULL. Signals are held while it has one.
} draft;

// These two return 0, or an errno value. If the first works, the caller calls end_draft().
int begin_draft(const char *path, draft *made);

// Puts the file at its path, in one step, in place of any that is there. It must be flushed.
int publish_draft(draft *whole);

// Removes the file unless it is published.
void end_draft(draft *ended);

#endif
