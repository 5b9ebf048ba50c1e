#include "formats/sink.h"

#include <string.h>

wfc_status wfci_open_sink(wfc_write_fn write, void *user, const wfc_allocator *allocator,
                          sink **output, wfc_error *error) {
    void *object;
    TRY(wfci_heap_open_object(sizeof(sink), allocator, &object, error));
    sink *made = object;
    made->write = write;
    made->user = user;
    made->bytes = wfci_allocate(&made->memory, SINK_SIZE, 1);
    if (made->bytes == NULL) {
        wfc_status status = out_of_memory(&made->memory, error);
        wfci_heap_close(&made->memory);
        return status;
    }
    *output = made;
    return WFC_OK;
}

wfc_status wfci_close_sink(sink *output, wfc_status status, wfc_error *error) {
    if (status == WFC_OK) {
        wfci_flush(output);
        status = output->has_failed ? FAIL(error, WFC_IO_FAILED, WRITE_FAILURE) : WFC_OK;
    }
    wfci_heap_close(&output->memory);
    return status;
}

void wfci_flush(sink *output) {
    if (!output->has_failed && output->size > 0) {
        output->has_failed = output->write(output->user, output->bytes, output->size) != 0;
    }
    output->size = 0;
}

void wfci_put(sink *output, const void *bytes, size_t size) {
    for (const char *rest = bytes; size > 0;) {
        char *room = sink_room(output, 1);
        size_t piece = MIN(size, SINK_SIZE - output->size);
        memcpy(room, rest, piece);
        output->size += piece;
        rest += piece;
        size -= piece;
    }
}

void wfci_put_text(sink *output, const char *text) {
    wfci_put(output, text, strlen(text));
}
