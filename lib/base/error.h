// Failures as the caller sees them, and the checks that every public call shares.
#ifndef WFC_BASE_ERROR_H
#define WFC_BASE_ERROR_H

#include "base/compiler.h"

#include <stdarg.h>
#include <wfc/base.h>

// As vsnprintf, but a text that is too long is cut between characters.
void wfci_format(char *text, size_t size, const char *format, va_list arguments) PRINTF_LIKE(3, 0);

// Fills `error`, which may be NULL.
void wfci_describe(wfc_error *error, wfc_status status, const char *format, ...) PRINTF_LIKE(3, 4);

// `return FAIL(...)` ends a call. A macro, so that static analysis sees which status comes back.
#define FAIL(error, status, ...) (wfci_describe(error, status, __VA_ARGS__), (wfc_status)(status))

// Returns from the calling function if `call` fails.
#define TRY(call)                                                                                  \
    do {                                                                                           \
        wfc_status tried = (call);                                                                 \
        if (tried != WFC_OK) {                                                                     \
            return tried;                                                                          \
        }                                                                                          \
    } while (0)

// Returns from the calling function, naming the argument, if it is NULL.
#define REQUIRE(argument, error)                                                                   \
    do {                                                                                           \
        if ((argument) == NULL) {                                                                  \
            return FAIL(error, WFC_BAD_ARGUMENT, "%s: %s is NULL", __func__, #argument);           \
        }                                                                                          \
    } while (0)

// Copies a struct that begins with struct_size into this version's layout of `size` bytes. Fields
// that an older caller lacks become zero; a newer caller's extra fields must be zero.
wfc_status wfci_read_options(const void *given, void *options, size_t size, const char *type_name,
                             wfc_error *error);

#endif
