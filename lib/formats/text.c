// Plain text: UTF-8, one character per cell.
#include "formats/codecs.h"
#include "formats/scan.h"

#include <string.h>

wfc_status wfci_open_text(document *file, wfc_error *error) {
    if (strncmp(file->bytes, BYTE_ORDER_MARK, 3) == 0) {
        file->bytes += 3;
        file->size -= 3;
    }
    uint32_t line = 1;
    for (size_t at = 0; at < file->size;) {
        uint32_t character = (unsigned char)file->bytes[at];
        uint32_t length =
            character < 0x80 ? 1 : wfci_decode_character(file->bytes + at, &character);
        if (length == 0 || character == 0) {
            return FAIL_AT(error, WFC_BAD_DATA, file->path, line,
                           "this is not UTF-8 text: save the file as UTF-8");
        }
        if (character < ' ' && !is_space((char)character)) {
            return FAIL_AT(error, WFC_BAD_DATA, file->path, line,
                           "the control character U+%04X cannot be a cell", character);
        }
        if (character == 0xFEFF) {
            return FAIL_AT(error, WFC_BAD_DATA, file->path, line,
                           "there is a byte-order mark inside the text: remove it");
        }
        line += line_end_length(file->bytes + at) == 1;
        at += length;
    }
    return WFC_OK;
}

static uint32_t count_characters(const char *text, size_t size) {
    uint32_t count = 0;
    for (size_t i = 0; i < size; i++) {
        count += ((unsigned char)text[i] & 0xC0) != 0x80;
    }
    return count;
}

// Spaces can be cells, so the width is that of the first line with anything else.
static uint32_t find_width(const char *text, uint32_t *line) {
    uint32_t width = 0;
    for (*line = 1; *text != '\0'; ++*line) {
        size_t size = strcspn(text, "\r\n");
        if (strspn(text, " \t") < size) {
            return count_characters(text, size);
        }
        width = MAX(width, (uint32_t)size);
        text += size + line_end_length(text + size);
    }
    return width;
}

// Counts the rows, and decodes them too unless `values` is NULL.
static wfc_status read_rows(const document *file, uint32_t *values, uint32_t *width,
                            uint32_t *height, wfc_error *error) {
    uint32_t first_line;
    *width = find_width(file->bytes, &first_line);
    *height = 0;
    uint32_t line = 1;
    for (const char *text = file->bytes; *text != '\0'; line++) {
        size_t size = strcspn(text, "\r\n");
        uint32_t count = count_characters(text, size);
        if (count != *width && strspn(text, " \t") < size) {
            return FAIL_AT(error, WFC_BAD_DATA, file->path, line,
                           "this row has %u characters, but line %u has %u (spaces count)%s", count,
                           first_line, *width, *height == 1 ? TITLE_ADVICE : "");
        }
        if (count == *width && count > 0) {
            for (size_t at = 0; values != NULL && at < size;) {
                at += wfci_decode_character(text + at, values++);
            }
            ++*height;
        }
        text += size + line_end_length(text + size);
    }
    return WFC_OK;
}

// True if every row ends in a space, and no space is anywhere but at the end of a row.
static bool is_padded(const wfc_grid *grid) {
    view cells = view_of_grid(grid);
    for (uint32_t y = 0; y < cells.height; y++) {
        const uint32_t *row = view_row(&cells, y);
        for (uint32_t x = 1; x < cells.width; x++) {
            if (row[x - 1] == ' ' && row[x] != ' ') {
                return false;
            }
        }
        if (row[0] == ' ' || row[cells.width - 1] != ' ') {
            return false;
        }
    }
    return true;
}

wfc_status wfci_read_text(const read_job *job) {
    document file = job->file;
    wfc_error *error = job->error;
    TRY(wfci_locate(wfci_legend_admit(job->legend, WFC_LEGEND_CHARACTERS, error), file.path, 0,
                    error));
    TRY(wfci_open_text(&file, error));
    uint32_t width;
    uint32_t height;
    TRY(read_rows(&file, NULL, &width, &height, error));
    TRY(wfci_locate(
        wfci_create_file_grid(width, height, 1, &job->scratch->allocator, job->grid, error),
        file.path, 0, error));
    TRY(read_rows(&file, wfc_grid_edit(*job->grid), &width, &height, error));
    // A partly drawn map, which comes after a sample, may well be open on its right.
    if (job->legend->kind == WFC_LEGEND_BLANK && is_padded(*job->grid)) {
        return FAIL_AT(
            error, WFC_BAD_DATA, file.path, 0,
            "every row ends in spaces: remove them, or draw those cells with another character");
    }
    job->legend->kind = WFC_LEGEND_CHARACTERS;
    return WFC_OK;
}

wfc_status wfci_check_text(const write_job *job) {
    if (job->legend->kind != WFC_LEGEND_CHARACTERS || job->cells.depth != 1) {
        return FAIL(job->error, WFC_BAD_ARGUMENT,
                    "only a flat grid of characters can be written as text: try .csv");
    }
    return WFC_OK;
}

wfc_status wfci_write_text(const write_job *job) {
    for (uint32_t y = 0; y < job->cells.height; y++) {
        const uint32_t *row = view_row(&job->cells, y);
        for (uint32_t x = 0; x < job->cells.width; x++) {
            // A cell that a mask took out holds 0.
            uint32_t character = row[x] == 0 ? ' ' : row[x];
            uint32_t length = wfci_encode_character(character, sink_room(job->output, 4));
            if (length == 0 || (character < ' ' && character != '\t')) {
                return FAIL(job->error, WFC_BAD_ARGUMENT,
                            "cell (%u, %u) holds %u, which is not a printable character", x, y,
                            character);
            }
            job->output->size += length;
        }
        put_byte(job->output, '\n');
    }
    return WFC_OK;
}
