// The encodings of a Tiled layer. The layer's size bounds what is decompressed.
#include "formats/scan.h"
#include "formats/tiled.h"

#include <string.h>

#define ZLIB_CONST
#include <zlib.h>
#include <zstd.h>
#include <zstd_errors.h>

enum { NO_ENCODING, CSV, BASE64 };
enum { NO_COMPRESSION, ZLIB, GZIP, ZSTD };

// `found` may be a lower bound, if it is above `count`.
static wfc_status check_count(const xml_element *part, uint64_t found, uint32_t count,
                              wfc_error *error) {
    if (found < count) {
        return XML_FAIL(part, error, "the data has %u of its %u cells", (uint32_t)found, count);
    }
    return found == count ? WFC_OK
                          : XML_FAIL(part, error, "the data has more than %u cells", count);
}

static wfc_status decode_elements(const xml_element *part, uint32_t count, uint32_t *ids,
                                  wfc_error *error) {
    uint32_t found = 0;
    FOR_EACH_CHILD (tile, part, "tile") {
        uint32_t id = 0;
        TRY(wfci_xml_unsigned(tile, "gid", 0, UINT32_MAX, &id, error));
        if (found++ < count) {
            ids[found - 1] = id;
        }
    }
    return check_count(part, found, count, error);
}

static wfc_status decode_csv(const xml_element *part, uint32_t count, uint32_t *ids,
                             wfc_error *error) {
    uint32_t found = 0;
    uint32_t line = part->line;
    for (const char *text = part->text != NULL ? part->text : ""; *text != '\0';) {
        if (is_space(*text) || *text == ',') {
            line += *text++ == '\n';
            continue;
        }
        const char *start = text;
        uint64_t id = 0;
        for (; is_digit(*text) && id <= UINT32_MAX; text++) {
            id = id * 10 + (uint64_t)(*text - '0');
        }
        if (id > UINT32_MAX || (*text != ',' && *text != '\0' && !is_space(*text))) {
            return FAIL_AT(error, WFC_BAD_DATA, part->path, line, "\"%.*s\" is not a tile id",
                           (int)strcspn(start, ",\n"), start);
        }
        if (found++ < count) {
            ids[found - 1] = (uint32_t)id;
        }
    }
    return check_count(part, found, count, error);
}

// The value of a base64 digit, or -1.
static int sextet(char c) {
    if (is_letter(c)) {
        return c >= 'a' ? c - 'a' + 26 : c - 'A';
    }
    if (c == '+' || c == '/') {
        return c == '+' ? 62 : 63;
    }
    return is_digit(c) ? c - '0' + 52 : -1;
}

wfc_status wfci_decode_base64(heap *memory, const xml_element *element, document *decoded,
                              wfc_error *error) {
    uint8_t *bytes = wfci_allocate(memory, element->text_length + 1, 1);
    if (bytes == NULL) {
        return out_of_memory(memory, error);
    }
    size_t size = 0;
    uint32_t bits = 0;
    uint32_t bit_count = 0;
    for (size_t i = 0; i < element->text_length; i++) {
        int digit = sextet(element->text[i]);
        if (digit >= 0) {
            bits = bits << 6 | (uint32_t)digit;
            bit_count += 6;
        } else if (element->text[i] != '=' && !is_space(element->text[i])) {
            return XML_FAIL(element, error, "the data is not base64");
        }
        if (bit_count >= 8) {
            bit_count -= 8;
            bytes[size++] = (uint8_t)(bits >> bit_count);
        }
    }
    bytes[size] = 0;
    *decoded = (document){element->path, (char *)bytes, size};
    return WFC_OK;
}

// `*size` is the room in `bytes`, and then how much of it was filled.
typedef struct unpacking {
    heap *memory;
    const xml_element *part;
    const uint8_t *packed;
    size_t packed_size;
    uint8_t *bytes;
    size_t size;
    wfc_error *error;
} unpacking;

