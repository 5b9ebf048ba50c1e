#include "options.h"

#include "inputs.h"
#include "parse.h"
#include "usage.h"

#include <wfc/wfc.h>

#include <getopt.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum {
    LEARNING = OVERLAP | ADJACENT,
    MODELLING = LEARNING | TILED,
    SOLVING = MODELLING | RUN,
    MAKING = SOLVING | BATCH,
    EXAMINING = INSPECT | CHECK,
    ALL = MAKING | EXAMINING
};

// What getopt_long() gives for an input, and for a long option. A short one is its letter.
enum { INPUT_CODE = 1, FIRST_ROW_CODE = 256 };

enum { HELP_COLUMN = 26 };

// A mistyped option is taken for those that begin with this many of its letters.
enum { SHARED_LETTERS = 3 };

// How an option's argument is read, and so the type of its field in a request.
typedef enum argument_kind {
    HEADING, // No option: a title in the help.
    FLAG,
    TEXT,
    EXTENSION,
    COUNT,
    SECONDS,
    SIZE,
    AXES,
    AXES_OR_AUTO,
    CHOICE,
    SEED,
    POSITION,
    WEIGHTS,
    SETTING, // It takes none, and sets its field to the row's `value`.
    WISH     // The row's `value` is its wish_kind.
} argument_kind;

typedef struct option_row {
    const char *name;
    const char *argument;
    uint32_t commands;
    argument_kind kind;
    size_t field;
    const char *help;
    const choice *choices;
    char letter;
    uint32_t value;
} option_row;

#define FIELD(name) offsetof(request, name)

