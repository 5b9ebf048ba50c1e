// The wfc command as a whole process on one core, with its files read and written.
#include "base/bits.h"
#include "bench/feature.h"
#include "support/stream.h"

#include <fcntl.h>
#include <ftw.h>
#include <math.h>
#include <spawn.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum { UNSATISFIABLE = 3, LINE_SIZE = 256, MAX_WORDS = 32 };

static void must(bool has_worked, const char *what) {
    if (!has_worked) {
        perror(what);
        exit(EXIT_FAILURE);
    }
}

// A new current folder, in which `in` leads to our samples.
typedef struct scratch {
    char path[32];
    int before;
} scratch;

static scratch enter_scratch(void) {
    scratch folder = {"/tmp/wfc-bench-XXXXXX", open(".", O_RDONLY)};
    must(mkdtemp(folder.path) != NULL && chdir(folder.path) == 0 &&
             symlink(SOURCE_ROOT "/examples/samples", "in") == 0,
         folder.path);
    return folder;
}

static int remove_entry(const char *path, const struct stat *facts, int kind, struct FTW *place) {
    (void)facts, (void)kind, (void)place;
    return remove(path);
}

static void leave_scratch(const scratch *folder) {
    must(fchdir(folder->before) == 0 && close(folder->before) == 0 &&
             nftw(folder->path, remove_entry, 4, FTW_DEPTH | FTW_PHYS) == 0,
         folder->path);
}

static double children_seconds(void) {
    struct rusage used;
    must(getrusage(RUSAGE_CHILDREN, &used) == 0, "getrusage");
    return (double)(used.ru_utime.tv_sec + used.ru_stime.tv_sec) +
           (double)(used.ru_utime.tv_usec + used.ru_stime.tv_usec) / 1e6;
}

// Runs the command with the words of `line`, in which # stands for `number`. It must end with
// status 0 or `other_status`. Returns the seconds that it took.
static double run_command(const char *line, uint32_t number, int other_status) {
    char text[LINE_SIZE];
    char digits[16];
    (void)snprintf(text, sizeof text, "wfc %s", line);
    (void)snprintf(digits, sizeof digits, "%u", number);
    char *words[MAX_WORDS] = {0};
    size_t count = 0;
    for (char *word = strtok(text, " "); word != NULL; word = strtok(NULL, " ")) {
        words[count++] = strcmp(word, "#") == 0 ? digits : word;
    }
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_addopen(&files, STDOUT_FILENO, "log", O_WRONLY | O_CREAT, 0600);
    posix_spawn_file_actions_adddup2(&files, STDOUT_FILENO, STDERR_FILENO);
    double began = children_seconds();
    pid_t child;
    int status = -1;
    if (posix_spawn(&child, COMMAND_PATH, &files, NULL, words, (char *[]){NULL}) != 0 ||
        waitpid(child, &status, 0) != child || !WIFEXITED(status) ||
        (WEXITSTATUS(status) != 0 && WEXITSTATUS(status) != other_status)) {
        (void)fprintf(stderr, "wfc %s\n", line);
        bench_fail(status == -1 ? "the command is not built" : stream_from_file("log").bytes);
    }
    posix_spawn_file_actions_destroy(&files);
    return children_seconds() - began;
}

enum job { OVERLAP, ADJACENT, TILED, WANG, VOXELS, LEVEL, WORLD, RECORD, SAVED, CHECK, SEEDS };

#define PLAIN " --seed 1 --threads 1 --quiet"
#define DUNGEON "overlap in/dungeon.png" PLAIN
#define WALKABLE "#e3d0a8,#f0a020,#d4bf98,#b59f7e,#a8947c,#b5502e"

static const struct {
    const char *timed, *before;
} LINES[] = {
    [OVERLAP] = {DUNGEON " --size # -o map.png", NULL},
    [ADJACENT] = {"adjacent in/coast.tmx --size # -o map.tmx" PLAIN, NULL},
    [TILED] = {"tiled in/roads.xml --size # -o map.csv" PLAIN, NULL},
    [WANG] = {"tiled in/coast.tsx --size # -o map.tmx" PLAIN, NULL},
    [VOXELS] = {"overlap in/canals.vox --ground --heuristic scanline --size # -o map.vox" PLAIN,
                NULL},
    [LEVEL] = {DUNGEON " --size # -o map.png --border #1f1d30 --connect " WALKABLE
                       " --apart #f0a020=12",
               NULL},
    [WORLD] = {DUNGEON " --world 1000,1000 --size # -o map.png", NULL},
    [RECORD] = {DUNGEON " --size # -o map.png --gif map.gif", NULL},
    [SAVED] = {"run model.wfc --size # -o map.png" PLAIN, DUNGEON " --save-model model.wfc"},
    [CHECK] = {"check overlap in/dungeon.png --map map.png", DUNGEON " --size # -o map.png"},
    [SEEDS] = {DUNGEON " --count # -o map-{seed}.png", NULL},
};

