// A tile set's <neighbors> and <subsets>.
#include "formats/scan.h"
#include "formats/tile_set.h"

#include <stdio.h>
#include <string.h>

#define PAIR_ATTRIBUTES                                                                            \
    "fixed left right top bottom front back top-left top-right bottom-left bottom-right"

typedef struct tile_reference {
    char *name;
    uint32_t variant;
} tile_reference;

static bool is_tile(const tile_set_reader *reader, const char *name) {
    return wfc_rules_find_variant(reader->rules, name, 0, NULL, NULL, NULL) == WFC_OK;
}

// "corner", "corner 1" or "corner *". A name can have spaces and numbers of its own.
static wfc_status read_reference(const tile_set_reader *reader, const xml_element *element,
                                 const char *attribute, tile_reference *tile) {
    TRY(wfci_read_trimmed(reader, element, attribute, &tile->name));
    tile->variant = 0;
    char *end = strrchr(tile->name, ' ');
    int64_t number = WFC_ALL_VARIANTS;
    if (end == NULL ||
        (strcmp(end, " *") != 0 && !wfci_scan_integer(end, INT64_MIN, INT64_MAX, &number))) {
        return WFC_OK;
    }
    bool is_star = end[1] == '*';
    bool is_whole_name = is_tile(reader, tile->name);
    while (end[-1] == ' ') {
        end--;
    }
    *end = '\0';
    if (is_whole_name && !is_tile(reader, tile->name)) {
        *end = ' ';
        return WFC_OK;
    }
    uint32_t count = 2 * reader->cell->turns;
    if (!is_star && (number < 0 || number >= count)) {
        return XML_FAIL(element, reader->error, "%s=\"%s\": a transform is from 0 to %u", attribute,
                        wfci_xml_text(element, attribute, ""), count - 1);
    }
    tile->variant = (uint32_t)number;
    return WFC_OK;
}

// The faces that a rule names: the one behind, and the one ahead, along some axis.
static wfc_status find_axis(const tile_set_reader *reader, const xml_element *element,
                            const face *ends[2]) {
    const cell_kind *cell = reader->cell;
    uint32_t count = 0;
    for (const face *each = cell->faces; each < cell->faces + cell->face_count; each++) {
        if (wfci_xml_text(element, each->name, NULL) != NULL) {
            ends[1 - each->direction % 2] = each;
            count++;
        }
    }
    if (count != 2 || ends[0] == NULL || ends[1] == NULL ||
        ends[0]->direction != ends[1]->direction + 1) {
        return XML_FAIL(element, reader->error, "<%s> needs two opposite sides, such as %s and %s",
                        element->name, cell->faces[1 + cell->turns / 2].name, cell->faces[1].name);
    }
    return WFC_OK;
}

static wfc_status read_pair(const tile_set_reader *reader, const xml_element *element,
                            uint32_t flags) {
    TRY(wfci_xml_check_attributes(element, PAIR_ATTRIBUTES, reader->error));
    bool is_fixed = false;
    TRY(wfci_xml_bool(element, "fixed", &is_fixed, reader->error));
    const face *ends[2] = {NULL, NULL};
    TRY(find_axis(reader, element, ends));
    tile_reference behind;
    tile_reference ahead;
    TRY(read_reference(reader, element, ends[0]->name, &behind));
    TRY(read_reference(reader, element, ends[1]->name, &ahead));
    wfc_status status = wfc_rules_add_pair(reader->rules, behind.name, behind.variant,
                                           ends[1]->direction, ahead.name, ahead.variant,
                                           flags | (is_fixed ? WFC_PAIR_FIXED : 0U), reader->error);
    wfci_release(reader->scratch, ahead.name);
    wfci_release(reader->scratch, behind.name);
    return blame(reader, element, status);
}

wfc_status wfci_read_neighbors(const tile_set_reader *reader, const xml_element *root) {
    FOR_EACH_CHILD (group, root, "neighbors") {
        TRY(wfci_xml_check_children(group, "neighbor exclude", reader->error));
        FOR_EACH_CHILD (element, group, "neighbor") {
            TRY(read_pair(reader, element, 0));
        }
        FOR_EACH_CHILD (element, group, "exclude") {
            TRY(read_pair(reader, element, WFC_PAIR_FORBIDDEN));
        }
    }
    return WFC_OK;
}

static wfc_status read_subset(const tile_set_reader *reader, const xml_element *subset,
                              char **name) {
    TRY(wfci_xml_check_attributes(subset, "name", reader->error));
    TRY(wfci_xml_check_children(subset, "tile", reader->error));
    TRY(wfci_read_trimmed(reader, subset, "name", name));
    if (xml_child(subset, "tile") == NULL) {
        return XML_FAIL(subset, reader->error, "subset \"%s\" has no <tile>", *name);
    }
    FOR_EACH_CHILD (element, subset, "tile") {
        char *tile;
        TRY(wfci_read_trimmed(reader, element, "name", &tile));
        TRY(blame(reader, element,
                  wfc_rules_add_to_subset(reader->rules, *name, tile, reader->error)));
    }
    return WFC_OK;
}

wfc_status wfci_read_subsets(const tile_set_reader *reader, const xml_element *root,
                             const char *wanted) {
    char known[sizeof reader->error->message] = "";
    bool is_found = wanted == NULL;
    FOR_EACH_CHILD (group, root, "subsets") {
        TRY(wfci_xml_check_children(group, "subset", reader->error));
        FOR_EACH_CHILD (subset, group, "subset") {
            char *name;
            TRY(read_subset(reader, subset, &name));
            is_found = is_found || strcmp(name, wanted) == 0;
            size_t length = strlen(known);
            (void)snprintf(known + length, sizeof known - length, "%s\"%s\"",
                           length > 0 ? ", " : "", name);
        }
    }
    if (!is_found) {
        const xml_element *group = xml_child(root, "subsets");
        return XML_FAIL(group != NULL ? group : root, reader->error,
                        "there is no subset \"%s\": the set has %s", wanted,
                        known[0] != '\0' ? known : "none");
    }
    return WFC_OK;
}
