// The VALUEs of options, and values as the user spells them.
#ifndef WFC_CLI_VALUES_H
#define WFC_CLI_VALUES_H

#include "source.h"

// Free it with free_values().
typedef struct value_set {
    uint32_t *values;
    uint32_t *exits; // For each value, a bit for each direction.
    uint32_t count;
    bool has_exits; // Some value lacks a direction.
} value_set;

void add_value(value_set *set, uint32_t value, uint32_t exits);
bool has_value(const value_set *set, uint32_t value);
void free_values(value_set *set);

// Adds what VALUE[,VALUE...] stands for, whether or not the model has it.
result parse_any_values(const source *from, const char *list, value_set *set);

// Adds only values that the model has. Each VALUE must give at least one.
result parse_values(const source *from, const char *list, value_set *set);

// A wfc_transform_fn whose pointer is a source.
uint32_t transform_value(void *from, uint32_t value, uint32_t transform);

// Fit for a terminal. The caller frees it.
char *spell_value(const wfc_legend *legend, uint32_t value);

// The first few dozen, in quotes. The caller frees it.
char *spell_model_values(const source *from);

// Prints values on one line, with / between rows and | between layers.
void print_box(const wfc_legend *legend, const uint32_t *values, const uint32_t extent[3]);

#endif
