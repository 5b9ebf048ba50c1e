// What reading and writing PNG share: libpng's memory comes from a heap, and its errors are kept.
#ifndef WFC_FORMATS_PNG_SESSION_H
#define WFC_FORMATS_PNG_SESSION_H

#include "base/heap.h"

#include <png.h>

typedef struct png_session {
    heap *memory;
    wfc_status status; // The first failure, which explains the ones that follow from it.
    wfc_error *error;
} png_session;

static inline png_voidp allocate_for_png(png_structp png, png_alloc_size_t size) {
    png_session *session = png_get_mem_ptr(png);
    void *block = wfci_allocate(session->memory, size, 1);
    if (block == NULL && session->status == WFC_OK) {
        session->status = out_of_memory(session->memory, session->error);
    }
    return block;
}

static inline void release_for_png(png_structp png, png_voidp block) {
    wfci_release(((png_session *)png_get_mem_ptr(png))->memory, block);
}

static inline void stop_png(png_structp png, wfc_status status, const char *what,
                            const char *cause) {
    png_session *session = png_get_error_ptr(png);
    if (session->status == WFC_OK) {
        session->status = FAIL(session->error, status, "%s%s", what, cause);
    }
    png_longjmp(png, 1);
}

static inline void on_png_error(png_structp png, png_const_charp cause) {
    stop_png(png, WFC_BAD_DATA, "bad PNG: ", cause);
}

static inline void on_png_warning(png_structp png, png_const_charp cause) {
    (void)png;
    (void)cause;
}

// Writes the rest of a file whose header is written. Its memory is freed with the session's heap.
struct scanlines;
void wfci_write_png_pixels(png_structp png, struct scanlines *lines);

// The failure to return when libpng could not start.
static inline wfc_status png_start_failure(const png_session *session) {
    return session->status != WFC_OK ? session->status
                                     : FAIL(session->error, WFC_BAD_ARGUMENT,
                                            "libpng is not version %s", PNG_LIBPNG_VER_STRING);
}

#endif
