// A scenario is a plain sequence of public calls. A trial plays it with one fault, makes the call
// that failed again, and must then observe exactly what an undisturbed play does.
#ifndef WFC_TESTS_FAULTS_TRIAL_H
#define WFC_TESTS_FAULTS_TRIAL_H

#include "base/compiler.h"
#include "support/support.h"

#include <wfc/formats.h>

typedef enum fault {
    NO_FAULT,
    ALLOCATION, // From the caller's allocator.
    MALLOC,     // From the C library, as a codec or a call without an allocator makes it.
    THREAD,     // A thread, a mutex or a condition.
    CALLBACK,
    ARGUMENT,
    LIMIT,
    FAULT_KINDS
} fault;

typedef struct scenario {
    const char *name;
    void (*play)(void);
    // A Tiled image that could not be read fails only the later calls that draw it.
    bool may_fail_later;
} scenario;

#define SCENARIO(function)                                                                         \
    { #function, function, false }

// Each of these lists ends with an empty scenario.
extern const scenario MODEL_SCENARIOS[], SOLVER_SCENARIOS[], WORLD_SCENARIOS[], FILE_SCENARIOS[],
    QUERY_SCENARIOS[];

// Tries the fault at each of its chances in turn, and returns how often it struck.
uint64_t try_each_chance(const scenario *script, fault kind);

// What the plays so far have shown of one function.
typedef struct account {
    char name[64];
    bool returns_status;
    uint64_t chances[FAULT_KINDS];
} account;

// NULL for a function that was never called.
const account *find_account(const char *name);

// For whatever can fail: counts one chance, and tells whether to fail now.
bool strikes(fault kind);

// Whether this thread is inside a call, and not in a callback of ours. Returns what it was.
bool set_inside(bool is_inside);

// Makes a call that returns a status. Its error argument is added, and the others are evaluated
// anew for each attempt. The _FINAL form is for an object that one failure ends for good.
#define CALL(function, ...) ATTEMPT(function, false, __VA_ARGS__)
#define CALL_FINAL(function, ...) ATTEMPT(function, true, __VA_ARGS__)
#define ATTEMPT(function, is_final, ...)                                                           \
    do {                                                                                           \
        begin_attempt(#function, is_final);                                                        \
    } while (!end_attempt(function(__VA_ARGS__, error_of_attempt())))

// Arguments of CALL(). Each bad value is tried by itself, and must be refused.
#define OR_BAD(good, bad) (strikes(ARGUMENT) ? (bad) : (good))
#define NEEDED(pointer) OR_BAD(pointer, NULL)
#define OPTIONS(type, ...)                                                                         \
    (&(type){.struct_size = OR_BAD(OR_BAD(OR_BAD((uint32_t)sizeof(type), 0), 6), UINT32_MAX),      \
             __VA_ARGS__})
#define ALLOCATOR trial_allocator()
#define READING(stream) NEEDED(failing_read), rewound(stream)
#define WRITING(stream) NEEDED(failing_write), emptied(stream)

// An object that the call makes. It must be NULL after a failure. The trial destroys it in the end,
// and observes the content of a grid or a model.
#define MADE(object) (expect_object(&(object), TYPE_OF(object)) ? &(object) : NULL)

// Makes a call that returns no status, and asserts what is said of it: ASK(wfc_x(NULL) == 0).
#define ASK(claim) cr_expect((mention(#claim), (claim)), "%s", #claim)
#define DO(call) (mention(#call), (call))

void observe(const void *bytes, size_t size);
void observe_text(const char *text);
#define OBSERVE(variable) observe(&(variable), sizeof(variable))

// An empty stream that the trial frees. Its content is observed in the end.
memory_stream *new_stream(void);

// The rest serves the macros.
// clang-format off
#define OBJECT_TYPES(X) \
    X(grid) X(space) X(rules) X(model) X(solver) X(world) X(request) X(thread_pool) \
    X(legend) X(batch) X(gif)
// clang-format on
#define TYPE_NUMBER(type) TYPE_##type,
#define TYPE_CHOICE(type) , wfc_##type * : TYPE_##type
#define TYPE_OF(object) _Generic(object OBJECT_TYPES(TYPE_CHOICE))
typedef enum object_type { OBJECT_TYPES(TYPE_NUMBER) } object_type;

void begin_attempt(const char *function, bool is_final);
wfc_error *error_of_attempt(void);
bool end_attempt(wfc_status status);
bool expect_object(void *pointer_address, object_type type);
void mention(const char *call);
const wfc_allocator *trial_allocator(void);
memory_stream *rewound(memory_stream *stream);
memory_stream *emptied(memory_stream *stream);
int64_t failing_read(void *stream, void *bytes, size_t size);
int32_t failing_write(void *stream, const void *bytes, size_t size);

#endif
