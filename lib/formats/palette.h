// Numbers for up to 256 colours, found in about one probe.
#ifndef WFC_FORMATS_PALETTE_H
#define WFC_FORMATS_PALETTE_H

#include <stdbool.h>
#include <stdint.h>

enum { PALETTE_SIZE = 256, PALETTE_SLOT_BITS = 11, PALETTE_SLOTS = 1 << PALETTE_SLOT_BITS };

// Every slot holds an index, at first 0, so a lookup that succeeds tests nothing but the colour.
// All zeros is an empty palette.
typedef struct palette {
    uint32_t colors[PALETTE_SIZE];
    uint32_t count;
    uint8_t slots[PALETTE_SLOTS];
    bool is_taken[PALETTE_SLOTS];
} palette;

// Where the colour is, or else the free slot where it belongs.
static inline uint32_t palette_slot(const palette *table, uint32_t color) {
    uint32_t slot = color * 0x9E3779B1U >> (32 - PALETTE_SLOT_BITS);
    while (table->colors[table->slots[slot]] != color && table->is_taken[slot]) {
        slot = (slot + 1) % PALETTE_SLOTS;
    }
    return slot;
}

// The colour must have been added.
static inline uint32_t palette_index(const palette *table, uint32_t color) {
    return table->slots[palette_slot(table, color)];
}

// False if the colour is new and the palette is full.
static inline bool palette_add(palette *table, uint32_t color) {
    uint32_t slot = palette_slot(table, color);
    if (table->is_taken[slot]) {
        return true;
    }
    if (table->count == PALETTE_SIZE) {
        return false;
    }
    table->is_taken[slot] = true;
    table->slots[slot] = (uint8_t)table->count;
    table->colors[table->count++] = color;
    return true;
}

#endif
