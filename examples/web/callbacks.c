// A JavaScript function has no address. For each type of callback, this imports one function from
// the host and exports its address.
#include <wfc/wfc.h>

#if defined(__wasm__)
#define FROM_HOST(type) __attribute__((import_module("host"), import_name(#type)))
#define TO_HOST(name) __attribute__((export_name(#name)))
#else
#define FROM_HOST(type)
#define TO_HOST(name)
#endif

#define CALLBACK(type)                                                                             \
    FROM_HOST(type) __typeof__(*(type)0) host_##type;                                              \
    TO_HOST(address_of_##type) type address_of_##type(void) {                                      \
        return host_##type;                                                                        \
    }

CALLBACK(wfc_read_fn)
CALLBACK(wfc_write_fn)
CALLBACK(wfc_transform_fn)
CALLBACK(wfc_constraint_fn)
CALLBACK(wfc_weigh_fn)
