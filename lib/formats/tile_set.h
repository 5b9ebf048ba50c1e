// What the parts of the tile set reader share. docs/tiles.md describes the format.
#ifndef WFC_FORMATS_TILE_SET_H
#define WFC_FORMATS_TILE_SET_H

#include "formats/legend.h"
#include "formats/xml.h"

#include <wfc/rules.h>

enum { MAX_FACES = 6 };

typedef struct face {
    const char *name;
    uint32_t direction; // As in space.h.
} face;

// A kind of cell. Its faces are in the order of a `sockets` attribute: first those that turning
// moves, in the order against the turn, and then a cube's top and bottom.
typedef struct cell_kind {
    uint32_t turns, face_count;
    uint32_t mirror; // A mirror in x takes face i to face `mirror - i`, counted round the turn.
    face faces[MAX_FACES];
} cell_kind;

// What a <tile> says, or takes from its <set>.
typedef struct tile_style {
    const char *symmetry;
    uint32_t transforms;
    bool is_unique, has_edges;
} tile_style;

typedef struct tile_socket {
    const char *name; // NULL if the face has none.
    uint32_t fit;
} tile_socket;

typedef struct tile_entry {
    const xml_element *element;
    const char *name;
    tile_style style;
    tile_socket sockets[MAX_FACES];
    loaded_picture pictures[WFC_MAX_TRANSFORMS]; // By variant if it is unique, or else the first.
    uint32_t values[WFC_MAX_TRANSFORMS];
    uint32_t variants; // One bit each.
} tile_entry;

typedef struct tile_set_reader {
    wfc_legend *legend;
    heap *scratch;
    wfc_rules *rules;
    wfc_error *error;
    const cell_kind *cell;
    const char *folder;    // Of the pictures, from that of the file.
    const char *extension; // Of the pictures, or NULL if tiles have none unless they name one.
    tile_style style;
    bool skips_pictures;
} tile_set_reader;

// The rules refuse an argument that came from the file, so it is the file that is at fault.
static inline wfc_status blame(const tile_set_reader *reader, const xml_element *element,
                               wfc_status status) {
    return wfci_locate(status == WFC_BAD_ARGUMENT ? WFC_BAD_DATA : status, element->path,
                       element->line, reader->error);
}

// `root` is a <set>. After a failure there may be rules to destroy.
wfc_status wfci_read_tile_set(wfc_legend *legend, heap *scratch, const xml_element *root,
                              const char *subset, wfc_rules **rules, wfc_error *error);

// Copies an attribute, which must be there, into scratch memory without the spaces around it.
wfc_status wfci_read_trimmed(const tile_set_reader *reader, const xml_element *element,
                             const char *attribute, char **text);

// Ends the word at `*text` with a zero byte, and moves on to the next. NULL after the last.
char *wfci_take_word(char **text);

wfc_status wfci_read_sockets(const tile_set_reader *reader, tile_entry *tile);

// The transforms that leave the tile as it is. For "auto", its first picture must be loaded.
wfc_status wfci_read_symmetry(const tile_set_reader *reader, const tile_entry *tile,
                              uint32_t *symmetry);

// Leaves the picture empty if the tile has none.
wfc_status wfci_load_tile_picture(const tile_set_reader *reader, tile_entry *tile,
                                  uint32_t variant);

// `shape` is the size of the set's pictures, which a plain colour fills.
wfc_status wfci_set_tile_edges(const tile_set_reader *reader, const tile_entry *tile, view shape);

// Gives the legend the tile's variants.
wfc_status wfci_name_variants(const tile_set_reader *reader, const tile_entry *tile, view shape);

wfc_status wfci_read_neighbors(const tile_set_reader *reader, const xml_element *root);

// Also checks that there is one named `wanted`, unless that is NULL.
wfc_status wfci_read_subsets(const tile_set_reader *reader, const xml_element *root,
                             const char *wanted);

#endif
