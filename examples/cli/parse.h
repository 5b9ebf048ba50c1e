// The kinds of argument that options take. Each call names `option` if it has to complain.
#ifndef WFC_CLI_PARSE_H
#define WFC_CLI_PARSE_H

#include "report.h"

// A list of these ends with a NULL name.
typedef struct choice {
    const char *name;
    uint32_t value;
} choice;

extern const choice SYMMETRIES[], HEURISTICS[], LATTICES[], FORMATS[], SIMD_LEVELS[];

const char *name_of_choice(const choice *choices, uint32_t value);

result parse_choice(const char *option, const char *text, const choice *choices, uint32_t *value);
result parse_seed(const char *option, const char *text, uint64_t *seed);
result parse_count(const char *option, const char *text, uint32_t *count);
result parse_seconds(const char *option, const char *text, double *seconds);
result parse_factor(const char *option, const char *text, double *factor);

// MIN..MAX, MIN.., ..MAX or one number, each of cells or a percentage of `cells`.
result parse_amount(const char *text, size_t cells, uint32_t *least, uint32_t *most);

// Up to `capacity` whole numbers with commas between. Returns how many, or 0 for any other text.
uint32_t take_coordinates(const char *text, int64_t *coordinates, uint32_t capacity);

// "none" or a set of axes, as wfc_wrap flags.
result parse_axes(const char *option, const char *text, uint32_t *axes);

// W, WxH or WxHxD. One number stands for a square, and a depth that is not given is 0.
result parse_size(const char *option, const char *text, uint32_t size[3]);

// Numbers with commas between. The caller frees *weights, whatever the result.
result parse_weights(const char *option, const char *text, double **weights, uint32_t *count);

#endif
