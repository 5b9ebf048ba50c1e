#include "grid/grid.h"
#include "solver/solver.h"

#include <wfc/image.h>

static wfc_status row_failed(uint32_t y, uint32_t z, wfc_error *error) {
    return FAIL(error, WFC_IO_FAILED, "the callback failed at row %u of layer %u", y, z);
}

wfc_status wfc_grid_pull_rows(wfc_grid *grid, wfc_pull_row_fn pull, void *user, wfc_error *error) {
    REQUIRE(grid, error);
    REQUIRE(pull, error);
    uint32_t *values = grid->values;
    for (uint32_t z = 0; z < grid->depth; z++) {
        for (uint32_t y = 0; y < grid->height; y++, values += grid->width) {
            if (pull(user, y, z, values, grid->width) != 0) {
                return row_failed(y, z, error);
            }
        }
    }
    return WFC_OK;
}

wfc_status wfc_solver_push_rows(wfc_solver *solver, wfc_push_row_fn push, void *user,
                                wfc_error *error) {
    REQUIRE(push, error);
    TRY(wfci_solver_require_solved(solver, error));
    const int32_t *size = solver->space->cells.size;
    for (int32_t z = 0; z < size[2]; z++) {
        for (int32_t y = 0; y < size[1]; y++) {
            wfci_solver_read_row(solver, y, z, solver->row);
            if (push(user, (uint32_t)y, (uint32_t)z, solver->row, (uint32_t)size[0]) != 0) {
                return row_failed((uint32_t)y, (uint32_t)z, error);
            }
        }
    }
    return WFC_OK;
}
