// A solver is copied block by block, and then each of its pointers is led into the copy.
#include "constraints/adding.h"

#define MOVE(pointer) wfci_relocate(copy, (void *)&(pointer))

static void relocate_baseline(baseline *base, const heap_copy *copy) {
    MOVE(base->board);
    MOVE(base->changes);
    MOVE(base->limits.board);
    MOVE(base->limits.sets.memory);
    MOVE(base->limits.sets.bytes);
    MOVE(base->limits.sets.ends);
    MOVE(base->limits.sets.slots);
    MOVE(base->limits.masks);
    MOVE(base->limits.pins);
    MOVE(base->domains.memory);
    MOVE(base->domains.entries);
    MOVE(base->domains.domains);
    MOVE(base->domains.buckets);
    MOVE(base->domains.cached_ids);
    MOVE(base->domains.cached_supports);
    MOVE(base->domains.support);
    MOVE(base->ids);
    MOVE(base->shells);
    MOVE(base->is_waiting);
    MOVE(base->scratch);
}

static void relocate_region(region *area, const heap_copy *copy) {
    MOVE(area->board);
    MOVE(area->base);
    MOVE(area->memory);
    MOVE(area->support);
    MOVE(area->columns);
    MOVE(area->board_cells);
    MOVE(area->roles);
    MOVE(area->domains);
    MOVE(area->order.tiebreaks);
    MOVE(area->order.keys);
    MOVE(area->order.group_keys);
    MOVE(area->order.divisions);
    MOVE(area->order.stale_groups);
    MOVE(area->changes.cells);
    MOVE(area->changes.domains);
    MOVE(area->changes.is_queued);
    MOVE(area->links);
}

static void relocate_search(search *hunt, const heap_copy *copy) {
    relocate_region(&hunt->area, copy);
    MOVE(hunt->picker.counts.targets);
    MOVE(hunt->picker.counts.placed);
    MOVE(hunt->picker.counts.leans);
    MOVE(hunt->picker.counts.own_leans);
    MOVE(hunt->picker.counts.side_leans);
    MOVE(hunt->picker.counts.counted);
    MOVE(hunt->picker.leans);
    MOVE(hunt->picker.weights);
    MOVE(hunt->past.choices);
    index_list_relocate(&hunt->mender.path.reached, copy);
    MOVE(hunt->watchers);
}

static void relocate_sweep(sweep *run, const heap_copy *copy) {
    MOVE(run->base);
    MOVE(run->watchers);
    MOVE(run->memory);
    MOVE(run->workers);
    MOVE(run->plan.board);
    MOVE(run->verdicts);
    for (uint32_t i = 0; i < run->worker_count; i++) {
        relocate_search(&run->workers[i].hunt, copy);
    }
}

wfc_status wfc_solver_clone(const wfc_solver *solver, wfc_solver **clone, wfc_error *error) {
    REQUIRE(clone, error);
    *clone = NULL;
    REQUIRE(solver, error);
    heap_copy copied;
    TRY(wfci_heap_copy_object(&solver->memory, &copied, error));
    const heap_copy *copy = &copied;
    wfc_solver *made = (wfc_solver *)copied.to;
    add_reference(&made->model->references);
    add_reference(&made->space->references);
    MOVE(made->board.states);
    relocate_baseline(&made->base, copy);
    relocate_sweep(&made->run, copy);
    MOVE(made->watchers.changes);
    MOVE(made->watchers.targets);
    MOVE(made->watchers.constraints);
    for (constraint *each = made->watchers.constraints; each != NULL; each = each->next) {
        MOVE(each->next);
        each->solver = made;
        each->type->relocate(each, copy);
    }
    MOVE(made->watchers.board);
    index_list_relocate(&made->changes, copy);
    MOVE(made->erased);
    MOVE(made->row);
    MOVE(made->tallies);
    MOVE(made->value_weights);
    MOVE(made->only_sites);
    *clone = made;
    return WFC_OK;
}
