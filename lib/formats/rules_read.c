// Picks the reader of a tile set by the root element of its file.
#include "formats/tile_set.h"
#include "formats/tiled.h"

static wfc_status read_rules(wfc_legend *legend, heap *scratch, const char *path,
                             const char *subset, wfc_rules **rules, wfc_error *error) {
    if (!wfci_has_extension(path, ".xml") && !wfci_has_extension(path, ".tsx") &&
        !wfci_has_extension(path, ".tmx")) {
        return FAIL_AT(error, WFC_BAD_ARGUMENT, path, 0,
                       "the name of a tile set's file must end in .xml, .tsx or .tmx");
    }
    const xml_element *root;
    TRY(wfci_xml_load(&legend->files, scratch, path, NULL, &root, error));
    if (wfci_xml_is(root, "set")) {
        return wfci_read_tile_set(legend, scratch, root, subset, rules, error);
    }
    if (wfci_xml_is(root, "tileset") || wfci_xml_is(root, "map")) {
        return wfci_read_wang_set(legend, scratch, root, subset, rules, error);
    }
    return XML_FAIL(root, error, "<%s> does not begin a tile set", root->name);
}

wfc_status wfc_legend_read_rules(wfc_legend *legend, const char *path, const char *subset,
                                 wfc_rules **rules, wfc_error *error) {
    REQUIRE(rules, error);
    *rules = NULL;
    REQUIRE(legend, error);
    REQUIRE(path, error);
    heap scratch;
    TRY(wfci_heap_open(&scratch, &legend->memory.allocator, error));
    const wfc_legend before = *legend;
    wfc_status status = read_rules(legend, &scratch, path, subset, rules, error);
    wfci_heap_close(&scratch);
    if (status != WFC_OK) {
        wfci_legend_roll_back(legend, &before);
        wfc_rules_destroy(*rules);
        *rules = NULL;
    }
    return status;
}
