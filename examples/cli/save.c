#include "save.h"

#include "inputs.h"
#include "outcome.h"
#include "output.h"
#include "target.h"

#include <stdlib.h>
#include <string.h>

typedef struct grid_file {
    const wfc_legend *legend;
    const wfc_grid *grid;
    char *name; // What the library is told: its extension picks the format.
    wfc_write_options options;
} grid_file;

// The caller frees the name.
static grid_file describe(const request *asked, const wfc_legend *legend, const wfc_grid *grid,
                          const char *path) {
    const char *format = asked->format;
    const char *dot = strrchr(path, '.');
    if (format == NULL && (dot == NULL || strchr(dot, '/') != NULL) && is_stream(path)) {
        format = wfc_legend_kind(legend) == WFC_LEGEND_CHARACTERS ? "txt" : "csv";
    }
    const char *stem = is_standard_output(path) ? "stdout" : path;
    char *name = format != NULL ? format_text("%s.%s", stem, format) : format_text("%s", stem);
    bool is_scaled = asked->gif == NULL || has_extension(name, "png");
    return (grid_file){
        legend, grid, name, {sizeof(wfc_write_options), is_scaled ? asked->scale : 1}};
}

result check_grid_format(const request *asked, const source *from, const char *path) {
    grid_file file = describe(asked, from->legend, NULL, path);
    wfc_error error;
    wfc_status status = wfc_legend_check_output(from->legend, from->size[0], from->size[1],
                                                from->size[2], file.name, &file.options, &error);
    free(file.name);
    return checked_usage(status, &error);
}

static wfc_status write_grid(const void *subject, wfc_write_fn write, void *user,
                             wfc_error *error) {
    const grid_file *file = subject;
    return wfc_legend_write_grid(file->legend, file->grid, file->name, &file->options, write, user,
                                 error);
}

static result save_grid(const request *asked, const wfc_legend *legend, const wfc_grid *grid,
                        const char *path) {
    grid_file file = describe(asked, legend, grid, path);
    result status = save_file(path, write_grid, &file);
    free(file.name);
    return status;
}

result save_picture(const request *asked, const wfc_grid *picture, const char *path) {
    wfc_legend *colors = NULL;
    wfc_error error;
    wfc_legend_options options = {.struct_size = sizeof options, .kind = WFC_LEGEND_COLORS};
    TRY(checked(wfc_legend_create(&options, &colors, &error), &error));
    result status = save_grid(asked, colors, picture, path);
    wfc_legend_destroy(colors);
    return status;
}

result save_result(const run *ended, const char *path) {
    TRY(save_grid(ended->asked, ended->from->legend, ended->output, path));
    return report_output(ended, path);
}
