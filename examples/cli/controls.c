#include "controls.h"

#include "inputs.h"
#include "parse.h"
#include "places.h"
#include "start.h"

#include <stdlib.h>
#include <string.h>

// The two sides of an argument's =, which may be changed.
typedef struct halves {
    char *before, *after;
} halves;

static result read_cells(const source *from, char *text, control *made) {
    made->cells = allocate(strlen(text), sizeof *made->cells);
    for (char *next = text; next != NULL; text = next) {
        next = made->asked->kind == WISH_PATH ? strchr(text, ':') : NULL;
        if (next != NULL) {
            *next++ = '\0';
        }
        uint32_t *cell = &made->cells[made->cell_count++];
        TRY(parse_cell(from->size, text, cell));
        if (!has_cell(from, *cell)) {
            return FAIL(MISUSED, "cell %s is void", text);
        }
    }
    bool is_short = made->asked->kind == WISH_PATH && made->cell_count < 2;
    return is_short ? FAIL(MISUSED, "a path needs two cells or more, as in 1,1:20,9") : DONE;
}

static result read_amount(const source *from, const char *text, control *made) {
    size_t cells = cell_count(from);
    for (uint32_t cell = 0; from->mask != NULL && cell < cell_count(from); cell++) {
        cells -= !has_cell(from, cell);
    }
    return parse_amount(text, cells, &made->least, &made->most);
}

static size_t pixel_under(int64_t at, uint32_t cells, uint32_t pixels) {
    uint64_t inside = (uint64_t)((at % cells + cells) % cells);
    return (size_t)((2 * inside + 1) * pixels / cells / 2);
}

float bias_at(const control *each, int64_t x, int64_t y) {
    uint32_t width = wfc_grid_width(each->bias);
    size_t row = pixel_under(y, each->bias_size[1], wfc_grid_height(each->bias));
    uint32_t color =
        wfc_grid_values(each->bias)[row * width + pixel_under(x, each->bias_size[0], width)];
    return (float)((color >> 24) + (color >> 16 & 0xFF) + (color >> 8 & 0xFF)) / (3 * 0xFF);
}

static result read_bias(const char *path, control *made) {
    void *stream = NULL;
    TRY(open_named_input(path, &stream));
    wfc_error error;
    wfc_status status = wfc_png_read(read_input, stream, NULL, &made->bias, &error);
    close_input(stream);
    made->factor = 1;
    return status == WFC_OK ? DONE : FAIL(FAILED, "%s: %s", path, error.message);
}

static void spread_bias(const request *asked, const source *from, control *made) {
    const uint32_t *size = from->size;
    memcpy(made->bias_size, asked->bias_size[0] != 0 ? asked->bias_size : size,
           sizeof made->bias_size);
    if (!asked->has_world) {
        made->cell_factors = allocate(cell_count(from), sizeof(float));
        for (uint32_t cell = 0; cell < cell_count(from); cell++) {
            made->cell_factors[cell] = bias_at(made, cell % size[0], cell / size[0] % size[1]);
        }
    }
}

static result read_mirror(const source *from, control *made) {
    static const choice COORDINATES[] = {{"x", 0}, {"y", 1}, {NULL, 0}};
    if (from->rules == NULL && wfc_model_state_tile(from->model, 0, NULL) != NULL) {
        return FAIL(MISUSED, "a saved model cannot mirror its tiles: name the tile set after it");
    }
    return parse_choice("it", made->asked->text, COORDINATES, &made->most);
}

static result read_halves(const source *from, halves text, control *made) {
    wish_kind kind = made->asked->kind;
    if (kind == WISH_PIN || kind == WISH_PATH) {
        TRY(read_cells(from, text.before, made));
        return parse_values(from, text.after, &made->values);
    }
    if (kind == WISH_BORDER) {
        return take_sides(from->size[2] > 1, text.before, &made->sides)
                   ? parse_values(from, text.after, &made->values)
                   : FAIL(MISUSED, "the sides are left, right, top and bottom, and in 3D also "
                                   "front and back");
    }
    TRY(parse_values(from, text.before, &made->values));
    return kind == WISH_WEIGHT   ? parse_factor("it", text.after, &made->factor)
           : kind == WISH_BIAS   ? read_bias(text.after, made)
           : kind == WISH_AMOUNT ? read_amount(from, text.after, made)
                                 : parse_count("it", text.after, &made->most);
}

// A VALUE may be = too. There it begins the text or follows a comma.
static const char *find_equals(const char *text) {
    const char *equals = strchr(text, '=');
    while (equals != NULL && (equals == text || (equals[-1] == ',' && equals[1] != '\0' &&
                                                 strchr("=,", equals[1]) != NULL))) {
        equals = strchr(equals + 1, '=');
    }
    return equals;
}

static result read_control(const source *from, control *made) {
    const wish *asked = made->asked;
    if (asked->kind == WISH_OPEN || asked->kind == WISH_VOID) {
        return DONE;
    }
    if (asked->kind == WISH_MIRROR) {
        return read_mirror(from, made);
    }
    const char *equals = find_equals(asked->text);
    if (asked->kind == WISH_CONNECT ||
        (asked->kind == WISH_BORDER && (equals == NULL || equals[-1] == ','))) {
        return parse_values(from, asked->text, &made->values);
    }
    if (equals == NULL) {
        return FAIL(MISUSED, "write it as %s", asked->form);
    }
    char *copy = format_text("%s", asked->text);
    copy[equals - asked->text] = '\0';
    result status = read_halves(from, (halves){copy, copy + (equals - asked->text) + 1}, made);
    free(copy);
    return status;
}

static result check_pinned_once(const source *from, const control *pin) {
    for (const control *other = from->controls; other < pin; other++) {
        if (other->asked->kind == WISH_PIN && other->cells[0] == pin->cells[0]) {
            return FAIL(MISUSED, "%s has that cell already; list a cell's values in one pin",
                        other->asked->typed);
        }
    }
    return DONE;
}

result read_controls(const request *asked, source *from) {
    if (asked->wish_count == 0) {
        return DONE;
    }
    TRY(check_start(asked, from));
    from->controls = allocate(asked->wish_count, sizeof(control));
    while (from->control_count < asked->wish_count) {
        control *made = &from->controls[from->control_count];
        made->asked = &asked->wishes[from->control_count++];
        const char *outer = set_topic(made->asked->typed);
        result status = read_control(from, made);
        if (status == DONE && made->asked->kind == WISH_PIN) {
            status = check_pinned_once(from, made);
        }
        set_topic(outer);
        TRY(status);
        if (made->bias != NULL) {
            spread_bias(asked, from, made);
        }
    }
    return DONE;
}

void free_controls(source *from) {
    for (uint32_t i = 0; i < from->control_count; i++) {
        free_values(&from->controls[i].values);
        wfc_grid_destroy(from->controls[i].bias);
        free(from->controls[i].cells);
        free(from->controls[i].cell_factors);
    }
    free(from->controls);
}
