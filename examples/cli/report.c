#include "report.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

static _Thread_local const char *topic;

void set_topic(const char *text) {
    topic = text;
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

char *format_text(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    size_t size = (size_t)vsnprintf(NULL, 0, format, arguments) + 1;
    va_end(arguments);

    char *text = allocate(size, 1);
    va_start(arguments, format);
    vsnprintf(text, size, format, arguments);
    va_end(arguments);
    return text;
}
