#include "bounds.h"

#include <inttypes.h>
#include <sys/resource.h>
#include <unistd.h>

// A random seed is nearly always more, so one that is typed in the wrong place is caught.
enum { MAX_OUTPUTS = 10000000 };

enum { MAX_PREVIEW_AREA = 8192 * 8192 };

// For each cell. The result is allocated last, so a lack of room for it would show only at the end.
enum { RESULT_BYTES = 4, SOLVER_BYTES = 2 };

static uint64_t memory_within_reach(void) {
    long pages = sysconf(_SC_PHYS_PAGES);
    uint64_t bytes = pages > 0 ? (uint64_t)pages * (uint64_t)sysconf(_SC_PAGESIZE) : UINT64_MAX;
    struct rlimit limit;
    return getrlimit(RLIMIT_AS, &limit) == 0 && limit.rlim_cur < bytes ? limit.rlim_cur : bytes;
}

result check_bounds(const request *asked, const source *from) {
    if (asked->count > MAX_OUTPUTS) {
        return FAIL(FAILED, "%s %u is past the limit of %d outputs",
                    asked->is_job ? "screenshots" : "--count", asked->count, MAX_OUTPUTS);
    }
    uint64_t per_cell = asked->has_world ? RESULT_BYTES : RESULT_BYTES + SOLVER_BYTES;
    uint64_t needed = cell_count(from) * per_cell;
    uint64_t there = memory_within_reach();
    if (needed <= there) {
        return DONE;
    }
    complain("%zu cells need over %" PRIu64 " MB of memory, and there are only %" PRIu64,
             cell_count(from), needed / 1000000, there / 1000000);
    advise("try a smaller size, or make the map in parts with --world");
    return FAILED;
}

result check_preview_bounds(const request *asked, const source *from) {
    uint32_t width = 0;
    uint32_t height = 0;
    wfc_error error;
    TRY(checked(wfc_legend_measure(from->legend, from->size[0], from->size[1], from->size[2], NULL,
                                   &width, &height, &error),
                &error));
    uint64_t scale = asked->gif != NULL && asked->scale != 0 ? asked->scale : 1;
    uint64_t most_side = asked->gif != NULL ? WFC_MAX_GIF_SIDE : MAX_PREVIEW_AREA;
    if (width * scale <= most_side && height * scale <= most_side &&
        width * scale * height * scale <= MAX_PREVIEW_AREA) {
        return DONE;
    }
    complain("%s of %" PRIu64 "x%" PRIu64 " pixels is past the limit of %" PRIu64
             " a side and 8192x8192 in all",
             asked->gif != NULL ? "a recording" : "a preview", width * scale, height * scale,
             most_side);
    advise("try a smaller size%s", scale > 1 ? " or --scale" : "");
    return FAILED;
}
