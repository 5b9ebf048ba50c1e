#include "generate.h"

#include "controls.h"
#include "output.h"
#include "record.h"
#include "save.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

// The caller frees it.
static char *path_for_seed(const char *pattern, uint64_t seed) {
    static const char MARK[] = "{seed}";
    char *path = format_text("%s", pattern);
    for (char *mark; (mark = strstr(path, MARK)) != NULL;) {
        char *filled =
            format_text("%.*s%" PRIu64 "%s", (int)(mark - path), path, seed, mark + strlen(MARK));
        free(path);
        path = filled;
    }
    return path;
}

static result deliver(const run *ended, const void *user) {
    (void)user;
    const request *asked = ended->asked;
    // The recording goes first: if it is too large, no half of the result is left.
    char *gif = asked->gif != NULL ? path_for_seed(asked->gif, ended->seed) : NULL;
    result status = gif != NULL ? save_recording(ended, gif) : DONE;
    free(gif);
    TRY(status);
    char *path = path_for_seed(asked->output, ended->seed);
    if (ended->number > 0 && is_standard_output(path)) {
        fputc('\n', get_console().output);
    }
    status = save_result(ended, path);
    free(path);
    return status;
}

static result check_first_outputs(const request *asked, const source *from, uint64_t seed) {
    static const char *const OPTIONS[] = {"-o", "--gif", "--save-model"};
    char *paths[] = {asked->output != NULL ? path_for_seed(asked->output, seed) : NULL,
                     asked->gif != NULL ? path_for_seed(asked->gif, seed) : NULL,
                     asked->save_model != NULL ? format_text("%s", asked->save_model) : NULL};
    result status = DONE;
    for (size_t i = 0; i < COUNT_OF(paths) && status == DONE; i++) {
        status = paths[i] != NULL ? check_output(paths[i]) : DONE;
        for (size_t k = 0; k < i && paths[i] != NULL && status == DONE; k++) {
            if (paths[k] != NULL && is_same_output(paths[k], paths[i])) {
                status = FAIL(MISUSED, "%s and %s both name %s", OPTIONS[k], OPTIONS[i], paths[k]);
            }
        }
    }
    if (status == DONE && paths[0] != NULL) {
        status = check_grid_format(asked, from, paths[0]);
    }
    for (size_t i = 0; i < COUNT_OF(paths); i++) {
        free(paths[i]);
    }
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
    TRY(check_first_outputs(asked, from, seed));
    TRY(make_model(asked, from));
    TRY(read_controls(asked, from));
    TRY(asked->save_model != NULL ? save_model(asked, from->model) : DONE);
    return asked->output != NULL ? run_seeds(asked, from, seed, deliver, NULL) : DONE;
}