static const option_row ROWS[] = {
    {.commands = SOLVING | EXAMINING, .help = "Model"},
    {"pattern-size", "N", OVERLAP | EXAMINING, COUNT, FIELD(pattern_size), .letter = 'n',
     .help = "the side of a pattern [3]"},
    {"symmetry", "KIND", LEARNING | EXAMINING, CHOICE, FIELD(symmetry), .choices = SYMMETRIES,
     .help = "variants of the sample to learn too: none, mirror-x,\n"
             "mirror-y, rotate or all [none]"},
    {"wrap-input", "AXES", LEARNING | EXAMINING, AXES_OR_AUTO, FIELD(wrap_input),
     .help = "where the sample wraps: none, x, y, xy...; auto wraps\n"
             "where the seam joins nothing new [auto]"},
    {"sample-weights", "LIST", LEARNING | EXAMINING, WEIGHTS, FIELD(sample_weights),
     .help = "how much each sample counts, such as 3,1 [1 each]"},
    {"tile-size", "WxH", LEARNING | RUN | EXAMINING, SIZE, FIELD(tile_size),
     .help = "cut the sample image into tiles, each one cell"},
    {"lattice", "KIND", LEARNING | EXAMINING, CHOICE, FIELD(lattice), .choices = LATTICES,
     .help = "the sample's cells: square, or hex-odd-rows,\n"
             "hex-even-rows, hex-odd-columns or hex-even-columns\n"
             "[what the file says, or square]"},
    {"subset", "NAME", TILED | RUN | EXAMINING, TEXT, FIELD(subset),
     .help = "a subset or Wang set [every tile; the first Wang set]"},
    {"save-model", "FILE", MODELLING, TEXT, FIELD(save_model),
     .help = "write the model for a game to load; -o is optional"},

    {.commands = MAKING | CHECK, .help = "Solving"},
    {"size", "WxH[xD]", SOLVING, SIZE, FIELD(size),
     .help = "cells of the output; D is up [48x48; tiled, 3D: 24x24]"},
    {"wrap", "AXES", SOLVING | CHECK, AXES, FIELD(wrap),
     .help = "where the output tiles seamlessly: x, y, xy... [none]"},
    {"seed", "S", MAKING, SEED, FIELD(seed), .help = "picks the output [random, and printed]"},
    {"count", "K", SOLVING, COUNT, FIELD(count),
     .help = "make seeds S to S+K-1; OUT must contain {seed} [1]"},
    {"heuristic", "KIND", SOLVING, CHOICE, FIELD(heuristic), .choices = HEURISTICS,
     .help = "the next cell: entropy, fewest or scanline [entropy]"},
    {"ground", NULL, SOLVING, FLAG, FIELD(ground),
     .help = "keep the sample's bottom and top at the output's"},
    {"world", "X,Y", SOLVING, POSITION, FIELD(world),
     .help = "the window at this place in the seed's endless world"},
    {"threads", "N", MAKING, COUNT, FIELD(threads),
     .help = "workers; the output is the same [every core]"},
    {"time-limit", "SECONDS", MAKING, SECONDS, FIELD(time_limit),
     .help = "give up on an output after this long [by effort]"},
    {"simd", "LEVEL", MAKING, CHOICE, FIELD(simd), .choices = SIMD_LEVELS,
     .help = "use at most portable, avx2 or avx512; the output is\n"
             "the same [$WFC_SIMD, or the best there is]"},

    {.commands = SOLVING | CHECK,
     .help = "Control (a VALUE is '#rrggbb', a character, a number or a tile, or several\n"
             "with commas between; options with one can repeat)"},
    {"map", "FILE", CHECK, TEXT, FIELD(start), .help = "the map that 'wfc check' checks"},
    {"weight", "VALUE=FACTOR", SOLVING, WISH, .value = WISH_WEIGHT,
     .help = "make a value more or less common"},
    {"bias", "VALUE=IMAGE", SOLVING, WISH, .value = WISH_BIAS,
     .help = "scale its weight per cell: black is 0, white is 1"},
    {"bias-size", "WxH", SOLVING, SIZE, FIELD(bias_size),
     .help = "the cells after which that image repeats [--size]"},
    {"match-frequencies", NULL, SOLVING, SETTING, FIELD(matching), .value = WFC_MATCHING_ON,
     .help = "follow the sample's frequencies [on for adjacent]"},
    {"no-match-frequencies", NULL, SOLVING, SETTING, FIELD(matching), .value = WFC_MATCHING_OFF,
     .help = "choose by the weights alone"},
    {"start", "FILE", SOLVING, TEXT, FIELD(start),
     .help = "finish a partly drawn map, which sets the size"},
    {"open", "VALUE", SOLVING, WISH, .value = WISH_OPEN, .help = "its cells that are to be filled"},
    {"void", "VALUE", SOLVING | CHECK, WISH, .value = WISH_VOID,
     .help = "its cells that are outside the map"},
    {"pin", "X,Y[,Z]=VALUE", SOLVING, WISH, .value = WISH_PIN,
     .help = "fix a cell; 0 is the first and -1 the last"},
    {"border", "[SIDES=]VALUE", SOLVING, WISH, .value = WISH_BORDER,
     .help = "fix the outermost cells, or those of some SIDES: left,\n"
             "right, top, bottom; in 3D also front, back"},
    {"connect", "VALUE", SOLVING, WISH, .value = WISH_CONNECT,
     .help = "such cells form one region; @SOCKET, or a VALUE with\n"
             "@SIDE+SIDE after it, joins only by those exits"},
    {"path", "X,Y:X,Y=VALUE", SOLVING, WISH, .value = WISH_PATH,
     .help = "such cells join two or more chosen ones"},
    {"no-loops", NULL, SOLVING, FLAG, FIELD(no_loops),
     .help = "--connect and --path leave one way between two cells"},
    {"amount", "VALUE=MIN..MAX", SOLVING, WISH, .value = WISH_AMOUNT,
     .help = "how many cells hold it: 3..5, 10%..20%, 1.., ..9 or 4"},
    {"apart", "VALUE=D", SOLVING, WISH, .value = WISH_APART,
     .help = "any two differ by at least D on some axis"},
    {"max-run", "VALUE=K", SOLVING, WISH, .value = WISH_MAX_RUN,
     .help = "at most K in a straight line"},
    {"mirror", "x|y", SOLVING, WISH, .value = WISH_MIRROR,
     .help = "the output is its own mirror image"},

    {.commands = ALL, .help = "Output"},
    {"output", "OUT", MAKING | INSPECT, TEXT, FIELD(output), .letter = 'o',
     .help = "where to write; - is standard output"},
    {"format", "EXT", SOLVING, EXTENSION, FIELD(format),
     .help = "png, txt, csv, tmx, vox or gif [OUT's extension]"},
    {"scale", "K", MAKING | INSPECT, COUNT, FIELD(scale), .help = "enlarge an image K times [1]"},
    {"gif", "FILE", SOLVING, TEXT, FIELD(gif), .help = "record the collapse; -o is optional"},
    {"stats", NULL, MAKING, FLAG, FIELD(stats),
     .help = "print one line of JSON per output on standard output"},
    {"quiet", NULL, ALL, FLAG, FIELD(quiet), .letter = 'q', .help = "print errors only"},
    {"help", NULL, ALL, FLAG, FIELD(help), .letter = 'h', .help = "print this help"},
    {"version", NULL, ALL, FLAG, FIELD(version), .help = "print the version"},
};

