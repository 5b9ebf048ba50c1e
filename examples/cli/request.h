// What the user asked for, on the command line or in one job of a batch file.
#ifndef WFC_CLI_REQUEST_H
#define WFC_CLI_REQUEST_H

#include <stdbool.h>
#include <stdint.h>

// One bit each, so that an option can say which commands take it.
typedef enum command_id {
    OVERLAP = 1 << 0,
    ADJACENT = 1 << 1,
    TILED = 1 << 2,
    RUN = 1 << 3,
    BATCH = 1 << 4,
    INSPECT = 1 << 5,
    CHECK = 1 << 6
} command_id;

// The options that can repeat. From WISH_WEIGHT on, the solver counts each as a constraint.
typedef enum wish_kind {
    WISH_OPEN,
    WISH_VOID,
    WISH_PIN,
    WISH_BORDER,
    WISH_WEIGHT,
    WISH_BIAS,
    WISH_CONNECT,
    WISH_PATH,
    WISH_AMOUNT,
    WISH_APART,
    WISH_MAX_RUN,
    WISH_MIRROR
} wish_kind;

// One use of such an option. Its text has a meaning only once there is a model.
typedef struct wish {
    wish_kind kind;
    const char *text;
    const char *form; // What the help calls the text.
    char *typed;      // The option and its text, for messages.
} wish;

// But for `count`, zero means the default, as in the library's options.
typedef struct request { // NOLINT(*Padding): there is one, and its fields are grouped by meaning.
    command_id command;  // For inspect and check, the one that names the model.
    bool is_examining;   // It is one of those two.
    bool is_job;         // Of a batch, whose settings are attributes.
    const char **inputs;
    uint32_t input_count;

    // The model.
    uint32_t pattern_size;
    uint32_t symmetry;
    uint32_t wrap_input;
    uint32_t lattice;
    uint32_t tile_size[3];
    double *sample_weights;
    uint32_t sample_weight_count;
    const char *subset;

    // The runs.
    uint32_t size[3];
    uint32_t wrap;
    uint32_t heuristic;
    bool ground;
    bool has_seed;
    uint64_t seed;
    uint32_t count;
    double time_limit;
    uint32_t simd;
    uint32_t threads;
    bool has_world;
    int64_t world[2];
    bool has_decision_limit; // The run stops there, and is saved as it stands.
    uint64_t decision_limit;

    // What the outputs must be like.
    const char *start; // Or the map to check.
    wish *wishes;
    uint32_t wish_count;
    bool no_loops;
    uint32_t bias_size[3];
    uint32_t matching;

    // The results.
    const char *output;
    const char *format;
    uint32_t scale;
    const char *save_model;
    const char *gif;
    bool stats;
    bool quiet;

    bool help;
    bool version;
} request;

static inline bool has_wish(const request *asked, wish_kind kind) {
    for (uint32_t i = 0; i < asked->wish_count; i++) {
        if (asked->wishes[i].kind == kind) {
            return true;
        }
    }
    return false;
}

#endif
