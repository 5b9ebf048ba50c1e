// Sets of small numbers, as arrays of 64-bit words.
#ifndef WFC_BASE_BITS_H
#define WFC_BASE_BITS_H

#include <stdbool.h>
#include <stdint.h>

#if !defined(__GNUC__)
#include <intrin.h>
#endif

static inline uint32_t words_for(uint32_t bit_count) {
    return (bit_count + 63) / 64;
}

// `word` must not be 0.
static inline uint32_t lowest_bit(uint64_t word) {
#if defined(__GNUC__)
    return (uint32_t)__builtin_ctzll(word);
#else
    unsigned long index;
    _BitScanForward64(&index, word);
    return index;
#endif
}

// `word` must not be 0.
static inline uint32_t highest_bit(uint64_t word) {
#if defined(__GNUC__)
    return 63 - (uint32_t)__builtin_clzll(word);
#else
    unsigned long index;
    _BitScanReverse64(&index, word);
    return index;
#endif
}

static inline uint32_t count_bits(uint64_t word) {
#if defined(__GNUC__)
    return (uint32_t)__builtin_popcountll(word);
#else
    return (uint32_t)__popcnt64(word);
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

// Runs the statement that follows with `index` set to each member in rising order. It is two
// nested loops, so leave it early with `return`, never with `break`.
#define FOR_EACH_BIT(index, bits, word_count)                                                      \
    for (uint32_t index##_word = 0, index; index##_word < (word_count); index##_word++)            \
        for (uint64_t index##_rest = (bits)[index##_word];                                         \
             index##_rest != 0 && ((index) = index##_word * 64 + lowest_bit(index##_rest), true);  \
             index##_rest &= index##_rest - 1)

#endif