static void print_option(const option_row *row) {
    int used = row->letter != '\0' ? printf("  -%c, --%s", row->letter, row->name)
                                   : printf("  --%s", row->name);
    if (row->argument != NULL) {
        used += printf(" %s", row->argument);
    }
    for (const char *line = row->help; *line != '\0'; used = 0) {
        int length = (int)strcspn(line, "\n");
        if (used >= HELP_COLUMN) {
            putchar('\n');
            used = 0;
        }
        printf("%*s%.*s\n", HELP_COLUMN - used, "", length, line);
        line += length + (line[length] == '\n');
    }
}

void print_options(uint32_t commands) {
    for (const option_row *row = ROWS; row < ROWS + COUNT_OF(ROWS); row++) {
        if ((row->commands & commands) == 0) {
            continue;
        }
        if (row->kind == HEADING) {
            printf("\n%s:\n", row->help);
        } else {
            print_option(row);
        }
    }
}

// `name` is the option as the user wrote it.
static result store(const option_row *row, const char *name, const char *text, request *asked) {
    void *field = (char *)asked + row->field;
    switch (row->kind) {
    case EXTENSION: {
        uint32_t format = 0;
        TRY(parse_choice(name, text + (*text == '.'), FORMATS, &format));
        *(const char **)field = name_of_choice(FORMATS, format);
        return DONE;
    }
    case TEXT:
        if (strncmp(text, "--", 2) == 0 || strcmp(text, "-o") == 0) {
            return FAIL(MISUSED, "%s needs %s after it, and not %s", name, row->argument, text);
        }
        *(const char **)field = text;
        return *text != '\0' ? DONE : FAIL(MISUSED, "%s is empty", name);
    case COUNT:
        return parse_count(name, text, field);
    case SECONDS:
        return parse_seconds(name, text, field);
    case SIZE:
        return parse_size(name, text, field);
    case AXES_OR_AUTO:
        *(uint32_t *)field = 0;
        return strcasecmp(text, "auto") == 0 ? DONE : parse_axes(name, text, field);
    case AXES:
        return parse_axes(name, text, field);
    case CHOICE:
        return parse_choice(name, text, row->choices, field);
    case SEED:
        asked->has_seed = true;
        return parse_seed(name, text, field);
    case POSITION:
        asked->has_world = true;
        return take_coordinates(text, field, 2) == 2
                   ? DONE
                   : FAIL(MISUSED, "%s takes X,Y, two signed 64-bit numbers, not '%s'", name, text);
    case WEIGHTS:
        return parse_weights(name, text, field, &asked->sample_weight_count);
    case SETTING:
        *(uint32_t *)field = row->value;
        return DONE;
    case WISH:
        asked->wishes[asked->wish_count++] =
            (wish){(wish_kind)row->value, text, row->argument, format_text("%s '%s'", name, text)};
        return DONE;
    default:
        *(bool *)field = true;
        return DONE;
    }
}

// `word` is no option, or the start of several.
static result refuse_option(const char *word, const command *chosen) {
    // What other programs call them.
    static const char *const SYNONYMS[][2] = {
        {"N", "-n"},
        {"width", "--size WxH"},
        {"height", "--size WxH"},
        {"periodic", "--wrap xy"},
        {"periodic-input", "--wrap-input xy"},
        {"seamless", "--wrap xy"},
        {"v", "--version"},
    };
    const char *name = word + strspn(word, "-");
    size_t length = strcspn(name, "=");
    char *guesses = NULL;
    for (size_t i = 0; i < COUNT_OF(SYNONYMS); i++) {
        if (strlen(SYNONYMS[i][0]) == length && strncmp(SYNONYMS[i][0], name, length) == 0) {
            append_text(&guesses, "%s", SYNONYMS[i][1]);
        }
    }
    bool is_known = guesses != NULL;
    for (const option_row *row = ROWS; row < ROWS + COUNT_OF(ROWS) && !is_known; row++) {
        if (row->kind != HEADING && (chosen == NULL || (row->commands & chosen->id) != 0) &&
            strncasecmp(row->name, name, length < SHARED_LETTERS ? length : SHARED_LETTERS) == 0) {
            append_text(&guesses, "%s--%s", guesses != NULL ? " or " : "", row->name);
        }
    }
    complain("there is no option %s%s%s", word, guesses != NULL ? ": try " : "",
             guesses != NULL ? guesses : "");
    free(guesses);
    return MISUSED;
}

