// What C11 has no words for, in each compiler's own.
#ifndef WFC_BASE_COMPILER_H
#define WFC_BASE_COMPILER_H

#if defined(__GNUC__)
#define ALWAYS_INLINE inline __attribute__((always_inline))
#define PRINTF_LIKE(text, first) __attribute__((format(printf, text, first)))
#else
#define ALWAYS_INLINE __forceinline
#define PRINTF_LIKE(text, first)
#endif

#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))
#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

#endif
