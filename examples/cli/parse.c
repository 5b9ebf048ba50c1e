#include "parse.h"

#include <wfc/wfc.h>

#include <ctype.h>
#include <errno.h>
#include <math.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

const choice SYMMETRIES[] = {
    {"none", WFC_SYMMETRY_NONE},         {"mirror-x", WFC_SYMMETRY_MIRROR_X},
    {"mirror-y", WFC_SYMMETRY_MIRROR_Y}, {"rotate", WFC_SYMMETRY_ROTATE},
    {"all", WFC_SYMMETRY_ALL},           {NULL, 0},
};

const choice HEURISTICS[] = {
    {"entropy", WFC_HEURISTIC_ENTROPY},
    {"fewest", WFC_HEURISTIC_FEWEST},
    {"scanline", WFC_HEURISTIC_SCANLINE},
    {NULL, 0},
};

const choice LATTICES[] = {
    {"square", WFC_LATTICE_SQUARE},
    {"hex-odd-rows", WFC_LATTICE_HEX_ODD_ROWS},
    {"hex-even-rows", WFC_LATTICE_HEX_EVEN_ROWS},
    {"hex-odd-columns", WFC_LATTICE_HEX_ODD_COLUMNS},
    {"hex-even-columns", WFC_LATTICE_HEX_EVEN_COLUMNS},
    {NULL, 0},
};

const choice FORMATS[] = {
    {"png", 0}, {"txt", 1}, {"csv", 2}, {"tmx", 3}, {"vox", 4}, {"gif", 5}, {NULL, 0},
};

const choice SIMD_LEVELS[] = {
    {"portable", WFC_SIMD_PORTABLE},
    {"avx2", WFC_SIMD_AVX2},
    {"avx512", WFC_SIMD_AVX512},
    {NULL, 0},
};

const char *name_of_choice(const choice *choices, uint32_t value) {
    while (choices->name != NULL && choices->value != value) {
        choices++;
    }
    return choices->name != NULL ? choices->name : "other";
}

static result refuse(const char *option, const char *expected, const char *text) {
    return FAIL(MISUSED, "%s takes %s, not '%s'", option, expected, text);
}

result parse_choice(const char *option, const char *text, const choice *choices, uint32_t *value) {
    for (const choice *each = choices; each->name != NULL; each++) {
        if (strcasecmp(text, each->name) == 0) {
            *value = each->value;
            return DONE;
        }
    }
    char *names = format_text("%s", choices->name);
    for (const choice *each = choices + 1; each->name != NULL; each++) {
        append_text(&names, "%s%s", each[1].name ? ", " : " or ", each->name);
    }
    result status = refuse(option, names, text);
    free(names);
    return status;
}

static const char *skip_spaces(const char *text) {
    return text + strspn(text, " ");
}

// Moves past `word`, and the spaces after it, if the text begins with it.
static bool take_word(const char **text, const char *word) {
    bool is_there = strncasecmp(*text, word, strlen(word)) == 0;
    *text = is_there ? skip_spaces(*text + strlen(word)) : *text;
    return is_there;
}

// Moves past digits and the spaces around them. strtoull() alone would take a minus sign too.
static bool take_number(const char **text, uint64_t *number) {
    *text = skip_spaces(*text);
    if (!isdigit((unsigned char)**text)) {
        return false;
    }
    char *end = NULL;
    errno = 0;
    *number = strtoull(*text, &end, 10);
    *text = skip_spaces(end);
    return errno == 0;
}

static bool take_count(const char **text, uint32_t *count) {
    uint64_t number = 0;
    bool valid = take_number(text, &number) && number >= 1 && number <= UINT32_MAX;
    *count = (uint32_t)number;
    return valid;
}

static bool take_real(const char **text, double *number) {
    char *end = NULL;
    *number = strtod(*text, &end);
    bool valid = end != *text && isfinite(*number);
    *text = skip_spaces(end);
    return valid;
}

result parse_seed(const char *option, const char *text, uint64_t *seed) {
    const char *rest = text;
    bool valid = take_number(&rest, seed) && *rest == '\0';
    return valid ? DONE : refuse(option, "a whole number from 0 to 18446744073709551615", text);
}

result parse_count(const char *option, const char *text, uint32_t *count) {
    const char *rest = text;
    bool valid = take_count(&rest, count) && *rest == '\0';
    return valid ? DONE : refuse(option, "a whole number from 1 up", text);
}

result parse_seconds(const char *option, const char *text, double *seconds) {
    const char *rest = text;
    bool valid = take_real(&rest, seconds) && *rest == '\0' && *seconds > 0;
    return valid ? DONE : refuse(option, "a number of seconds above 0, such as 2.5", text);
}

