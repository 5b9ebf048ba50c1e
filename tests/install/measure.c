// Prints the size of a file's grid. It goes through a legend, so that it links every codec.
#include <stdio.h>
#include <wfc/formats.h>

int main(int argc, char **argv) {
    wfc_legend *legend = NULL;
    wfc_grid *grid = NULL;
    wfc_error error = {.message = "usage: measure FILE"};
    int failed = argc != 2 || wfc_legend_create(NULL, &legend, &error) ||
                 wfc_legend_read_grid(legend, argv[1], &grid, &error);
    if (failed) {
        fprintf(stderr, "%s\n", error.message);
    } else {
        printf("%ux%u\n", wfc_grid_width(grid), wfc_grid_height(grid));
    }
    wfc_grid_destroy(grid);
    wfc_legend_destroy(legend);
    return failed;
}
