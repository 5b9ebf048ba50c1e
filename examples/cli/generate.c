#include "generate.h"

#include "controls.h"
#include "output.h"
#include "save.h"

#include <inttypes.h>
#include <stdio.h>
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
    char *path = path_for_seed(ended->asked->output, ended->seed);
    if (ended->number > 0 && is_standard_output(path)) {
        fputc('\n', get_console().output);
    }
    result status = save_result(ended, path);
    free(path);
    return status;
}

static result check_first_output(const request *asked, const source *from, uint64_t seed) {
    char *path = path_for_seed(asked->output, seed);
    result status = asked->save_model != NULL && is_same_output(path, asked->save_model)
                        ? FAIL(MISUSED, "-o and --save-model both name %s", path)
                        : check_grid_output(asked, from, path);
    free(path);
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

static result generate_from(const request *asked, source *from) {
    uint64_t seed = first_seed(asked);
    TRY(asked->output != NULL ? check_first_output(asked, from, seed) : DONE);
    TRY(asked->save_model != NULL ? check_output(asked->save_model) : DONE);
    TRY(make_model(asked, from));
    TRY(read_controls(asked, from));
    TRY(asked->save_model != NULL ? save_model(asked, from->model) : DONE);
    return asked->output != NULL ? run_seeds(asked, from, seed, deliver, NULL) : DONE;
}

result generate(const request *asked) {
    source from;
    result status = read_source(asked, &from);
    if (status == DONE) {
        status = generate_from(asked, &from);
    }
    free_source(&from);
    return status;
}