result parse_factor(const char *option, const char *text, double *factor) {
    const char *rest = text;
    bool valid = take_real(&rest, factor) && *rest == '\0' && *factor >= 0;
    return valid ? DONE : refuse(option, "a factor from 0 up, such as 0.5 or 3", text);
}

// In millionths of a cell, so that a percentage is rounded in the same way everywhere.
enum { CELL = 1000000 };

// One end of a range. An end that is left out keeps its `share`.
typedef struct bound {
    uint64_t share;
    enum { UNBOUNDED, IN_CELLS, IN_PERCENT } unit;
} bound;

static bool take_bound(const char *text, const char *end, size_t cells, bound *taken) {
    if (skip_spaces(text) >= end) {
        return true;
    }
    if (memchr(text, '%', (size_t)(end - text)) != NULL) {
        double percent = 0;
        bool valid = take_real(&text, &percent) && take_word(&text, "%") && text == end &&
                     percent >= 0 && percent <= 100;
        *taken = (bound){valid ? (uint64_t)(percent * CELL / 100 + 0.5) * cells : 0, IN_PERCENT};
        return valid;
    }
    uint64_t count = 0;
    bool valid = take_number(&text, &count) && text == end && count <= UINT32_MAX;
    *taken = (bound){count * CELL, IN_CELLS};
    return valid;
}

result parse_amount(const char *text, size_t cells, uint32_t *least, uint32_t *most) {
    const char *end = text + strlen(text);
    const char *dots = strstr(text, "..");
    bound first = {0, UNBOUNDED};
    bound last = {(uint64_t)UINT32_MAX * CELL, UNBOUNDED};
    bool valid = take_bound(text, dots != NULL ? dots : end, cells, &first) &&
                 take_bound(dots != NULL ? dots + 2 : text, end, cells, &last) &&
                 (first.unit != UNBOUNDED || last.unit != UNBOUNDED);
    // Whoever writes 10..20% means 10% more often than 10 cells.
    if (valid && first.share > 0 && last.unit != UNBOUNDED && first.unit != last.unit) {
        return FAIL(MISUSED, "write %% on both ends, as in 10%%..20%%, or on neither; to mix the "
                             "two, give --amount twice");
    }
    uint64_t low = first.share;
    uint64_t high = last.share;
    if (!valid || low > high) {
        return refuse("it", "MIN..MAX with the lower first, such as 3..5, 10%..20%, 1.. or 4",
                      text);
    }
    *least = (uint32_t)((low + CELL - 1) / CELL);
    *most = (uint32_t)(high / CELL);
    if (*least > *most) { // No whole number lies between the two.
        *least = *most = (uint32_t)((low + CELL / 2) / CELL);
    }
    return DONE;
}

uint32_t take_coordinates(const char *text, int64_t *coordinates, uint32_t capacity) {
    for (uint32_t count = 0; count < capacity;) {
        char *end = NULL;
        errno = 0;
        coordinates[count++] = strtoll(text, &end, 10);
        bool valid = end != text && errno == 0;
        text = skip_spaces(end);
        if (!valid || !take_word(&text, ",")) {
            return valid && *text == '\0' ? count : 0;
        }
    }
    return 0;
}

result parse_axes(const char *option, const char *text, uint32_t *axes) {
    if (strcasecmp(text, "none") == 0) {
        *axes = WFC_WRAP_NONE;
        return DONE;
    }
    *axes = 0;
    const char *rest = text;
    do {
        if (*rest == '\0' || strchr("xyzXYZ", *rest) == NULL) {
            return refuse(option, "none, or axes such as x, y, xy or xyz", text);
        }
        *axes |= (uint32_t)WFC_WRAP_X << (tolower((unsigned char)*rest++) - 'x');
    } while (take_word(&rest, ",") || *rest != '\0');
    return DONE;
}

static bool take_times(const char **text) {
    return take_word(text, "x") || take_word(text, "\xC3\x97");
}

result parse_size(const char *option, const char *text, uint32_t size[3]) {
    const char *rest = text;
    bool valid = take_count(&rest, &size[0]);
    size[1] = size[0];
    size[2] = 0;
    for (int axis = 1; axis < 3 && valid && take_times(&rest); axis++) {
        valid = take_count(&rest, &size[axis]);
    }
    valid = valid && *rest == '\0';
    return valid ? DONE : refuse(option, "WxH or WxHxD with each side from 1 up", text);
}

result parse_weights(const char *option, const char *text, double **weights, uint32_t *count) {
    free(*weights);
    *weights = allocate(strlen(text), sizeof **weights);
    *count = 0;
    const char *rest = text;
    do {
        double weight = 0;
        if (!take_real(&rest, &weight) || weight < 0 || (*rest != ',' && *rest != '\0')) {
            return refuse(option, "a number from 0 up for each sample, such as 1,0.5", text);
        }
        (*weights)[(*count)++] = weight;
    } while (*rest++ == ',');
    return DONE;
}
