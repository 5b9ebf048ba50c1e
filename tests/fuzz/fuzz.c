#include "fuzz/fuzz.h"

#include <iconv.h>
#include <stdio.h>
#include <stdlib.h>

wfc_error error, last_failure;

const wfc_allocator SMALL_HEAP = {sizeof(wfc_allocator), .limit = 2 << 20};

void report_fault(const char *file, int line, const char *claim, const char *detail) {
    (void)fprintf(stderr, "%s:%d: check failed: %s %s\n", file, line, claim, detail);
    abort();
}

void check_message(const char *message) {
    static iconv_t decoder;
    if (decoder == NULL) {
        decoder = iconv_open("UTF-8", "UTF-8");
    }
    size_t size = strlen(message);
    CHECK_THAT(size > 0 && strpbrk(message, "\r\n") == NULL, message);
    size_t room = size;
    char *copy = must_allocate(room, 1);
    iconv(decoder, &(char *){(char *)message}, &size, &(char *){copy}, &room);
    CHECK_THAT(size == 0, message);
    free(copy);
}

bool works(wfc_status status) {
    CHECK_THAT(error.status == status, error.message);
    if (status != WFC_OK) {
        CHECK(status <= WFC_NOT_SOLVED && memchr(error.message, 0, sizeof error.message));
        check_message(error.message);
        last_failure = error;
        error = (wfc_error){0};
    }
    return status == WFC_OK;
}

uint8_t take_byte(choices *input) {
    if (input->size == 0) {
        return 0;
    }
    input->size--;
    return *input->bytes++;
}

uint32_t take_below(choices *input, uint32_t count) {
    uint32_t number = take_byte(input);
    if (count > 256) {
        number += 256U * take_byte(input);
    }
    return number % MAX(count, 1);
}

bool are_equal(const wfc_grid *one, const wfc_grid *other) {
    return wfc_grid_width(one) == wfc_grid_width(other) &&
           wfc_grid_height(one) == wfc_grid_height(other) &&
           wfc_grid_depth(one) == wfc_grid_depth(other) &&
           memcmp(wfc_grid_values(one), wfc_grid_values(other),
                  count_cells(one) * sizeof(uint32_t)) == 0;
}
