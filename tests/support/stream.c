#include "support/stream.h"

#include <criterion/criterion.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void append(memory_stream *stream, const void *bytes, size_t size) {
    if (stream->bytes == NULL || stream->size + size >= stream->capacity) {
        stream->capacity = (stream->size + size) * 2 + 1;
        char *grown = realloc(stream->bytes, stream->capacity);
        if (grown == NULL) {
            abort();
        }
        stream->bytes = grown;
    }
    if (size != 0) {
        memcpy(stream->bytes + stream->size, bytes, size);
    }
    stream->size += size;
    stream->bytes[stream->size] = '\0';
}

memory_stream stream_from_bytes(const void *bytes, size_t size) {
    memory_stream stream = {0};
    append(&stream, bytes, size);
    return stream;
}

memory_stream stream_from_text(const char *text) {
    return stream_from_bytes(text, strlen(text));
}

memory_stream stream_from_file(const char *path) {
    FILE *file = fopen(path, "rb");
    cr_assert_not_null(file, "cannot open %s", path);
    memory_stream stream = {0};
    char block[4096];
    do {
        append(&stream, block, fread(block, 1, sizeof block, file));
    } while (!feof(file) && !ferror(file));
    cr_assert(!ferror(file) && fclose(file) == 0, "cannot read %s", path);
    return stream;
}

void stream_free(memory_stream *stream) {
    free(stream->bytes);
    *stream = (memory_stream){0};
}

int64_t stream_read(void *user, void *bytes, size_t size) {
    memory_stream *stream = user;
    if (++stream->calls == stream->fail_at) {
        return -1;
    }
    size_t count = stream->size - stream->position;
    count = count < size ? count : size;
    count = stream->chunk != 0 && stream->chunk < count ? stream->chunk : count;
    if (count != 0) {
        memcpy(bytes, stream->bytes + stream->position, count);
    }
    stream->position += count;
    return (int64_t)count;
}

int32_t stream_write(void *user, const void *bytes, size_t size) {
    memory_stream *stream = user;
    if (++stream->calls == stream->fail_at) {
        return -1;
    }
    append(stream, bytes, size);
    return 0;
}
