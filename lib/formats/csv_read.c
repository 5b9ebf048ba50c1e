// CSV as spreadsheets and map editors save it: a number or a name in each cell.
#include "formats/codecs.h"
#include "formats/scan.h"
#include "formats/tiled.h"

#include <stdio.h>
#include <string.h>

enum { MAX_TITLE_ROWS = 8, CACHE_SIZE = 256 };

// The cells are moved to the start of the file's own bytes, each ended by a zero byte.
typedef struct csv_table {
    const read_job *job;
    const char *cursor;
    const char *cells;
    char *end; // Of the cells so far. It never passes the cursor.
    char separator;
    uint32_t line;
    uint32_t width, row_count, layer_height;
    uint32_t layer_start; // The first row of the layer in hand.
    uint32_t *lines;      // By row.
    uint32_t number_count, first_row_numbers;
    bool has_large_numbers;
    const char *titles; // The cells before `cells`.
    uint32_t title_lines[MAX_TITLE_ROWS];
} csv_table;

#define CSV_FAIL(table, line, ...)                                                                 \
    FAIL_AT((table)->job->error, WFC_BAD_DATA, (table)->job->file.path, line, __VA_ARGS__)

static void choose_separator(csv_table *table) {
    const char *text = table->cursor;
    if (strncmp(text, "sep=", 4) == 0 && text[4] != '\0' && line_end_length(text + 5) != 0) {
        table->separator = text[4];
        table->cursor += 5;
        return;
    }
    size_t counts[256] = {0};
    for (bool is_quoted = false; *text != '\0'; text++) {
        is_quoted ^= *text == '"';
        counts[(unsigned char)*text] += !is_quoted;
    }
    table->separator = counts[';'] > 0 && counts[';'] * 2 >= counts[','] ? ';' : ',';
    if (counts[';'] + counts[','] == 0) {
        table->separator = '\t';
    }
}

static bool is_padding(const csv_table *table, char c) {
    return (c == ' ' || c == '\t') && c != table->separator;
}

static void skip_padding(csv_table *table) {
    while (is_padding(table, *table->cursor)) {
        table->cursor++;
    }
}

static bool ends_cell(const csv_table *table, char c) {
    return c == table->separator || c == '\r' || c == '\n' || c == '\0';
}

static wfc_status take_quoted(csv_table *table) {
    uint32_t first_line = table->line;
    for (table->cursor++; table->cursor[0] != '"' || table->cursor[1] == '"';) {
        if (*table->cursor == '\0') {
            return CSV_FAIL(table, first_line, "a quotation mark is never closed");
        }
        table->line += line_end_length(table->cursor) == 1;
        table->cursor += *table->cursor == '"';
        *table->end++ = *table->cursor++;
    }
    table->cursor++;
    skip_padding(table);
    if (!ends_cell(table, *table->cursor)) {
        return CSV_FAIL(table, table->line, "there is text after a closing quotation mark");
    }
    return WFC_OK;
}

// Moves past a cell and what ends it. An empty cell leaves `end` where it was.
static wfc_status take_cell(csv_table *table, bool *ends_row) {
    char *start = table->end;
    skip_padding(table);
    if (*table->cursor == '"') {
        TRY(take_quoted(table));
    } else {
        while (!ends_cell(table, *table->cursor)) {
            *table->end++ = *table->cursor++;
        }
        while (table->end > start && is_padding(table, table->end[-1])) {
            table->end--;
        }
    }
    *ends_row = *table->cursor != table->separator;
    // The cell's zero byte may take the place of the file's own, so the cursor leaves for another.
    bool ends_file = *table->cursor == '\0';
    table->cursor = ends_file ? "" : table->cursor + MAX(line_end_length(table->cursor), 1);
    if (table->end > start) {
        *table->end++ = '\0';
    }
    return WFC_OK;
}

// Drops the ".0" or ".00" that some programs give to whole numbers. More zeros may be thousands.
static bool scan_cell_number(const char *text, int64_t *number) {
    if ((unsigned char)text[0] > '9' || text[0] == '#') {
        return false;
    }
    if (wfci_scan_integer(text, INT32_MIN, UINT32_MAX, number)) {
        return true;
    }
    char whole[16] = "";
    size_t length = strcspn(text, ".");
    memcpy(whole, text, length < sizeof whole ? length : 0);
    return (strcmp(text + length, ".0") == 0 || strcmp(text + length, ".00") == 0) &&
           wfci_scan_integer(whole, INT32_MIN, UINT32_MAX, number);
}

