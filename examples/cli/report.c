#include "report.h"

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

PRINTF_LIKE(1, 0) static void finish_line(const char *format, va_list arguments) {
    vfprintf(get_console().messages, format, arguments);
    fputc('\n', get_console().messages);
}

void complain(const char *format, ...) {
    const char *topic = current.topic;
    fprintf(get_console().messages, "wfc: %s%s", topic != NULL ? topic : "",
            topic != NULL ? ": " : "");
    va_list arguments;
    va_start(arguments, format);
    finish_line(format, arguments);
    va_end(arguments);
}

void advise(const char *format, ...) {
    fputs("     ", get_console().messages);
    va_list arguments;
    va_start(arguments, format);
    finish_line(format, arguments);
    va_end(arguments);
}

void announce(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    finish_line(format, arguments);
    va_end(arguments);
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
