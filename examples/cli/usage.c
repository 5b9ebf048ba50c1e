#include "usage.h"

#include "inputs.h"
#include "target.h"
#include "world.h"

#include <string.h>

static result check_inputs(const command *chosen, const request *asked) {
    if (asked->input_count == 0) {
        return FAIL(MISUSED, "no input: write wfc %s %s %s", chosen->name, chosen->input,
                    chosen->output);
    }
    if (asked->input_count > 1 && (asked->command == TILED || asked->command == BATCH)) {
        return FAIL(MISUSED, "'wfc %s' takes one file, and '%s' is a second", chosen->name,
                    asked->inputs[1]);
    }
    if (asked->threads > WFC_MAX_WORKERS) {
        return FAIL(FAILED, "--threads %u is past the limit of %u", asked->threads,
                    WFC_MAX_WORKERS);
    }
    if (asked->tile_size[2] != 0 || asked->bias_size[2] != 0) {
        return FAIL(MISUSED, "--%s-size takes WxH, with no depth",
                    asked->tile_size[2] != 0 ? "tile" : "bias");
    }
    if (asked->sample_weights != NULL && asked->sample_weight_count != asked->input_count) {
        return FAIL(MISUSED, "--sample-weights needs one number per sample: %u, not %u",
                    asked->input_count, asked->sample_weight_count);
    }
    return DONE;
}

static result check_wishes(const request *asked) {
    if (asked->start != NULL && !has_wish(asked, WISH_OPEN)) {
        return FAIL(MISUSED, "--start needs --open VALUE, to say which cells are to be filled");
    }
    if (asked->start == NULL && (has_wish(asked, WISH_OPEN) || has_wish(asked, WISH_VOID))) {
        return FAIL(MISUSED, "--open and --void speak of the cells of --start FILE: add that");
    }
    if (asked->bias_size[0] != 0 && !has_wish(asked, WISH_BIAS)) {
        return FAIL(MISUSED, "--bias-size needs --bias");
    }
    if (asked->no_loops && !has_wish(asked, WISH_CONNECT) && !has_wish(asked, WISH_PATH)) {
        return FAIL(MISUSED, "--no-loops needs --connect or --path");
    }
    return DONE;
}

static result check_outputs(const command *chosen, const request *asked) {
    if (asked->output == NULL && asked->gif == NULL &&
        (asked->save_model == NULL || asked->scale != 0)) {
        return FAIL(MISUSED, "no output: add %s", chosen->output);
    }
    bool prints_output = asked->output != NULL && is_standard_output(asked->output);
    bool prints_model = asked->save_model != NULL && is_standard_output(asked->save_model);
    bool prints_gif = asked->gif != NULL && is_standard_output(asked->gif);
    if (prints_output + prints_model + prints_gif + asked->stats > 1) {
        return FAIL(MISUSED,
                    "only one of -o -, --gif -, --save-model - and --stats can have standard "
                    "output: name a file");
    }
    if (asked->count > 1 && asked->output != NULL && !prints_output &&
        strstr(asked->output, "{seed}") == NULL) {
        return FAIL(MISUSED, "--count %u needs {seed} in OUT, such as -o 'map-{seed}.png'",
                    asked->count);
    }
    if (asked->count > 1 && asked->gif != NULL && strstr(asked->gif, "{seed}") == NULL) {
        return FAIL(MISUSED, "--count %u needs {seed} in the name of the GIF too", asked->count);
    }
    if (asked->count > 1 && asked->seed > UINT64_MAX - (asked->count - 1)) {
        return FAIL(MISUSED, "--count %u runs past the last seed: lower --seed", asked->count);
    }
    return DONE;
}

static result check_examining(const command *chosen, const request *asked) {
    if (!asked->is_examining) {
        return FAIL(MISUSED, "MODEL comes first: write wfc %s overlap, adjacent, tiled or run",
                    chosen->name);
    }
    if (chosen->id == CHECK && asked->start == NULL) {
        return FAIL(MISUSED, "no map: add --map FILE");
    }
    if (asked->output != NULL && !has_extension(asked->output, "png")) {
        return FAIL(MISUSED, "the sheet is a .png file; the list goes to standard output");
    }
    return asked->scale != 0 && asked->output == NULL ? FAIL(MISUSED, "--scale needs -o SHEET.png")
                                                      : DONE;
}

result check_usage(const command *chosen, const request *asked) {
    TRY(check_inputs(chosen, asked));
    if (chosen->id == INSPECT || chosen->id == CHECK) {
        return check_examining(chosen, asked);
    }
    TRY(asked->has_world ? check_world_options(asked) : DONE);
    TRY(check_wishes(asked));
    return check_outputs(chosen, asked);
}