static double time_job(uint32_t size, uint32_t job) {
    uint32_t number = job == SEEDS ? size : square_side(size);
    scratch folder = enter_scratch();
    if (LINES[job].before != NULL) {
        run_command(LINES[job].before, number, 0);
    }
    double seconds = run_command(LINES[job].timed, number, 0);
    leave_scratch(&folder);
    return seconds;
}

static const char *truth(uint32_t flag) {
    return flag != 0 ? "True" : "False";
}

// A tenfold job has whole multiples of the sides, so that what wrapped still can.
static void write_job(FILE *file, const wfc_job *job, bool is_tenfold) {
    static const char *const HEURISTICS[] = {"Entropy", "MRV", "Scanline"};
    bool is_tiled = job->kind == WFC_JOB_TILED;
    (void)fprintf(file,
                  "<%s name='%s' width='%u' height='%u' periodic='%s' ground='%s' heuristic='%s' "
                  "screenshots='%u' seed='1'",
                  is_tiled ? "simpletiled" : "overlapping", job->name,
                  job->width * (is_tenfold ? 5 : 1), job->height * (is_tenfold ? 2 : 1),
                  truth(job->wrap & WFC_WRAP_X), truth(job->ground), HEURISTICS[job->heuristic],
                  job->count);
    if (!is_tiled) {
        (void)fprintf(file, " N='%u' symmetry='%u' periodicInput='%s'", job->pattern_size,
                      count_bits(job->symmetry), truth(job->sample_wrap & WFC_WRAP_X));
    } else if (job->subset != NULL) {
        (void)fprintf(file, " subset='%s'", job->subset);
    }
    (void)fputs("/>\n", file);
}

static void write_batch(const char *original, bool is_tenfold) {
    memory_stream bytes = stream_from_file(original);
    wfc_batch *batch;
    MUST(wfc_batch_read(stream_read, &bytes, original, NULL, &batch, &error));
    FILE *file = fopen("samples.xml", "w");
    must(file != NULL, "samples.xml");
    (void)fputs("<samples>\n", file);
    for (uint32_t i = 0; i < wfc_batch_job_count(batch); i++) {
        wfc_job job = {.struct_size = sizeof job};
        MUST(wfc_batch_job(batch, i, &job, &error));
        write_job(file, &job, is_tenfold);
    }
    (void)fputs("</samples>\n", file);
    must(fclose(file) == 0, "samples.xml");
    wfc_batch_destroy(batch);
    stream_free(&bytes);
}

// Every job of the corpus's batch file, one of which is impossible.
static double time_batch(uint32_t percent, uint32_t variant) {
    (void)variant;
    const char *found = bench_corpus_path("reference");
    char *corpus = found != NULL ? realpath(found, NULL) : NULL;
    if (corpus == NULL) {
        return INFINITY;
    }
    scratch folder = enter_scratch();
    must(symlink(corpus, "corpus") == 0 && symlink("corpus/samples", "samples") == 0 &&
             symlink("corpus/tilesets", "tilesets") == 0,
         corpus);
    write_batch("corpus/samples.xml", percent > 100);
    double seconds = run_command("batch samples.xml -o out --threads 1 --quiet", 0, UNSATISFIABLE);
    leave_scratch(&folder);
    free(corpus);
    return seconds;
}

const feature COMMAND_FEATURES[] = {
    {"wfc-room", time_job, OVERLAP, 16 * 16, "cells", time_plain},
    {"wfc-overlap", time_job, OVERLAP, 256 * 256, "cells", time_plain},
    {"wfc-adjacent", time_job, ADJACENT, 128 * 128, "cells", NULL},
    {"wfc-tiled", time_job, TILED, 128 * 128, "cells", NULL},
    {"wfc-wang", time_job, WANG, 128 * 128, "cells", NULL},
    {"wfc-voxels", time_job, VOXELS, 24 * 24, "columns", NULL},
    {"wfc-level", time_job, LEVEL, 64 * 64, "cells", time_plain},
    {"wfc-world", time_job, WORLD, 128 * 128, "cells", time_plain},
    {"wfc-gif", time_job, RECORD, 64 * 64, "cells", time_plain},
    {"wfc-run", time_job, SAVED, 64 * 64, "cells", time_plain},
    {"wfc-check", time_job, CHECK, 256 * 256, "cells", time_plain},
    {"wfc-count", time_job, SEEDS, 20, "outputs", NULL},
    {"wfc-batch", time_batch, 0, 100, "percent", NULL},
    {0},
};
