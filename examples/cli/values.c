#include "values.h"

#include "escape.h"
#include "places.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_LISTED = 64 };

static const uint32_t EVERY_EXIT = UINT32_MAX;

static uint32_t position_of(const value_set *set, uint32_t value) {
    uint32_t i = 0;
    while (i < set->count && set->values[i] != value) {
        i++;
    }
    return i;
}

bool has_value(const value_set *set, uint32_t value) {
    return position_of(set, value) < set->count;
}

void add_value(value_set *set, uint32_t value, uint32_t exits) {
    uint32_t i = position_of(set, value);
    if (i >= set->count) {
        set->count++;
        set->values = resize(set->values, set->count, sizeof *set->values);
        set->exits = resize(set->exits, set->count, sizeof *set->exits);
        set->values[i] = value;
        set->exits[i] = 0;
    }
    set->exits[i] |= exits;
    set->has_exits |= exits != EVERY_EXIT;
}

void free_values(value_set *set) {
    free(set->values);
    free(set->exits);
}

char *spell_value(const wfc_legend *legend, uint32_t value) {
    size_t size = wfc_legend_print(legend, value, NULL, 0) + 1;
    char *text = allocate(size, 1);
    wfc_legend_print(legend, value, text, size);
    char *escaped = escape_text(text);
    free(text);
    return escaped;
}

char *spell_model_values(const source *from) {
    uint32_t count = 0;
    const uint32_t *values = wfc_model_values(from->model, &count);
    char *list = NULL;
    for (uint32_t i = 0; i < count && i < MAX_LISTED; i++) {
        char *name = spell_value(from->legend, values[i]);
        append_text(&list, "%s\"%s\"", i > 0 ? ", " : "", name);
        free(name);
    }
    if (count > MAX_LISTED) {
        append_text(&list, " and %u more", count - MAX_LISTED);
    }
    return list;
}

static void advise_of_values(const source *from) {
    if (from->model != NULL) {
        char *known = spell_model_values(from);
        advise("the model's values are %s", known);
        free(known);
    }
}

void print_box(const wfc_legend *legend, const uint32_t *values, const uint32_t extent[3]) {
    const char *space = wfc_legend_kind(legend) == WFC_LEGEND_CHARACTERS ? "" : ", ";
    for (uint32_t i = 0; i < extent[0] * extent[1] * extent[2]; i++) {
        char *name = spell_value(legend, values[i]);
        printf("%s%s",
               i == 0                             ? "["
               : i % (extent[0] * extent[1]) == 0 ? " | "
               : i % extent[0] == 0               ? " / "
                                                  : space,
               name);
        free(name);
    }
    putchar(']');
}

uint32_t transform_value(void *from, uint32_t value, uint32_t transform) {
    const source *own = from;
    // A Tiled tile is turned by its flags, even if its Wang set does not allow that.
    return own->rules != NULL && wfc_legend_kind(own->legend) != WFC_LEGEND_TILED
               ? wfc_rules_transform(own->rules, value, transform)
               : wfc_legend_transform(own->legend, value, transform);
}

static bool is_value(const source *from, const char *text) {
    uint32_t count = 0;
    return wfc_legend_parse(from->legend, text, NULL, 0, &count, NULL) == WFC_OK;
}

// `exits` are those of the plainest value, and turn with the others.
static uint32_t turn_exits(const source *from, uint32_t plainest, uint32_t value, uint32_t exits) {
    for (uint32_t transform = 0; exits != EVERY_EXIT && transform < WFC_MAX_TRANSFORMS;
         transform++) {
        if (transform_value((void *)from, plainest, transform) == value) {
            return wfc_model_transform_directions(from->model, exits, transform);
        }
    }
    return exits;
}

