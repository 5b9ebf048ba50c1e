// Sets of small numbers, as arrays of 64-bit words.
#ifndef WFC_BASE_BITS_H
#define WFC_BASE_BITS_H

#include <stdbool.h>
#include <stdint.h>

#if defined(_MSC_VER) && defined(_WIN64)
#define HAS_MSVC_BIT_SCANS
#include <intrin.h>
#endif

static inline uint32_t words_for(uint32_t bit_count) {
    return (bit_count + 63) / 64;
}

static inline uint32_t count_bits(uint64_t word) {
// On an x86 that may lack the instruction, the built-in is a slow call.
#if defined(__GNUC__) && (defined(__POPCNT__) || !defined(__x86_64__))
    return (uint32_t)__builtin_popcountll(word);
#elif defined(HAS_MSVC_BIT_SCANS) && defined(__AVX2__)
    return (uint32_t)__popcnt64(word);
#else
    word -= word >> 1 & 0x5555555555555555U;
    word = (word & 0x3333333333333333U) + (word >> 2 & 0x3333333333333333U);
    return (uint32_t)(((word + (word >> 4)) & 0x0F0F0F0F0F0F0F0FU) * 0x0101010101010101U >> 56);
#endif
}

// `word` must not be 0.
static inline uint32_t lowest_bit(uint64_t word) {
#if defined(__GNUC__)
    return (uint32_t)__builtin_ctzll(word);
#elif defined(HAS_MSVC_BIT_SCANS)
    unsigned long index;
    _BitScanForward64(&index, word);
    return index;
#else
    return count_bits(~word & (word - 1));
#endif
}

// `word` must not be 0.
static inline uint32_t highest_bit(uint64_t word) {
#if defined(__GNUC__)
    return 63 - (uint32_t)__builtin_clzll(word);
#elif defined(HAS_MSVC_BIT_SCANS)
    unsigned long index;
    _BitScanReverse64(&index, word);
    return index;
#else
    for (uint32_t shift = 1; shift < 64; shift *= 2) {
        word |= word >> shift;
    }
    return count_bits(word) - 1;
#endif
}

static inline bool bits_has(const uint64_t *bits, uint32_t index) {
    return bits[index / 64] >> index % 64 & 1;
}

static inline void bits_add(uint64_t *bits, uint32_t index) {
    bits[index / 64] |= (uint64_t)1 << index % 64;
}

static inline void bits_remove(uint64_t *bits, uint32_t index) {
    bits[index / 64] &= ~((uint64_t)1 << index % 64);
}

static inline uint32_t bits_count(const uint64_t *bits, uint32_t word_count) {
    uint32_t count = 0;
    for (uint32_t i = 0; i < word_count; i++) {
        count += count_bits(bits[i]);
    }
    return count;
}

static inline void bits_copy(uint64_t *bits, const uint64_t *from, uint32_t word_count) {
    for (uint32_t i = 0; i < word_count; i++) {
        bits[i] = from[i];
    }
}

static inline void bits_set_only(uint64_t *bits, uint32_t index, uint32_t word_count) {
    for (uint32_t i = 0; i < word_count; i++) {
        bits[i] = (uint64_t)(i == index / 64) << index % 64;
    }
}

// Removes what is not in `kept`. True if anything went.
static inline bool bits_keep(uint64_t *bits, const uint64_t *kept, uint32_t word_count) {
    uint64_t removed = 0;
    for (uint32_t i = 0; i < word_count; i++) {
        removed |= bits[i] & ~kept[i];
        bits[i] &= kept[i];
    }
    return removed != 0;
}

// Runs the statement that follows with `index` set to each member in rising order. It is two
// nested loops, so leave it early with `return`, never with `break`.
#define FOR_EACH_BIT(index, bits, word_count)                                                      \
    for (uint32_t index##_word = 0, index; index##_word < (word_count); index##_word++)            \
        for (uint64_t index##_rest = (bits)[index##_word];                                         \
             index##_rest != 0 && ((index) = index##_word * 64 + lowest_bit(index##_rest), true);  \
             index##_rest &= index##_rest - 1)

#endif