static voidpf allocate_for_zlib(voidpf memory, uInt count, uInt size) {
    return wfci_allocate(memory, count, size);
}

static void release_for_zlib(voidpf memory, voidpf block) {
    wfci_release(memory, block);
}

static wfc_status unpack_zlib(unpacking *job) {
    z_stream stream = {.next_in = job->packed,
                       .avail_in = (uInt)job->packed_size,
                       .next_out = job->bytes,
                       .avail_out = (uInt)job->size,
                       .zalloc = allocate_for_zlib,
                       .zfree = release_for_zlib,
                       .opaque = job->memory};
    int result = inflateInit2(&stream, MAX_WBITS + 32); // With a zlib or a gzip header.
    if (result == Z_OK) {
        result = inflate(&stream, Z_FINISH);
        inflateEnd(&stream);
    }
    job->size -= stream.avail_out;
    if (result == Z_MEM_ERROR) {
        return out_of_memory(job->memory, job->error);
    }
    return result == Z_STREAM_END || stream.avail_out == 0
               ? WFC_OK
               : XML_FAIL(job->part, job->error, "the compressed data is damaged: %s",
                          stream.msg != NULL ? stream.msg : "it ends too soon");
}

static wfc_status unpack_zstd(unpacking *job) {
    size_t result = ZSTD_decompress(job->bytes, job->size, job->packed, job->packed_size);
    if (!ZSTD_isError(result)) {
        job->size = result;
    } else if (ZSTD_getErrorCode(result) == ZSTD_error_memory_allocation) {
        return FAIL(job->error, WFC_OUT_OF_MEMORY, "out of memory");
    } else if (ZSTD_getErrorCode(result) != ZSTD_error_dstSize_tooSmall) {
        return XML_FAIL(job->part, job->error, "the compressed data is damaged: %s",
                        ZSTD_getErrorName(result));
    }
    return WFC_OK;
}

// `ids` has room for one more than `count`, which shows if there are too many.
static wfc_status decode_bytes(heap *memory, const xml_element *part, uint32_t compression,
                               uint32_t count, uint32_t *ids, wfc_error *error) {
    document packed;
    TRY(wfci_decode_base64(memory, part, &packed, error));
    unpacking job = {memory,      part,           (const uint8_t *)packed.bytes,
                     packed.size, (uint8_t *)ids, ((size_t)count + 1) * 4,
                     error};
    if (compression == NO_COMPRESSION) {
        job.size = MIN(job.size, job.packed_size);
        memcpy(job.bytes, packed.bytes, job.size);
    } else {
        TRY(compression == ZSTD ? unpack_zstd(&job) : unpack_zlib(&job));
    }
    wfci_release(memory, packed.bytes);
    TRY(check_count(part, job.size > (size_t)count * 4 ? count + 1 : job.size / 4, count, error));
    for (uint32_t i = 0; i < count; i++) {
        ids[i] = little_endian(job.bytes + (size_t)i * 4);
    }
    return WFC_OK;
}

wfc_status wfci_decode_layer(heap *memory, const xml_element *data, const xml_element *part,
                             uint32_t count, uint32_t **ids, wfc_error *error) {
    // The first word of each list is the empty one.
    uint32_t encoding = NO_ENCODING;
    uint32_t compression = NO_COMPRESSION;
    TRY(wfci_xml_check_attributes(data, "encoding compression", error));
    TRY(wfci_xml_check_children(part, "tile chunk", error));
    TRY(wfci_xml_choice(data, "encoding", " csv base64", &encoding, error));
    TRY(wfci_xml_choice(data, "compression", " zlib gzip zstd", &compression, error));
    *ids = wfci_allocate(memory, (uint64_t)count + 1, sizeof **ids);
    if (*ids == NULL) {
        return out_of_memory(memory, error);
    }
    if (encoding == BASE64) {
        return decode_bytes(memory, part, compression, count, *ids, error);
    }
    return (encoding == CSV ? decode_csv : decode_elements)(part, count, *ids, error);
}
