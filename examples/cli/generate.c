#include "generate.h"

#include "bounds.h"
#include "controls.h"
#include "inputs.h"
#include "outcome.h"
#include "output.h"
#include "record.h"
#include "save.h"
#include "target.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

// The files of one seed. Each is NULL unless it was asked for.
enum { GRID, RECORDING, MODEL, FILE_KINDS };

static const char *const OPTIONS[FILE_KINDS] = {"-o", "--gif", "--save-model"};

// The caller frees it.
static char *path_for_seed(const char *pattern, uint64_t seed) {
    static const char MARK[] = "{seed}";
    char *path = NULL;
    for (const char *mark; (mark = strstr(pattern, MARK)) != NULL; pattern = mark + strlen(MARK)) {
        append_text(&path, "%.*s%" PRIu64, (int)(mark - pattern), pattern, seed);
    }
    append_text(&path, "%s", pattern);
    return path;
}

// Whatever the result, the caller passes the paths to free_paths().
static result name_files(const request *asked, uint64_t seed, char *paths[FILE_KINDS]) {
    paths[GRID] = asked->output != NULL ? path_for_seed(asked->output, seed) : NULL;
    paths[RECORDING] = asked->gif != NULL ? path_for_seed(asked->gif, seed) : NULL;
    paths[MODEL] = asked->save_model != NULL ? format_text("%s", asked->save_model) : NULL;
    for (int i = 0; i < FILE_KINDS; i++) {
        for (int k = 0; k < i && paths[i] != NULL; k++) {
            if (paths[k] != NULL && is_same_output(paths[k], paths[i])) {
                return FAIL(MISUSED, "%s and %s both name %s", OPTIONS[k], OPTIONS[i], paths[k]);
            }
        }
    }
    return DONE;
}

static void free_paths(char *paths[FILE_KINDS]) {
    for (int i = 0; i < FILE_KINDS; i++) {
        free(paths[i]);
    }
}

static result save_files(const run *ended, char *paths[FILE_KINDS]) {
    TRY(paths[RECORDING] != NULL ? save_recording(ended, paths[RECORDING]) : DONE);
    if (paths[GRID] == NULL) {
        return report_output(ended, paths[RECORDING]);
    }
    if (ended->number > 0 && is_standard_output(paths[GRID])) {
        fputc('\n', get_console().output);
    }
    return save_result(ended, paths[GRID]);
}

static result deliver(const run *ended, const void *user) {
    (void)user;
    char *paths[FILE_KINDS];
    result status = name_files(ended->asked, ended->seed, paths);
    if (status == DONE) {
        status = save_files(ended, paths);
    }
    free_paths(paths);
    return status;
}

// Such a name is most likely a sample's, which the option took because its own was forgotten.
static result check_extension(int kind, const char *path) {
    static const char *const OTHERS[] = {"png", "txt", "csv", "tmx", "tsx", "vox", "xml"};
    for (size_t i = 0; i < COUNT_OF(OTHERS); i++) {
        if (has_extension(path, OTHERS[i])) {
            return FAIL(MISUSED, "%s does not write a .%s file such as %s: end its name in %s",
                        OPTIONS[kind], OTHERS[i], path, kind == MODEL ? ".wfc" : ".gif");
        }
    }
    return DONE;
}

static result check_files(const request *asked, const source *from, char *paths[FILE_KINDS]) {
    for (int i = 0; i < FILE_KINDS; i++) {
        if (paths[i] != NULL) {
            TRY(check_output(paths[i]));
            TRY(i == GRID ? check_grid_format(asked, from, paths[i])
                          : check_extension(i, paths[i]));
        }
    }
    TRY(paths[RECORDING] != NULL ? check_preview_bounds(asked, from) : DONE);
    return check_bounds(asked, from);
}

static result check_first_files(const request *asked, const source *from, uint64_t seed) {
    char *paths[FILE_KINDS];
    result status = name_files(asked, seed, paths);
    if (status == DONE) {
        status = check_files(asked, from, paths);
    }
    free_paths(paths);
    return status;
}

static wfc_status write_model(const void *model, wfc_write_fn write, void *user, wfc_error *error) {
    return wfc_model_save(model, write, user, error);
}

static result save_model(const request *asked, const wfc_model *model) {
    TRY(save_file(asked->save_model, write_model, model));
    if (!asked->quiet) {
        announce("%s: a model of %u states", asked->save_model, wfc_model_state_count(model));
    }
    return DONE;
}

result generate(const request *asked, source *from) {
    uint64_t seed = first_seed(asked);
    TRY(check_first_files(asked, from, seed));
    TRY(make_model(asked, from));
    TRY(read_controls(asked, from));
    if (asked->output != NULL || asked->gif != NULL) {
        TRY(run_seeds(asked, from, seed, deliver, NULL));
    }
    // It comes last, so that a failure leaves an older model as it was.
    return asked->save_model != NULL ? save_model(asked, from->model) : DONE;
}