// `text` is NULL if an option that needs one is the last word.
static result take_option(int code, const char *text, const command *chosen, request *asked) {
    const option_row *row = ROWS;
    while (code != row->letter && code != FIRST_ROW_CODE + (row - ROWS)) {
        row++;
    }
    char name[HELP_COLUMN];
    if (code == row->letter) {
        snprintf(name, sizeof name, "-%c", code);
    } else {
        snprintf(name, sizeof name, "--%s", row->name);
    }
    if (chosen != NULL && (row->commands & chosen->id) == 0) {
        return FAIL(MISUSED, "%s is not an option of 'wfc %s'", name, chosen->name);
    }
    if (asked->is_examining && (row->commands & SOLVING) != 0 &&
        (row->commands & asked->command) == 0) {
        return FAIL(MISUSED, "%s does not suit this MODEL", name);
    }
    if (row->argument != NULL && text == NULL) {
        return FAIL(MISUSED, "%s needs %s after it%s", name, row->argument,
                    row->kind == WISH ? "; the shell drops what follows an unquoted #" : "");
    }
    return store(row, name, text, asked);
}

static result parse_options(int count, char **words, const command *chosen, request *asked) {
    struct option names[COUNT_OF(ROWS) + 1] = {{0}};
    // The dash lets options follow inputs even where POSIXLY_CORRECT is set. The colon leaves the
    // messages to us.
    char letters[2 * COUNT_OF(ROWS) + 3] = "-:";
    size_t name_count = 0;
    char *letter = letters + strlen(letters);
    for (int i = 0; i < (int)COUNT_OF(ROWS); i++) {
        const option_row *row = &ROWS[i];
        if (row->kind != HEADING) {
            int has_argument = row->argument != NULL ? required_argument : no_argument;
            names[name_count++] =
                (struct option){row->name, has_argument, NULL, FIRST_ROW_CODE + i};
        }
        if (row->letter != '\0') {
            *letter++ = row->letter;
            if (row->argument != NULL) {
                *letter++ = ':';
            }
        }
    }
    for (int code, word = optind; (code = getopt_long(count, words, letters, names, NULL)) != -1;
         word = optind) {
        if (code == INPUT_CODE) {
            asked->inputs[asked->input_count++] = optarg;
        } else {
            TRY(code == '?'   ? refuse_option(words[word], chosen)
                : code == ':' ? take_option(optopt, NULL, chosen, asked)
                              : take_option(code, optarg, chosen, asked));
        }
    }
    while (optind < count) { // These follow "--".
        asked->inputs[asked->input_count++] = words[optind++];
    }
    return DONE;
}

static result read_environment(request *asked) {
    const char *simd = getenv("WFC_SIMD");
    if (asked->simd != 0 || simd == NULL || *simd == '\0') {
        return DONE;
    }
    return parse_choice("WFC_SIMD", simd, SIMD_LEVELS, &asked->simd);
}

result parse_command_line(int count, char **words, const command **chosen, request *asked) {
    *asked = (request){.inputs = allocate((size_t)count, sizeof(char *)), .count = 1};
    asked->wishes = allocate((size_t)count, sizeof(wish));
    *chosen = NULL;
    if (count > 1 && strcmp(words[1], "help") == 0) {
        asked->help = true;
        count--;
        words++;
    }
    if (count > 1 && words[1][0] != '-') {
        *chosen = find_command(words[1]);
        if (*chosen == NULL) {
            return FAIL(MISUSED,
                        "there is no command '%s': begin with overlap, adjacent, tiled, run, "
                        "batch, inspect or check",
                        words[1]);
        }
        asked->command = (*chosen)->id;
        count--;
        words++;
    }
    if ((asked->command & EXAMINING) != 0 && count > 1 && words[1][0] != '-') {
        const command *model = find_command(words[1]);
        if (model == NULL || (model->id & SOLVING) == 0) {
            return FAIL(
                MISUSED,
                "MODEL is overlap, adjacent, tiled or run, not '%s', as in: wfc %s tiled roads.xml",
                words[1], (*chosen)->name);
        }
        asked->command = model->id;
        asked->is_examining = true;
        count--;
        words++;
    }
    TRY(parse_options(count, words, *chosen, asked));
    if (asked->help || asked->version) {
        return DONE;
    }
    if (*chosen == NULL) {
        return FAIL(MISUSED, "begin with a command, as in: wfc overlap SAMPLE -o OUT");
    }
    if (((*chosen)->id & SOLVING) != 0 && asked->gif == NULL && writes(asked, "gif")) {
        asked->gif = asked->output;
        asked->output = NULL;
    }
    TRY(check_usage(*chosen, asked));
    return read_environment(asked);
}

void free_request(request *asked) {
    free((void *)asked->inputs);
    free(asked->sample_weights);
    for (uint32_t i = 0; i < asked->wish_count; i++) {
        free(asked->wishes[i].typed);
    }
    free(asked->wishes);
}