// Empty cells at the end of a row are not counted.
static wfc_status take_row(csv_table *table, uint32_t *count) {
    *count = 0;
    bool ends_row = false;
    for (uint32_t column = 0; !ends_row; column++) {
        const char *cell = table->end;
        TRY(take_cell(table, &ends_row));
        if (table->end == cell) {
            continue;
        }
        if (column != (*count)++) {
            return CSV_FAIL(table, table->line, "cell %u of this row is empty", *count);
        }
        int64_t number;
        table->number_count += scan_cell_number(cell, &number);
    }
    return WFC_OK;
}

static wfc_status add_row(csv_table *table, uint32_t line, uint32_t count) {
    heap *scratch = table->job->scratch;
    if (!wfci_reserve(scratch, &table->lines, table->row_count + 1, sizeof *table->lines)) {
        return out_of_memory(scratch, table->job->error);
    }
    table->lines[table->row_count] = line;
    if (table->row_count++ == 0) {
        table->width = count;
        table->first_row_numbers = table->number_count;
    }
    if (count != table->width) {
        return CSV_FAIL(table, line, "this row has %u cells, but line %u has %u%s", count,
                        table->lines[0], table->width, table->row_count == 2 ? TITLE_ADVICE : "");
    }
    return WFC_OK;
}

// Before the first row of several cells, rows of one that begin as words do are a title.
static void set_titles_aside(csv_table *table) {
    const char *cell = table->cells;
    if (table->width != 1 || table->row_count > MAX_TITLE_ROWS) {
        return;
    }
    for (uint32_t row = 0; row < table->row_count; row++, cell += strlen(cell) + 1) {
        // One with a separator in it may be a row that was saved in another way than the rest.
        bool is_word = is_letter(cell[0]) || (unsigned char)cell[0] >= 0x80 || cell[0] == '#';
        if (!is_word || strpbrk(cell, ",;\t|") != NULL) {
            return;
        }
        table->title_lines[row] = table->lines[row];
    }
    table->cells = cell;
    table->row_count = table->layer_start = 0;
}

// A title that turns out to be a value is a row that has lost its other cells.
static wfc_status check_titles(const csv_table *table) {
    const uint32_t *line = table->title_lines;
    for (const char *title = table->titles; title < table->cells; title += strlen(title) + 1) {
        uint32_t count;
        if (wfc_legend_parse(table->job->legend, title, NULL, 0, &count, NULL) == WFC_OK) {
            return CSV_FAIL(table, *line, "this row has 1 cell, but line %u has %u",
                            table->lines[0], table->width);
        }
        line++;
    }
    return WFC_OK;
}

// In 3D, an empty row ends a layer.
static wfc_status end_layer(csv_table *table) {
    uint32_t height = table->row_count - table->layer_start;
    if (table->layer_start == 0) {
        table->layer_height = height;
    } else if (height != 0 && height != table->layer_height) {
        return CSV_FAIL(table, table->lines[table->layer_start],
                        "this layer has %u rows, but the first has %u", height,
                        table->layer_height);
    }
    table->layer_start = table->row_count;
    return WFC_OK;
}

static wfc_status take_rows(csv_table *table) {
    for (; *table->cursor != '\0'; table->line++) {
        uint32_t line = table->line;
        uint32_t count;
        TRY(take_row(table, &count));
        if (count > 1) {
            set_titles_aside(table);
        }
        if (count > 0) {
            TRY(add_row(table, line, count));
        } else if (is_3d(table->job->legend)) {
            TRY(end_layer(table));
        }
    }
    TRY(end_layer(table));
    if (table->row_count == 0) {
        return CSV_FAIL(table, 0, "there are no cells");
    }
    if (table->job->legend->kind == WFC_LEGEND_BLANK && table->first_row_numbers == 0 &&
        table->row_count > 1 && table->number_count == (table->row_count - 1) * table->width) {
        return CSV_FAIL(table, table->lines[0], "this row looks like a header: remove it");
    }
    return WFC_OK;
}

// A name without a number can mean a tile that has only one variant.
static wfc_status find_only_variant(const wfc_legend *legend, const char *text,
                                    const named_tile **tile, wfc_error *error) {
    for (uint32_t variant = 0; variant < HEXAGON_TRANSFORM_COUNT; variant++) {
        char name[MAX_NAME_LENGTH + sizeof " 4294967295"];
        (void)snprintf(name, sizeof name, "%.*s %u", MAX_NAME_LENGTH, text, variant);
        const named_tile *found = wfci_find_name(legend, name);
        if (found != NULL && *tile != NULL) {
            return FAIL(error, WFC_BAD_DATA, "\"%s\" has several variants: write one, as in \"%s\"",
                        text, name);
        }
        *tile = found != NULL ? found : *tile;
    }
    return WFC_OK;
}

