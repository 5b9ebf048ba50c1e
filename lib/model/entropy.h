// Entropy in integers, so that every platform ranks cells alike.
//
// A state's measure packs its weight w and w * log2(w) into one word. The measures of a domain's
// states add up to all that its entropy needs.
#ifndef WFC_MODEL_ENTROPY_H
#define WFC_MODEL_ENTROPY_H

#include "base/bits.h"
#include "base/compiler.h"

enum { MEASURE_WEIGHT_BITS = 26 };

// In 256ths. A cubic through the ends of each octave is within 0.001 of the logarithm.
static inline uint32_t fixed_log2(uint32_t number) {
    uint32_t octave = highest_bit(number);
    uint32_t part = number << (31 - octave) >> 15 & 0xFFFF;
    uint32_t bulge = (part * (0x10000 - part) >> 16) * (27715 - (part * 10283 >> 16)) >> 16;
    return (octave << 8) + ((part + bulge) >> 8);
}

// The inverse, for an exponent below 32 * 256. A parabola is within 0.3% of it.
static inline uint32_t fixed_exp2(uint32_t exponent) {
    uint64_t part = exponent % 256;
    return (uint32_t)((65536 + part * 256 - part * (256 - part) * 88 / 256) << exponent / 256 >>
                      16);
}

// Within 0.3% of the square root, for a number above 0.
static inline uint32_t fixed_root(uint32_t number) {
    return fixed_exp2(fixed_log2(number) / 2);
}

static inline uint64_t measure_of(uint32_t weight) {
    uint32_t counted = MAX(weight, 1);
    return (uint64_t)counted * fixed_log2(counted) << MEASURE_WEIGHT_BITS | counted;
}

// In 256ths of a bit.
static inline uint32_t entropy_of(uint64_t measure) {
    uint32_t weight = MAX((uint32_t)measure & ((1U << MEASURE_WEIGHT_BITS) - 1), 1);
    return fixed_log2(weight) - (uint32_t)((measure >> MEASURE_WEIGHT_BITS) / weight);
}

#endif
