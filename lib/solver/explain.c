#include "solver/solver.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

enum { CLUSTER_RADIUS = 8 };

void wfci_solver_append(wfc_solver *solver, const char *format, ...) {
    size_t length = strlen(solver->explanation);
    va_list arguments;
    va_start(arguments, format);
    wfci_format(solver->explanation + length, sizeof solver->explanation - length, format,
                arguments);
    va_end(arguments);
}

value_name wfci_name_value(const wfc_solver *solver, uint32_t value) {
    const wfc_model *model = solver->model;
    value_name name;
    uint32_t variant = 0;
    const char *tile =
        model->labels == NULL
            ? NULL
            : wfc_model_state_tile(model, wfc_model_find_state(model, &value), &variant);
    if (solver->spell != NULL) {
        char spelled[sizeof name.text - 2] = "";
        solver->spell(solver->spell_user, value, spelled, sizeof spelled - 1);
        (void)snprintf(name.text, sizeof name.text, "\"%s\"", spelled);
    } else if (tile != NULL) {
        (void)snprintf(name.text, sizeof name.text, "\"%.60s %u\"", tile, variant);
    } else if (value > UINT16_MAX) {
        (void)snprintf(name.text, sizeof name.text, "%u (0x%08x)", value, value);
    } else {
        (void)snprintf(name.text, sizeof name.text, "%u", value);
    }
    return name;
}

static cell_name name_cell(const wfc_solver *solver, uint32_t cell) {
    return wfci_board_name(&solver->board, layout_point(&solver->board.cells, cell));
}

static bool are_near(const board *cells, uint32_t a, uint32_t b) {
    point first = layout_point(&cells->cells, a);
    point second = layout_point(&cells->cells, b);
    bool is_near = true;
    for (uint32_t i = 0; i < 3; i++) {
        is_near &= abs(first.at[i] - second.at[i]) <= (is_graph(cells) ? 0 : CLUSTER_RADIUS);
    }
    return is_near;
}

// The kept conflict that has the most others near it.
static const conflict *densest_conflict(const wfc_solver *solver) {
    const conflict *kept = solver->run.conflicts;
    uint32_t count = MIN(solver->run.conflict_count, KEPT_CONFLICTS);
    const conflict *best = kept;
    uint32_t most = 0;
    for (uint32_t i = 0; i < count; i++) {
        uint32_t near_count = 0;
        for (uint32_t j = 0; j < count; j++) {
            near_count += are_near(&solver->board, kept[i].cell, kept[j].cell);
        }
        uint32_t score = 2 * near_count + (kept[i].neighbors[1] != UNDECIDED);
        best = score > most ? &kept[i] : best;
        most = MAX(most, score);
    }
    return best;
}

static void describe_conflict(wfc_solver *solver, const conflict *place) {
    wfci_solver_append(solver, " cell %s", name_cell(solver, place->cell).text);
    if (place->rule != NULL) {
        wfci_solver_append(solver, ", over %s", place->rule->name);
    }
    for (uint32_t i = 0; i < 2 && place->rule == NULL && place->neighbors[i] != UNDECIDED; i++) {
        const char *lead = i == 1                             ? " and"
                           : place->neighbors[1] == UNDECIDED ? ", next to"
                                                              : ", between";
        uint32_t value = state_value(solver->model, place->neighbors[i], 0);
        wfci_solver_append(solver, "%s %s", lead, wfci_name_value(solver, value).text);
    }
}

void wfci_solver_explain_failure(wfc_solver *solver) {
    const sweep *run = &solver->run;
    solver->explanation[0] = '\0';
    if (solver->base.stage == BASELINE_IMPOSSIBLE) {
        wfci_solver_append(solver, "no output exists: nothing fits in cell %s",
                           name_cell(solver, solver->base.empty_cell).text);
    } else if (run->stage == SWEEP_IMPOSSIBLE) {
        wfci_solver_append(solver,
                           "no output exists: every choice ends in a contradiction, the last in");
        describe_conflict(solver, &run->conflicts[(run->conflict_count - 1) % KEPT_CONFLICTS]);
    } else {
        wfci_solver_append(solver, "gave up at the effort limit");
        if (run->conflict_count > 0) {
            wfci_solver_append(solver, ": contradictions clustered around");
            describe_conflict(solver, densest_conflict(solver));
        }
    }
}

const char *wfc_solver_explain(const wfc_solver *solver) {
    if (solver == NULL) {
        return "there is no solver";
    }
    switch (solver->outcome) {
    case WFC_IN_PROGRESS:
        return "the run is still in progress";
    case WFC_SOLVED:
        return "solved";
    case WFC_CANCELLED:
        return "the run was cancelled";
    default:
        return solver->explanation;
    }
}
