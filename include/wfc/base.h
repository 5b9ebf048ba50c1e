/**
 * @file
 * What every object shares: statuses, errors, allocators and byte streams.
 *
 * A call that can fail returns a ::wfc_status and, if its `error` argument is not `NULL`, says why
 * there. A failed call sets the object that it would have made to `NULL`.
 *
 * A call that returns no status takes a `NULL` object as one that has nothing in it: it does
 * nothing, or answers as for a state, cell or value that does not exist. It writes nothing to a
 * `NULL` array.
 *
 * Options are structs that begin with `struct_size`: set it to the `sizeof` of the struct. A field
 * that is zero has its default, and a `NULL` options pointer means every default.
 */
#ifndef WFC_BASE_H
#define WFC_BASE_H

#include <stddef.h>
#include <stdint.h>

/** The version of these headers. wfc_version_string() tells that of the library. @since 0.1 */
#define WFC_VERSION_MAJOR 0
/** See ::WFC_VERSION_MAJOR. @since 0.1 */
#define WFC_VERSION_MINOR 1
/** See ::WFC_VERSION_MAJOR. @since 0.1 */
#define WFC_VERSION_PATCH 0

/** Marks a function that the libraries export. @since 0.1 */
#if defined(__GNUC__) && !defined(_WIN32)
#define WFC_API __attribute__((visibility("default")))
#else
#define WFC_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

/** Whether a call worked: one of ::wfc_status_code. @since 0.1 */
typedef int32_t wfc_status;

/** The values of ::wfc_status. @since 0.1 */
enum wfc_status_code {
    WFC_OK = 0,            /**< The call did what was asked. */
    WFC_BAD_ARGUMENT = 1,  /**< An argument or option is wrong, or does not suit the others. */
    WFC_BAD_DATA = 2,      /**< A file is malformed, damaged or of a newer version. */
    WFC_OVER_LIMIT = 3,    /**< The input is past a documented limit. */
    WFC_OUT_OF_MEMORY = 4, /**< The allocator failed, or its limit was reached. */
    WFC_IO_FAILED = 5,     /**< A callback reported a failure, or a file would not open. */
    WFC_NOT_SOLVED = 6     /**< There is no solution to give, or none was found. */
};

/** Why a call failed. The caller owns it, and a call that works leaves it alone. @since 0.1 */
typedef struct wfc_error {
    wfc_status status; /**< What the call returned. */
    char message[508]; /**< The cause, as one line of UTF-8. */
} wfc_error;

/**
 * Where an object gets its memory. The object copies this struct, and hands it on to the grids that
 * it makes. So `user` must outlive all of these, also a model or space that a solver keeps alive.
 * The callbacks run on whichever threads use or last let go of the object.
 * @since 0.1
 */
typedef struct wfc_allocator {
    uint32_t struct_size; /**< `sizeof(wfc_allocator)`. */
    /** Returns `size` bytes of any alignment, or `NULL`. Default: `malloc`. */
    void *(*allocate)(void *user, size_t size);
    /** Takes back a block of `size` bytes. Set both callbacks or neither. Default: `free`. */
    void (*release)(void *user, void *block, size_t size);
    void *user;     /**< Passed to both callbacks. */
    uint64_t limit; /**< The most bytes that one object may hold at a time. Default: no limit. */
} wfc_allocator;

/**
 * Supplies the next bytes of a stream.
 * @param user The pointer that was given with the callback.
 * @param bytes Where to put them.
 * @param size The most that fit.
 * @return How many were supplied, 0 at the end of the stream, or a negative number on failure.
 * @since 0.1
 */
typedef int64_t (*wfc_read_fn)(void *user, void *bytes, size_t size);

/**
 * Takes the next bytes of a stream.
 * @param user The pointer that was given with the callback.
 * @param bytes The bytes, all of which must be taken.
 * @param size How many there are.
 * @return 0, or any other number on failure.
 * @since 0.1
 */
typedef int32_t (*wfc_write_fn)(void *user, const void *bytes, size_t size);

/**
 * Tells which library is running.
 * @return Its version, such as "0.1.0".
 * @since 0.1
 */
WFC_API const char *wfc_version_string(void);

#ifdef __cplusplus
}
#endif

#endif