static result add_named(const source *from, const char *text, uint32_t exits, value_set *set) {
    wfc_error error;
    uint32_t count = 0;
    if (wfc_legend_parse(from->legend, text, NULL, 0, &count, &error) != WFC_OK) {
        bool is_name = wfc_legend_kind(from->legend) == WFC_LEGEND_TILES;
        complain("%s", error.message);
        advise_of_values(from);
        return is_name ? FAILED : MISUSED;
    }
    uint32_t *values = allocate(count, sizeof *values);
    wfc_legend_parse(from->legend, text, values, count, &count, NULL);
    for (uint32_t i = 0; i < count; i++) {
        add_value(set, values[i], turn_exits(from, values[0], values[i], exits));
    }
    free(values);
    return DONE;
}

static result add_tiles_with_socket(const source *from, const char *socket, value_set *set) {
    if (from->rules == NULL) {
        return FAIL(MISUSED, "@%s names a socket, and only a tile set has those", socket);
    }
    for (uint32_t state = 0; state < wfc_model_state_count(from->model); state++) {
        uint32_t value = *wfc_model_state_values(from->model, state);
        for (uint32_t side = 0; side < 2 * wfc_model_axis_count(from->model); side++) {
            const char *name = wfc_rules_socket_name(from->rules, value, side);
            if (name != NULL && strcmp(name, socket) == 0) {
                add_value(set, value, 1U << side);
            }
        }
    }
    return set->count > 0 ? DONE : FAIL(FAILED, "no tile has a socket named \"%s\"", socket);
}

// VALUE, @SOCKET or VALUE@SIDE+SIDE. It may change `text`.
static result add_item(const source *from, char *text, value_set *set) {
    char *at = strrchr(text, '@');
    if (at == NULL || is_value(from, text)) {
        return add_named(from, text, EVERY_EXIT, set);
    }
    if (at == text) {
        return add_tiles_with_socket(from, at + 1, set);
    }
    *at = '\0';
    uint32_t exits = 0;
    TRY(parse_directions(wfc_model_lattice(from->model), at + 1, &exits));
    return add_named(from, text, exits, set);
}

static result keep_known(const source *from, const char *text, const value_set *item,
                         value_set *set) {
    bool is_known = false;
    for (uint32_t i = 0; i < item->count; i++) {
        if (model_has(from, item->values[i])) {
            add_value(set, item->values[i], item->exits[i]);
            is_known = true;
        }
    }
    if (!is_known) {
        complain("the model has no \"%s\"", text);
        advise_of_values(from);
    }
    return is_known ? DONE : FAILED;
}

// Spaces around a VALUE are dropped, unless they are part of it. The caller frees it.
static char *copy_item(const source *from, const char *start, size_t length) {
    char *text = format_text("%.*s", (int)length, start);
    size_t first = strspn(text, " ");
    if (first < length && !is_value(from, text)) {
        while (text[length - 1] == ' ') {
            text[--length] = '\0';
        }
        memmove(text, text + first, length - first + 1);
    }
    return text;
}

static result parse_list(const source *from, const char *list, bool needs_model, value_set *set) {
    if (*list == '\0') {
        return FAIL(MISUSED, "a VALUE is missing; the shell drops what follows an unquoted #");
    }
    result status = DONE;
    for (const char *rest = list; *rest != '\0' && status == DONE; rest += *rest == ',') {
        // No VALUE is empty, so a comma at the start of one is the character. A name may hold some.
        size_t length = is_value(from, rest) ? strlen(rest) : 1 + strcspn(rest + 1, ",");
        char *text = copy_item(from, rest, length);
        value_set item = {0};
        status = needs_model ? add_item(from, text, &item) : add_named(from, text, EVERY_EXIT, set);
        if (status == DONE && needs_model) {
            status = keep_known(from, text, &item, set);
        }
        free_values(&item);
        free(text);
        rest += length;
    }
    return status;
}

result parse_any_values(const source *from, const char *list, value_set *set) {
    return parse_list(from, list, false, set);
}

result parse_values(const source *from, const char *list, value_set *set) {
    return parse_list(from, list, true, set);
}