// The tile that a name means, which is new if it means none.
static wfc_status resolve_name(const csv_table *table, const char *text, uint32_t *value) {
    wfc_legend *legend = table->job->legend;
    wfc_error *error = table->job->error;
    const named_tile *tile = wfci_find_name(legend, text);
    if (tile == NULL && legend->has_tile_set) {
        TRY(find_only_variant(legend, text, &tile, error));
    }
    if (tile != NULL) {
        *value = tile->value;
        return WFC_OK;
    }
    if (table->width == 1 && strpbrk(text, " |") != NULL) {
        return FAIL(error, WFC_BAD_DATA, "separate the cells with commas, semicolons or tabs");
    }
    return wfci_add_name(legend, text, (view){0}, value, error);
}

static wfc_status resolve_number(csv_table *table, int64_t number, uint32_t *value) {
    wfc_legend *legend = table->job->legend;
    *value = (uint32_t)number;
    table->has_large_numbers |= number > INT32_MAX;
    legend->has_negative_numbers |= number < 0;
    if ((table->has_large_numbers && legend->has_negative_numbers) ||
        find_tile(legend, *value) != NULL) {
        return FAIL(table->job->error, WFC_BAD_DATA,
                    "%lld cannot be told from the other cells in 32 bits", (long long)number);
    }
    return WFC_OK;
}

// Such as "1.5", "(1)", "NaN" or a full-width digit, which must not pass for names among numbers.
static bool looks_like_a_number(const char *text) {
    static const char *const FAILED_NUMBERS[] = {"nan", "inf", "-inf", "n/a", "#n/a", "null"};
    for (size_t i = 0; i < COUNT_OF(FAILED_NUMBERS); i++) {
        if (wfci_same_letters(text, FAILED_NUMBERS[i])) {
            return true;
        }
    }
    uint32_t first;
    wfci_decode_character(text, &first);
    return (first >= 0xFF10 && first <= 0xFF19) ||
           (!is_letter(text[0]) && strpbrk(text, "0123456789") != NULL);
}

static wfc_status resolve_cell(csv_table *table, const char *text, uint32_t *value) {
    wfc_legend *legend = table->job->legend;
    wfc_error *error = table->job->error;
    text += text[0] == '\'' && wfci_is_formula(text + 1);
    uint32_t kind = legend->kind;
    int64_t number;
    if (kind == WFC_LEGEND_NUMBERS && scan_cell_number(text, &number)) {
        return resolve_number(table, number, value);
    }
    bool is_numeric = looks_like_a_number(text);
    if (kind == WFC_LEGEND_TILED && is_numeric) {
        return wfci_parse_tiled_cell(legend, text, value, error);
    }
    if (kind == WFC_LEGEND_COLORS || kind == WFC_LEGEND_CHARACTERS ||
        (kind != WFC_LEGEND_TILES && is_numeric)) {
        return wfci_parse_plain_value(kind, text, value, error);
    }
    return resolve_name(table, text, value);
}

// A map has few distinct cells, so most are spelled as one that was resolved before.
static wfc_status resolve_cells(csv_table *table, uint32_t *values) {
    struct {
        const char *text;
        uint32_t value;
    } cache[CACHE_SIZE] = {{0}};
    const char *cell = table->cells;
    for (uint32_t i = 0; i < table->row_count * table->width; i++) {
        size_t size = strlen(cell) + 1;
        uint32_t slot = wfci_hash_bytes(cell, size) % CACHE_SIZE;
        if (cache[slot].text == NULL || strcmp(cache[slot].text, cell) != 0) {
            wfc_status status = resolve_cell(table, cell, &cache[slot].value);
            TRY(wfci_locate(status == WFC_BAD_ARGUMENT ? WFC_BAD_DATA : status,
                            table->job->file.path, table->lines[i / table->width],
                            table->job->error));
            cache[slot].text = cell;
        }
        values[i] = cache[slot].value;
        cell += size;
    }
    return WFC_OK;
}

wfc_status wfci_read_csv(const read_job *job) {
    document file = job->file;
    TRY(wfci_open_text(&file, job->error));
    csv_table table = {.job = job,
                       .cursor = file.bytes,
                       .cells = file.bytes,
                       .titles = file.bytes,
                       .end = file.bytes,
                       .line = 1};
    choose_separator(&table);
    TRY(take_rows(&table));
    TRY(wfci_locate(wfci_create_file_grid(table.width, table.layer_height,
                                          table.row_count / table.layer_height,
                                          &job->scratch->allocator, job->grid, job->error),
                    file.path, 0, job->error));
    if (job->legend->kind == WFC_LEGEND_BLANK) {
        job->legend->kind = table.number_count > 0 ? WFC_LEGEND_NUMBERS : WFC_LEGEND_TILES;
    }
    TRY(resolve_cells(&table, wfc_grid_edit(*job->grid)));
    return check_titles(&table);
}
