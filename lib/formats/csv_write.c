// Each value is spelled and quoted once, and then copied for every cell that holds it.
#include "formats/codecs.h"
#include "formats/scan.h"

#include <string.h>

enum { CACHE_SIZE = 1024, LONGEST_CELL = 2 * MAX_NAME_LENGTH + 4 };

typedef struct spelling {
    uint32_t value;
    uint32_t length; // With the comma; 0 in an unused entry.
    char text[32];
} spelling;

bool wfci_is_formula(const char *text) {
    text += strspn(text, "'");
    int64_t number;
    return text[0] != '\0' && text[1] != '\0' && strchr("=+-@\t\r", text[0]) != NULL &&
           !wfci_scan_integer(text, INT64_MIN, INT64_MAX, &number);
}

// Returns the length, with the comma that follows.
static size_t spell_cell(const wfc_legend *legend, uint32_t value, char *cell) {
    char text[MAX_NAME_LENGTH + 1];
    size_t length = wfc_legend_print(legend, value, text, sizeof text);
    bool is_quoted = strpbrk(text, "\",;\t\r\n") != NULL || text[0] == ' ' ||
                     text[length - 1] == ' ' || strncmp(text, "sep=", 4) == 0;
    char *end = cell;
    if (is_quoted) {
        *end++ = '"';
    }
    if (wfci_is_formula(text)) {
        *end++ = '\'';
    }
    for (size_t i = 0; i < length; i++) {
        if (text[i] == '"') {
            *end++ = '"';
        }
        *end++ = text[i];
    }
    if (is_quoted) {
        *end++ = '"';
    }
    *end++ = ',';
    return (size_t)(end - cell);
}

static void put_row(const write_job *job, spelling *cache, const uint32_t *row) {
    sink *output = job->output;
    for (uint32_t x = 0, width = job->cells.width; x < width; x++) {
        char *room = sink_room(output, LONGEST_CELL);
        spelling *known = &cache[hash_number(row[x]) % CACHE_SIZE];
        if (known->value == row[x] && known->length != 0) {
            output->size += known->length;
            memcpy(room, known->text, sizeof known->text);
            continue;
        }
        size_t length = spell_cell(job->legend, row[x], room);
        output->size += length;
        if (length <= sizeof known->text) {
            known->value = row[x];
            known->length = (uint32_t)length;
            memcpy(known->text, room, length);
        }
    }
    output->bytes[output->size - 1] = '\n';
}

wfc_status wfci_write_csv(const write_job *job) {
    heap *memory = &job->output->memory;
    spelling *cache = wfci_allocate_zeroed(memory, CACHE_SIZE, sizeof *cache);
    if (cache == NULL) {
        return out_of_memory(memory, job->error);
    }
    for (uint32_t i = 0; i < view_row_count(&job->cells); i++) {
        if (i > 0 && i % job->cells.height == 0) {
            put_byte(job->output, '\n');
        }
        put_row(job, cache, view_row(&job->cells, i));
    }
    return WFC_OK;
}
