// Bytes in memory behind the library's read and write callbacks. A zeroed stream is empty.
#ifndef WFC_TESTS_SUPPORT_STREAM_H
#define WFC_TESTS_SUPPORT_STREAM_H

#include <wfc/base.h>

typedef struct memory_stream {
    char *bytes; // Followed by a NUL, so text can be compared as a string.
    size_t size, capacity;
    size_t position; // Of the next read. Writes append.
    size_t chunk;    // The most that one read supplies, or 0 for no limit.
    uint64_t calls;
    uint64_t fail_at; // The call to fail, counted from 1, or 0 for none.
} memory_stream;

memory_stream stream_from_bytes(const void *bytes, size_t size);
memory_stream stream_from_text(const char *text);
memory_stream stream_from_file(const char *path);
void stream_free(memory_stream *stream);

// A wfc_read_fn and a wfc_write_fn, whose user pointer is the stream.
int64_t stream_read(void *user, void *bytes, size_t size);
int32_t stream_write(void *user, const void *bytes, size_t size);

#endif
