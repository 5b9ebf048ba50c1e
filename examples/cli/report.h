// Exit statuses, and the messages that go with them.
#ifndef WFC_CLI_REPORT_H
#define WFC_CLI_REPORT_H

#include <wfc/base.h>

#include <stdio.h>

#if defined(__GNUC__)
#define PRINTF_LIKE(text, first) __attribute__((format(printf, text, first)))
#else
#define PRINTF_LIKE(text, first)
#endif

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

// A function that returns anything but DONE has told the user why.
typedef int result;

enum {
    DONE = 0,
    FAILED = 1, // Bad or unreadable input, a limit passed, or a failed write.
    MISUSED = 2,
    UNSATISFIABLE = 3,
    GAVE_UP = 4
};

// Where a thread prints: standard output and standard error, unless its job's turn is yet to come.
typedef struct console {
    FILE *output, *messages;
    const char *topic;
} console;

console get_console(void);
void set_console(console chosen);

// Writes one line of messages, after the program's name.
void complain(const char *format, ...) PRINTF_LIKE(1, 2);

// Sets what this thread's complaints are about, such as a job of a batch, or NULL. Not copied.
// Returns what they were about before.
const char *set_topic(const char *text);

// Writes a line of advice under a complaint.
void advise(const char *format, ...) PRINTF_LIKE(1, 2);

// Writes a line that tells of a success.
void announce(const char *format, ...) PRINTF_LIKE(1, 2);

// Fails if anything that this thread has printed on its standard output was lost.
result flush_output(void);

// `return FAIL(...)` ends a call. A macro, so that static analysis sees which result comes back.
#define FAIL(status, ...) (complain(__VA_ARGS__), (status))

// Returns from the calling function if `call` fails. It serves for a wfc_status too.
#define TRY(call)                                                                                  \
    do {                                                                                           \
        result tried = (call);                                                                     \
        if (tried != DONE) {                                                                       \
            return tried;                                                                          \
        }                                                                                          \
    } while (0)

// Passes on what a library call said.
static inline result checked(wfc_status status, const wfc_error *error) {
    return status == WFC_OK ? DONE : FAIL(FAILED, "%s", error->message);
}

// The same for a call whose arguments all came from options.
static inline result checked_usage(wfc_status status, const wfc_error *error) {
    return status == WFC_BAD_ARGUMENT ? FAIL(MISUSED, "%s", error->message)
                                      : checked(status, error);
}

static inline result worse(result a, result b) {
    return a > b ? a : b;
}

_Noreturn void run_out_of_memory(void);

// These end the program if memory has run out. The caller frees what they return.
void *resize(void *block, size_t count, size_t size);
void *allocate(size_t count, size_t size);
char *format_text(const char *format, ...) PRINTF_LIKE(1, 2);

// Lengthens a text from format_text(), or begins one if `*text` is NULL.
void append_text(char **text, const char *format, ...) PRINTF_LIKE(2, 3);

#endif
