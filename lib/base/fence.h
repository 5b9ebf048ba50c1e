// AddressSanitizer knows only the allocator's whole blocks. It is told of the padding and the spare
// room in them, or it would miss an overrun of a few bytes. In other builds these do nothing.
#ifndef WFC_BASE_FENCE_H
#define WFC_BASE_FENCE_H

#include <stddef.h>

#if defined(__SANITIZE_ADDRESS__)
#define HAS_FENCES
#elif defined(__has_feature)
#if __has_feature(address_sanitizer)
#define HAS_FENCES
#endif
#endif

#ifdef HAS_FENCES

#include <sanitizer/asan_interface.h>

#define fence __asan_poison_memory_region
#define unfence __asan_unpoison_memory_region

// As unfence(), for bytes whose fenced part is at their end. It takes time for that part alone.
static inline void unfence_end(const void *bytes, size_t size) {
    const char *end = (const char *)bytes + size;
    const char *first = end;
    while (first != bytes && __asan_address_is_poisoned(first - 1)) {
        first--;
    }
    unfence(first, (size_t)(end - first));
}

#else

#define fence(bytes, size) ((void)0)
#define unfence(bytes, size) ((void)0)
#define unfence_end(bytes, size) ((void)0)

#endif

#endif
