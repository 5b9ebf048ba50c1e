// On Linux a draft has no name at all, so not even SIGKILL can leave it behind, and a new file
// costs one entry in its folder instead of two. Elsewhere, and on file systems such as NFS, it has
// a hidden one.
#define _GNU_SOURCE // NOLINT: glibc's name, for O_TMPFILE.

#include "draft.h"

#include "signals.h"
#include "target.h"

#include <errno.h>
#include <fcntl.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <unistd.h>

enum { MAX_NAME_ATTEMPTS = 100, NEW_MODE = 0666 };

#define OWN_FILES "/proc/self/fd"

// Makes or links the draft's file at `name`. Returns 0, or an errno value.
typedef int (*place_fn)(draft *own, const char *name);

static int create_at(draft *own, const char *name) {
    own->file = fopen(name, "wbx");
    return own->file != NULL ? 0 : errno;
}

static int link_at(draft *own, const char *name) {
    char nameless[sizeof OWN_FILES "/-2147483648"];
    snprintf(nameless, sizeof nameless, OWN_FILES "/%d", fileno(own->file));
    return linkat(AT_FDCWD, nameless, AT_FDCWD, name, AT_SYMLINK_FOLLOW) == 0 ? 0 : errno;
}

// The name is short, so that it fits wherever the output's own name does.
static int give_hidden_name(draft *own, place_fn place) {
    static atomic_uint made;
    hold_signals();
    // The signal's thread may have seen no hold, and be ending the program.
    int cause = interrupted() ? EINTR : EEXIST;
    for (int attempt = 0; cause == EEXIST && attempt < MAX_NAME_ATTEMPTS; attempt++) {
        char *name = format_text("%.*s.wfc-%ld-%u.tmp", folder_length(own->path), own->path,
                                 (long)getpid(), atomic_fetch_add(&made, 1));
        cause = place(own, name);
        if (cause == 0) {
            own->name = name;
            return 0;
        }
        free(name);
    }
    release_signals();
    return cause;
}

static void drop_name(draft *own) {
    free(own->name);
    own->name = NULL;
    release_signals();
}

static FILE *create_nameless(const char *path) {
#if defined(O_TMPFILE)
    char *folder = folder_of(path);
    int file = access(OWN_FILES, X_OK) == 0 ? open(folder, O_TMPFILE | O_WRONLY, NEW_MODE) : -1;
    free(folder);
    return file >= 0 ? fdopen(file, "wb") : NULL;
#else
    (void)path;
    return NULL;
#endif
}

int begin_draft(const char *path, draft *made) {
    *made = (draft){path, create_nameless(path), NULL};
    return made->file != NULL ? 0 : give_hidden_name(made, create_at);
}

int publish_draft(draft *whole) {
    if (whole->name == NULL) {
        int cause = link_at(whole, whole->path);
        if (cause != EEXIST) {
            return cause;
        }
        TRY(give_hidden_name(whole, link_at)); // Only a rename can replace a file.
    }
    FILE *file = whole->file;
    whole->file = NULL;
    // NFS may tell of a full disk only when the file is closed.
    if (fclose(file) != 0 || rename(whole->name, whole->path) != 0) {
        return errno;
    }
    drop_name(whole);
    return 0;
}

void end_draft(draft *ended) {
    if (ended->file != NULL) {
        fclose(ended->file);
    }
    if (ended->name != NULL) {
        unlink(ended->name);
        drop_name(ended);
    }
}
