// Gathers a file's bytes into large pieces for a write callback. After the callback fails, further
// bytes are dropped, so a writer need not check each step.
#ifndef WFC_FORMATS_SINK_H
#define WFC_FORMATS_SINK_H

#include "base/heap.h"

#define WRITE_FAILURE "cannot write the file"

enum { SINK_SIZE = 65536 };

typedef struct sink {
    heap memory; // Also the writer's working memory.
    wfc_write_fn write;
    void *user;
    bool has_failed;
    char *bytes;
    size_t size;
} sink;

wfc_status wfci_open_sink(wfc_write_fn write, void *user, const wfc_allocator *allocator,
                          sink **output, wfc_error *error);

// Sends the last bytes unless `status`, the writer's own, is a failure. Returns that of the whole.
wfc_status wfci_close_sink(sink *output, wfc_status status, wfc_error *error);

void wfci_flush(sink *output);
void wfci_put(sink *output, const void *bytes, size_t size);
void wfci_put_text(sink *output, const char *text);

// Where up to SINK_SIZE bytes can be made in place. Add those that count to `output->size`.
static inline char *sink_room(sink *output, size_t size) {
    if (output->size + size > SINK_SIZE) {
        wfci_flush(output);
    }
    return output->bytes + output->size;
}

static inline void put_byte(sink *output, char byte) {
    *sink_room(output, 1) = byte;
    output->size++;
}

// Spells a number in at most 10 bytes, with no zero byte after them. Returns how many.
static inline size_t spell_number(uint32_t number, char *text) {
    size_t length = 1;
    for (uint32_t rest = number; rest >= 10; rest /= 10) {
        length++;
    }
    for (size_t i = length; i > 0; i--, number /= 10) {
        text[i - 1] = (char)('0' + number % 10);
    }
    return length;
}

static inline void put_number(sink *output, uint32_t number) {
    char *room = sink_room(output, 10);
    output->size += spell_number(number, room);
}

#endif
