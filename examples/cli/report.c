#include "report.h"

#include "escape.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static _Thread_local console current;

console get_console(void) {
    return current.output != NULL ? current : (console){stdout, stderr, current.topic};
}

void set_console(console chosen) {
    current = chosen;
}

const char *set_topic(const char *text) {
    const char *before = current.topic;
    current.topic = text;
    return before;
}

PRINTF_LIKE(2, 0) static void append_list(char **text, const char *format, va_list arguments) {
    va_list copy;
    va_copy(copy, arguments);
    size_t size = (size_t)vsnprintf(NULL, 0, format, copy) + 1;
    va_end(copy);
    size_t length = *text != NULL ? strlen(*text) : 0;
    *text = resize(*text, length + size, 1);
    vsnprintf(*text + length, size, format, arguments);
}

// A message may quote a name from any file. One call writes it, so other processes cannot split it.
PRINTF_LIKE(2, 0) static void put_line(char *line, const char *format, va_list arguments) {
    append_list(&line, format, arguments);
    char *escaped = escape_text(line);
    fprintf(get_console().messages, "%s\n", escaped);
    free(escaped);
    free(line);
}

void complain(const char *format, ...) {
    const char *topic = current.topic;
    va_list arguments;
    va_start(arguments, format);
    put_line(topic != NULL ? format_text("wfc: %s: ", topic) : format_text("wfc: "), format,
             arguments);
    va_end(arguments);
}

void advise(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    put_line(format_text("     "), format, arguments);
    va_end(arguments);
}

void announce(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    put_line(NULL, format, arguments);
    va_end(arguments);
}

result flush_output(void) {
    FILE *output = get_console().output;
    if (fflush(output) == 0 && !ferror(output)) {
        return DONE;
    }
    clearerr(output); // So that it is told once.
    return FAIL(FAILED, "cannot write standard output: %s", strerror(errno));
}

_Noreturn void run_out_of_memory(void) {
    fputs("wfc: out of memory\n", stderr);
    exit(FAILED);
}

void *resize(void *block, size_t count, size_t size) {
    void *resized = count <= SIZE_MAX / size ? realloc(block, count * size) : NULL;
    if (resized == NULL) {
        run_out_of_memory();
    }
    return resized;
}

void *allocate(size_t count, size_t size) {
    void *block = calloc(count > 0 ? count : 1, size);
    if (block == NULL) {
        run_out_of_memory();
    }
    return block;
}

char *format_text(const char *format, ...) {
    char *text = NULL;
    va_list arguments;
    va_start(arguments, format);
    append_list(&text, format, arguments);
    va_end(arguments);
    return text;
}

void append_text(char **text, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    append_list(text, format, arguments);
    va_end(arguments);
}
