#include "report.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static _Thread_local const char *topic;

const char *set_topic(const char *text) {
    const char *before = topic;
    topic = text;
    return before;
}

PRINTF_LIKE(1, 0) static void finish_line(const char *format, va_list arguments) {
    vfprintf(stderr, format, arguments);
    fputc('\n', stderr);
}

void complain(const char *format, ...) {
    fprintf(stderr, "wfc: %s%s", topic != NULL ? topic : "", topic != NULL ? ": " : "");
    va_list arguments;
    va_start(arguments, format);
    finish_line(format, arguments);
    va_end(arguments);
}

void advise(const char *format, ...) {
    fputs("     ", stderr);
    va_list arguments;
    va_start(arguments, format);
    finish_line(format, arguments);
    va_end(arguments);
}

_Noreturn void run_out_of_memory(void) {
    complain("out of memory");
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

PRINTF_LIKE(2, 0) static void append_list(char **text, const char *format, va_list arguments) {
    va_list copy;
    va_copy(copy, arguments);
    size_t size = (size_t)vsnprintf(NULL, 0, format, copy) + 1;
    va_end(copy);
    size_t length = *text != NULL ? strlen(*text) : 0;
    *text = resize(*text, length + size, 1);
    vsnprintf(*text + length, size, format, arguments);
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
