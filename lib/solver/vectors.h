// Operations on a whole domain, in the widest vectors that the target has and the domain fills.
// Compilers do not find these by themselves. With a constant word count each is a few instructions.
#ifndef WFC_SOLVER_VECTORS_H
#define WFC_SOLVER_VECTORS_H

#include "base/compiler.h"

#include <stdbool.h>
#include <stdint.h>

#if defined(__x86_64__) || (defined(_M_X64) && !defined(_M_ARM64EC))
#define HAS_X86_VECTORS
#include <immintrin.h>
#endif

#if defined(HAS_X86_VECTORS) && defined(__AVX512F__)
#define WIDEST_VECTOR 8
#elif defined(HAS_X86_VECTORS) && defined(__AVX2__)
#define WIDEST_VECTOR 4
#elif defined(HAS_X86_VECTORS) || defined(__GNUC__)
#define WIDEST_VECTOR 2
#else
#define WIDEST_VECTOR 1
#endif

// Defines the operations for vectors of `n` words. `IS_ANY` tells whether `removed` has a bit.
#define DEFINE_VECTOR(n, TYPE, OR, AND, XOR, IS_ANY)                                               \
    typedef TYPE vector##n;                                                                        \
    static ALWAYS_INLINE void clear##n(uint64_t *target, uint32_t words) {                         \
        for (uint32_t i = 0; i < words / (n); i++) {                                               \
            ((vector##n *)target)[i] = (vector##n){0};                                             \
        }                                                                                          \
    }                                                                                              \
    static ALWAYS_INLINE void unite##n(uint64_t *target, const uint64_t *more, uint32_t words) {   \
        for (uint32_t i = 0; i < words / (n); i++) {                                               \
            ((vector##n *)target)[i] = OR(((vector##n *)target)[i], ((const vector##n *)more)[i]); \
        }                                                                                          \
    }                                                                                              \
    static ALWAYS_INLINE bool restrict##n(uint64_t *target, const uint64_t *allowed,               \
                                          uint64_t *before, uint32_t words) {                      \
        vector##n removed = {0};                                                                   \
        for (uint32_t i = 0; i < words / (n); i++) {                                               \
            vector##n had = ((vector##n *)target)[i];                                              \
            vector##n kept = AND(had, ((const vector##n *)allowed)[i]);                            \
            ((vector##n *)before)[i] = had;                                                        \
            ((vector##n *)target)[i] = kept;                                                       \
            removed = OR(removed, XOR(had, kept));                                                 \
        }                                                                                          \
        return IS_ANY;                                                                             \
    }
#define PLAIN_OR(a, b) ((a) | (b))
#define PLAIN_AND(a, b) ((a) & (b))
#define PLAIN_XOR(a, b) ((a) ^ (b))

DEFINE_VECTOR(1, uint64_t, PLAIN_OR, PLAIN_AND, PLAIN_XOR, removed != 0)
// MSVC has no operators for vectors, so x86 goes by its intrinsics.
#if WIDEST_VECTOR >= 4
DEFINE_VECTOR(2, __m128i, _mm_or_si128, _mm_and_si128, _mm_xor_si128,
              !_mm_testz_si128(removed, removed))
DEFINE_VECTOR(4, __m256i, _mm256_or_si256, _mm256_and_si256, _mm256_xor_si256,
              !_mm256_testz_si256(removed, removed))
#elif defined(HAS_X86_VECTORS)
DEFINE_VECTOR(2, __m128i, _mm_or_si128, _mm_and_si128, _mm_xor_si128,
              _mm_movemask_epi8(_mm_cmpeq_epi8(removed, _mm_setzero_si128())) != 0xFFFF)
#elif WIDEST_VECTOR == 2
DEFINE_VECTOR(2, uint64_t __attribute__((vector_size(16), may_alias)), PLAIN_OR, PLAIN_AND,
              PLAIN_XOR, (removed[0] | removed[1]) != 0)
#endif
#if WIDEST_VECTOR == 8
DEFINE_VECTOR(8, __m512i, _mm512_or_si512, _mm512_and_si512, _mm512_xor_si512,
              _mm512_test_epi64_mask(removed, removed) != 0)
#endif

// Calls the version of an operation that suits a word count of 1, 2, 4 or a multiple of 8.
#define UP_TO_1(operation, words, ...) operation##1(__VA_ARGS__, words)
#define UP_TO_2(operation, words, ...)                                                             \
    ((words) >= 2 ? operation##2(__VA_ARGS__, words) : UP_TO_1(operation, words, __VA_ARGS__))
#define UP_TO_4(operation, words, ...)                                                             \
    ((words) >= 4 ? operation##4(__VA_ARGS__, words) : UP_TO_2(operation, words, __VA_ARGS__))
#define UP_TO_8(operation, words, ...)                                                             \
    ((words) >= 8 ? operation##8(__VA_ARGS__, words) : UP_TO_4(operation, words, __VA_ARGS__))
#define JOIN(left, right) left##right
#define UP_TO(n) JOIN(UP_TO_, n)
#define VECTORISED UP_TO(WIDEST_VECTOR)

static ALWAYS_INLINE void domain_clear(uint64_t *domain, uint32_t words) {
    VECTORISED(clear, words, domain);
}

static ALWAYS_INLINE void domain_unite(uint64_t *domain, const uint64_t *more, uint32_t words) {
    VECTORISED(unite, words, domain, more);
}

// Keeps the states that are allowed, and copies what was there to `before`. True if any went.
static ALWAYS_INLINE bool domain_restrict(uint64_t *domain, const uint64_t *allowed,
                                          uint64_t *before, uint32_t words) {
    return VECTORISED(restrict, words, domain, allowed, before);
}

// For up to 8 words: bit i is set if byte i of the domain is not zero.
static ALWAYS_INLINE uint64_t nonzero_bytes(const uint64_t *domain, uint32_t words) {
    uint64_t found = 0;
#if WIDEST_VECTOR >= 4
    if (words == 2) {
        __m128i bytes = _mm_load_si128((const __m128i *)domain);
        return (uint16_t)~_mm_movemask_epi8(_mm_cmpeq_epi8(bytes, _mm_setzero_si128()));
    }
    if (words >= 4) {
        for (uint32_t i = 0; i < words; i += 4) {
            __m256i bytes = _mm256_load_si256((const __m256i *)(domain + i));
            int zero = _mm256_movemask_epi8(_mm256_cmpeq_epi8(bytes, _mm256_setzero_si256()));
            found |= (uint64_t)(uint32_t)~zero << 8 * i;
        }
        return found;
    }
#endif
    const uint64_t low_bits = 0x7F7F7F7F7F7F7F7FU;
    for (uint32_t i = 0; i < words; i++) {
        uint64_t top_bits = (((domain[i] & low_bits) + low_bits) | domain[i]) & ~low_bits;
        found |= top_bits * 0x0002040810204081U >> 56 << 8 * i;
    }
    return found;
}

// Byte i holds states 8 * i to 8 * i + 7, whatever the byte order.
static ALWAYS_INLINE uint8_t domain_byte(const uint64_t *domain, uint32_t index) {
#if defined(__BYTE_ORDER__) && __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__
    index ^= 7;
#endif
    return ((const uint8_t *)domain)[index];
}

#endif
