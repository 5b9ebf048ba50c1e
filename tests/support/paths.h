// Where tests find files. Each path stays valid for the next seven calls.
#ifndef WFC_TESTS_SUPPORT_PATHS_H
#define WFC_TESTS_SUPPORT_PATHS_H

// A file of examples/samples.
const char *sample_path(const char *name);

// A file or folder of the corpus of other people's files, which is not part of the project: it is
// looked for in $WFC_CORPUS, or else in ../shared/corpus. Without it the running test is skipped,
// so call this before allocating anything.
const char *corpus_path(const char *name);

#endif
