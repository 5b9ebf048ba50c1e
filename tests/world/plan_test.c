// Windows too large to read in a test are cut into plots correctly.
#include "world/helpers.h"
#include "world/world.h"

Test(plan, the_tallest_window_has_each_plot_once) {
    learnt known = islands();
    wfc_world *world = make_world(known.model, OPTIONS(.block_size = 8));
    survey column;
    ASSERT_OK(wfci_plan_survey(&world->plan, "a window", 0, 0, 1, WFC_MAX_CELLS, &column, &error));
    cr_assert_eq(column.columns, 1);
    int32_t end = 0;
    for (uint32_t plot = 1; plot < column.rows; plot = 3 * plot + 1) {
        overlap before = wfci_plan_overlap(&world->plan, &column, plot - 1);
        overlap part = wfci_plan_overlap(&world->plan, &column, plot);
        end = before.in_rectangle.at[1] + before.size.at[1];
        cr_assert(part.in_rectangle.at[0] == 0 && part.in_rectangle.at[1] == end, "plot %u", plot);
    }
    cr_assert_gt(end, WFC_MAX_CELLS / 4);
    wfc_world_destroy(world);
    forget(&known);
}
