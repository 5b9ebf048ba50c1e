#include "solver/changes.h"

#include "base/bits.h"

bool wfci_changes_init(change_list *list, const board *cells, heap *memory) {
    uint32_t site_count = layout_count(&cells->space->cells);
    list->board = cells;
    list->sites = wfci_allocate(memory, site_count, sizeof(uint32_t));
    list->is_listed = wfci_allocate_zeroed(memory, words_for(site_count), sizeof(uint64_t));
    return list->sites != NULL && list->is_listed != NULL;
}

void wfci_changes_add(change_list *list, uint32_t cell) {
    point first = layout_point(&list->board->cells, cell);
    point size = wfci_board_sites(list->board, first);
    for (int32_t i = 0; i < box_volume(size); i++) {
        uint32_t site = layout_index(&list->board->space->cells, box_point(first, size, i));
        if (!bits_has(list->is_listed, site)) {
            bits_add(list->is_listed, site);
            list->sites[list->count++] = site;
        }
    }
}

void wfci_changes_clear(change_list *list) {
    while (list->count > 0) {
        bits_remove(list->is_listed, list->sites[--list->count]);
    }
}
