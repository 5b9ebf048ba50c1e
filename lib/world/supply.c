#include "world/supply.h"

#include "world/desk.h"

block *wfci_supply_hold(wfc_world *world, address place) {
    size_t count = (size_t)box_volume(wfci_plan_block_size(&world->plan, place.layer));
    return wfci_cache_hold(&world->blocks, place, count * sizeof(uint16_t));
}

// Lets go of all that was needed to make the block.
static void clear_away(wfc_world *world, block *job) {
    if (job->desk != NULL) {
        wfci_desk_put_back(world, job->desk);
        job->desk = NULL;
    }
    while (job->below_count > 0) {
        wfci_supply_drop(world, job->below[--job->below_count]);
    }
}

void wfci_supply_drop(wfc_world *world, block *held) {
    if (held == NULL) {
        return;
    }
    if (held->holds == 1) {
        clear_away(world, held);
    }
    wfci_cache_drop(&world->blocks, held);
}

// Finds a block at or below this one that can be worked on now.
static supply_result find_job(wfc_world *world, block *wanted, block **job) {
    footing below[MAX_BELOW];
    uint32_t count = wfci_plan_below(&world->plan, wanted->place, below);
    for (; wanted->below_count < count; wanted->below_count++) {
        block *lower = wfci_supply_hold(world, below[wanted->below_count].place);
        if (lower == NULL) {
            return SUPPLY_NO_MEMORY;
        }
        wanted->below[wanted->below_count] = lower;
    }
    bool can_begin = !wanted->is_busy;
    for (uint32_t i = 0; i < count; i++) {
        if (!wanted->below[i]->is_ready) {
            supply_result found = find_job(world, wanted->below[i], job);
            if (found != SUPPLY_BLOCKED) {
                return found;
            }
            can_begin = false;
        }
    }
    *job = wanted;
    return can_begin ? SUPPLY_WORKED : SUPPLY_BLOCKED;
}

static void finish(wfc_world *world, block *job) {
    world->totals.blocks++;
    world->totals.split_blocks += job->desk->has_split;
    world->totals.fallbacks += job->desk->has_fallen_back;
    world->totals.work += job->desk->hand.spent.work;
    job->is_ready = true;
    clear_away(world, job);
}

supply_result wfci_supply_work(wfc_world *world, block *wanted, effort *spent) {
    block *job;
    supply_result found = find_job(world, wanted, &job);
    if (found != SUPPLY_WORKED) {
        return found;
    }
    job->desk = job->desk != NULL ? job->desk : wfci_desk_take(world, job->place);
    if (job->desk == NULL) {
        return SUPPLY_NO_MEMORY;
    }
    job->is_busy = true;
    wfci_unlock(&world->guard);
    bool is_done = wfci_desk_advance(job->desk, job, spent);
    wfci_lock(&world->guard);
    job->is_busy = false;
    bool is_spoiled = job->desk->is_spoiled;
    if (is_done) {
        finish(world, job);
    } else if (is_spoiled) {
        clear_away(world, job);
    }
    wfci_wake_all(&world->guard);
    return is_spoiled ? SUPPLY_NO_WEIGHTS : SUPPLY_WORKED;
}
