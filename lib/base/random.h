// Hashing and random numbers that are the same on every platform: Steele, Lea and Flood's SplitMix.
#ifndef WFC_BASE_RANDOM_H
#define WFC_BASE_RANDOM_H

#include <stdint.h>

#define GOLDEN_GAMMA 0x9E3779B97F4A7C15U

static inline uint64_t scramble(uint64_t bits) {
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EBU;
    return bits ^ bits >> 31;
}

// Folds one more number into a hash or a seed.
static inline uint64_t hash_with(uint64_t hash, uint64_t number) {
    return scramble(scramble(hash + GOLDEN_GAMMA) ^ number);
}

static inline uint64_t random_next(uint64_t *generator) {
    *generator += GOLDEN_GAMMA;
    return scramble(*generator);
}

// From 0 to bound - 1.
static inline uint32_t random_below(uint64_t *generator, uint32_t bound) {
    return (uint32_t)((random_next(generator) >> 32) * bound >> 32);
}

#endif
