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

// Reads digits and moves past them. strtoull() alone would take spaces and a minus sign too.
static bool take_number(const char **text, uint64_t *number) {
    if (!isdigit((unsigned char)**text)) {
        return false;
    }
    char *end = NULL;
    errno = 0;
    *number = strtoull(*text, &end, 10);
    *text = end;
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
    *text = end;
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

static bool take_share(const char *text, const char *end, size_t cells, uint64_t *share) {
    if (end > text && end[-1] == '%') {
        double percent = 0;
        bool valid =
            take_real(&text, &percent) && text + 1 == end && percent >= 0 && percent <= 100;
        *share = valid ? (uint64_t)(percent * CELL / 100 + 0.5) * cells : 0;
        return valid;
    }
    bool valid = take_number(&text, share) && text == end && *share <= UINT32_MAX;
    *share *= CELL;
    return valid;
}

result parse_amount(const char *text, size_t cells, uint32_t *least, uint32_t *most) {
    const char *end = text + strlen(text);
    const char *dots = strstr(text, "..");
    const char *second = dots != NULL ? dots + 2 : text;
    uint64_t low = 0;
    uint64_t high = (uint64_t)UINT32_MAX * CELL;
    bool valid = (dots == text || take_share(text, dots != NULL ? dots : end, cells, &low)) &&
                 ((second == end && dots != text) || take_share(second, end, cells, &high));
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
        if (end == text || errno != 0 || *end != ',') {
            return end != text && errno == 0 && *end == '\0' ? count : 0;
        }
        text = end + 1;
    }
    return 0;
}

result parse_axes(const char *option, const char *text, uint32_t *axes) {
    if (strcasecmp(text, "none") == 0) {
        *axes = WFC_WRAP_NONE;
        return DONE;
    }
    if (*text == '\0' || text[strspn(text, "xyzXYZ")] != '\0') {
        return refuse(option, "none, or axes such as x, y, xy or xyz", text);
    }
    *axes = 0;
    for (const char *axis = text; *axis != '\0'; axis++) {
        *axes |= (uint32_t)WFC_WRAP_X << (tolower((unsigned char)*axis) - 'x');
    }
    return DONE;
}

result parse_size(const char *option, const char *text, uint32_t size[3]) {
    const char *rest = text;
    bool valid = take_count(&rest, &size[0]);
    size[1] = size[0];
    size[2] = 0;
    for (int axis = 1; axis < 3 && valid && (*rest == 'x' || *rest == 'X'); axis++) {
        rest++;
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
