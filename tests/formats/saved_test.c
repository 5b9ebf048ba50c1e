// Files as people save them: each habit, in each format that it can befall.
#include "formats/desk.h"

#include <stdio.h>

#define SHEET "<image source='my art/forêt.png'/>"

// Pictures lie at paths with spaces and accents, and every flag is "true".
static const char TEXT[] = "é~~\n~#é\n";
static const char NUMBERS[] = "1,2,3\n4,5,-6\n";
static const char NAMES[] = "forêt,deep sea,forêt\ndeep sea,hut,hut\n";
static const char MAP[] =
    "<?xml version='1.0' encoding='UTF-8'?>\n"
    "<map width='2' height='2' tilewidth='1' tileheight='1' infinite='true'>\n"
    "<tileset firstgid='1' tilewidth='1' tileheight='1'>" SHEET "</tileset>\n"
    "<layer name='é 1' opacity='0.5' visible='true'><data encoding='csv'>\n"
    "1,2,\n2,1\n</data></layer></map>\n";
static const char WANG_SET[] =
    "<?xml version='1.0'?>\n"
    "<tileset tilewidth='1' tileheight='1'>" SHEET "\n"
    "<transformations rotate='true'/><tile id='0' probability='0.5'/>\n"
    "<wangsets><wangset name='é 1' type='edge'><wangcolor/><wangcolor/>\n"
    "<wangtile tileid='0' wangid='1,0,1,0,1,0,1,0'/>\n"
    "<wangtile tileid='1' wangid='1,0,2,0,1,0,2,0'/>\n"
    "</wangset></wangsets></tileset>\n";
static const char TILE_SET[] =
    "<?xml version='1.0'?>\n<set folder='my art/tiles' symmetry='auto'><tiles>\n"
    "<tile name='vieux pré' sockets='é,b,é,b' weight='0.5'/>\n"
    "<tile name='b' sockets='b' image='my art/tiles/b.png'/>\n"
    "</tiles><neighbors>\n"
    "<exclude left='vieux pré' right='b' fixed='true'/>\n"
    "</neighbors></set>\n";
static const char JOBS[] = "<?xml version='1.0'?>\n<samples>\n"
                           "<overlapping name='my art/forêt' periodic='true' size='9'/>\n"
                           "<simpletiled name='é 1' textOutput='true' ground='true'/>\n"
                           "</samples>\n";

static const char *const FILES[][2] = {
    {"é 1.txt", TEXT},     {"é 1.csv", NUMBERS},  {"é 2.csv", NAMES}, {"é 1.tmx", MAP},
    {"é 1.tsx", WANG_SET}, {"é 1.xml", TILE_SET}, {"jobs.xml", JOBS}};

enum { FILE_COUNT = sizeof FILES / sizeof *FILES };

static void open_desk_with_art(void) {
    open_desk();
    put_image("my art/forêt.png", "ab");
    put_image("my art/tiles/vieux pré.png", "ab/cd");
    put_image("my art/tiles/b.png", "ee/ee");
}

TestSuite(saved, .init = open_desk_with_art, .fini = close_desk);

static void note(memory_stream *result, const void *bytes, size_t size) {
    cr_assert_eq(stream_write(result, bytes, size), 0);
}

static void note_grid(memory_stream *result, const wfc_grid *grid) {
    const memory_stream *cells = write_grid(grid, "cells.csv");
    note(result, cells->bytes, cells->size);
    const wfc_grid *picture = draw(grid);
    note(result, wfc_grid_values(picture), cell_count(picture) * sizeof(uint32_t));
}

static wfc_status note_rules(memory_stream *result, const char *path, wfc_error *error) {
    wfc_rules *rules;
    wfc_status status = wfc_legend_read_rules(legend, path, NULL, &rules, error);
    if (status == WFC_OK) {
        wfc_model *model;
        cr_assert_eq(wfc_model_create_tiled(rules, NULL, NULL, &model, NULL), WFC_OK);
        cr_assert_eq(wfc_model_save(model, stream_write, result, NULL), WFC_OK);
        uint32_t count;
        const uint32_t *values = wfc_model_values(model, &count);
        note_grid(result, grid_of(count, 1, 1, values));
        wfc_model_destroy(model);
    }
    wfc_rules_destroy(rules);
    return status;
}

static wfc_status note_jobs(memory_stream *result, const char *path, const char *text,
                            wfc_error *error) {
    memory_stream file = stream_from_text(text);
    wfc_batch *batch;
    wfc_status status = wfc_batch_read(stream_read, &file, path, NULL, &batch, error);
    for (uint32_t i = 0; status == WFC_OK && i < wfc_batch_job_count(batch); i++) {
        wfc_job job = {.struct_size = sizeof job};
        status = wfc_batch_job(batch, i, &job, error);
        if (status == WFC_OK) {
            note(result, job.path, strlen(job.path));
            note(result, (uint32_t[]){job.width, job.wrap, job.ground, job.text_output}, 16);
        }
    }
    wfc_batch_destroy(batch);
    stream_free(&file);
    return status;
}

// All that a file means, as bytes.
static wfc_status read_any(const char *path, const char *text, memory_stream *result,
                           wfc_error *error) {
    open_desk();
    put_text(path, "%s", text);
    if (strstr(text, "<samples") != NULL) {
        return note_jobs(result, path, text, error);
    }
    if (strstr(text, "<set") != NULL || strstr(text, "<wangsets") != NULL) {
        return note_rules(result, path, error);
    }
    wfc_grid *grid;
    wfc_status status = wfc_legend_read_grid(legend, path, &grid, error);
    if (status == WFC_OK) {
        note_grid(result, keep(grid));
    }
    return status;
}

static void assert_alike(const char *const clean[2], const char *path, const char *text) {
    memory_stream expected = {0};
    memory_stream found = {0};
    ASSERT_OK(read_any(clean[0], clean[1], &expected, &error));
    ASSERT_OK(read_any(path, text, &found, &error));
    cr_assert(found.size == expected.size && memcmp(found.bytes, expected.bytes, found.size) == 0,
              "%s reads differently as:\n%s", path, text);
    stream_free(&found);
    stream_free(&expected);
}

// Valid until the next call.
static const char *edited(const char *before, const char *text, const char *old, const char *new) {
    static char result[2048];
    size_t length = (size_t)snprintf(result, sizeof result, "%s", before);
    for (const char *at; (at = strstr(text, old)) != NULL; text = at + strlen(old)) {
        length += (size_t)snprintf(result + length, sizeof result - length, "%.*s%s",
                                   (int)(at - text), text, new);
    }
    (void)snprintf(result + length, sizeof result - length, "%s", text);
    return result;
}

// Tries the habit on every file that it changes, which must be `count` of them.
static void assert_harmless(const char *before, const char *old, const char *new, uint32_t count) {
    for (size_t i = 0; i < FILE_COUNT; i++) {
        const char *text = edited(before, FILES[i][1], old, new);
        if (strcmp(text, FILES[i][1]) != 0) {
            assert_alike(FILES[i], FILES[i][0], text);
            count--;
        }
    }
    cr_assert_eq(count, 0, "\"%s\" is in too many files or too few", old);
}

static void assert_reported(const char *path, const char *text, const char *words) {
    memory_stream unused = {0};
    ASSERT_FAILS(read_any(path, text, &unused, &error), WFC_BAD_DATA, words);
    stream_free(&unused);
}

Test(saved, with_any_line_ends) {
    assert_harmless("", "\n", "\r\n", FILE_COUNT);
    assert_harmless("", "\n", "\r", FILE_COUNT);
}

Test(saved, with_a_byte_order_mark) {
    assert_harmless("\uFEFF", "\n", "\n", FILE_COUNT);
    assert_harmless("\uFEFF\r\n", "\n", "\r\n", FILE_COUNT);
}

Test(saved, with_empty_rows) {
    assert_harmless("\n \n", "\n", "\n\n", FILE_COUNT);
    assert_reported("a.xml", edited("\r\n\n", TILE_SET, "0.5", "x"), "a.xml:5: ");
}

Test(saved, without_the_last_line_end) {
    for (size_t i = 0; i < FILE_COUNT; i++) {
        char text[2048];
        (void)snprintf(text, sizeof text, "%.*s", (int)strlen(FILES[i][1]) - 1, FILES[i][1]);
        assert_alike(FILES[i], FILES[i][0], text);
    }
}

Test(saved, with_a_title) {
    static const char *const TITLES[] = {"My map\n", "Île 2,,\n,,\n", "# Level 1\nDraft\n\n"};
    for (size_t i = 0; i < sizeof TITLES / sizeof *TITLES; i++) {
        assert_alike(FILES[1], "a.csv", edited(TITLES[i], NUMBERS, "\n", "\n"));
        assert_alike(FILES[2], "a.csv", edited(TITLES[i], NAMES, "\n", "\n"));
    }
    assert_harmless("", "?>\n", "?>\n<!-- My map -->\n", 4);
    assert_reported("a.txt", edited("My map\n", TEXT, "\n", "\n"),
                    "line 1 has 6 (spaces count): if that is a title");
    assert_reported("a.tmx", edited("My map\n", MAP, "\n", "\n"), "a.tmx:1: bad XML");
    new_legend((wfc_legend_options){.kind = WFC_LEGEND_VOXELS});
    put_text("a.csv", "Tower\n\n1,2\n\n3,4\n");
    assert_cells_are(read_grid("a.csv"), "1,2|3,4");
}

Test(saved, with_semicolons) {
    assert_alike(FILES[1], "a.csv", edited("", NUMBERS, ",", ";"));
    assert_alike(FILES[2], "a.csv", edited("", NAMES, ",", "; "));
    assert_alike(FILES[5], "a.xml", edited("", TILE_SET, ",", ";"));
    // Tiled itself reads no others than commas.
    assert_reported("a.tmx", edited("", MAP, ",", ";"), "a.tmx:5: \"1;2;\" is not a tile id");
    assert_reported("a.tsx", edited("", WANG_SET, ",", ";"), "a.tsx:5: wangid");
}

Test(saved, with_spaces_around_commas) {
    assert_harmless("", ",", ", ", 5);
    assert_harmless("", ",", " , ", 5);
}

Test(saved, with_upper_case_extensions) {
    static const char *const PATHS[] = {"a.TXT", "a.CSV", "a.Csv", "a.TMX",
                                        "a.TSX", "a.XML", "b.XML"};
    for (size_t i = 0; i < FILE_COUNT; i++) {
        assert_alike(FILES[i], PATHS[i], FILES[i][1]);
    }
    put_image("my art/forêt.PNG", "ab");
    put_image("my art/tiles/b.PNG", "ee/ee");
    assert_harmless("", ".png", ".PNG", 3);
    put_image("upper/vieux pré.PNG", "ab/cd");
    assert_alike(FILES[5], "a.xml", edited("", TILE_SET, "'my art/tiles'", "'upper'"));
    put_text("upper/vieux pré.PNG", "not an image");
    assert_reported("a.xml", edited("", TILE_SET, "'my art/tiles'", "'upper'"), "pré.PNG: bad PNG");
    open_desk();
    assert_picture_is(read_grid("my art/forêt.PNG"), "ab");
    write_grid(image_from_art("a.b"), "a.VOX");
    open_desk();
    assert_cells_are(read_grid("a.VOX"), "1,0,2");
}

Test(saved, with_any_spelling_of_true) {
    assert_harmless("", "'true'", "'True'", 4);
    assert_harmless("", "'true'", "'TRUE'", 4);
    assert_harmless("", "'true'", "'1'", 4);
}

Test(saved, with_backslashes_in_paths) {
    assert_harmless("", "art/", "art\\", 4);
    assert_harmless("", "'my art/", "'.\\my art\\", 4);
}

Test(saved, ragged_rows_are_refused_with_their_line) {
    assert_reported("a.txt", "ab\nab\na\n", "a.txt:3: this row has 1 characters");
    assert_reported("a.csv", "1,2\n1,2\n1\n", "a.csv:3: this row has 1 cells");
    assert_reported("a.tmx", edited("", MAP, "1,2,", "1,"), "a.tmx:4: the data has 3 of its 4");
    // None of these is a title.
    assert_reported("a.csv", "1\n1,2\n", "a.csv:2: this row has 2 cells, but line 1 has 1");
    assert_reported("a.csv", "Map\nsea\nsea,hut\n",
                    "a.csv:2: this row has 1 cell, but line 3 has 2");
    assert_reported("a.csv", "a|b\nb,a\n", "a.csv:2: this row has 2 cells");
    assert_reported("a.csv", "a\nb\nc\nd\ne\nf\ng\nh\ni\nj,k\n", "a.csv:10: this row has 2 cells");
}

Test(saved, a_decimal_comma_is_refused_with_its_line) {
    assert_reported("a.xml", edited("", TILE_SET, "0.5", "0,5"), "a.xml:3: the weight of tile");
    assert_reported("a.tsx", edited("", WANG_SET, "0.5", "0,5"), "a.tsx:3: probability=\"0,5\"");
    assert_reported("a.tmx", edited("", MAP, "0.5", "0,5"), "a.tmx:4: opacity=\"0,5\"");
    assert_reported("a.csv", "1;2\n0,5;2\n", "a.csv:2: \"0,5\" is not a whole number");
}

Test(saved, a_slip_in_any_attribute_is_reported) {
    for (size_t i = 0; i < FILE_COUNT; i++) {
        const char *root = strstr(FILES[i][1], "?>");
        for (const char *end = root; end != NULL && (end = strstr(end + 1, "='")) != NULL;) {
            const char *name = end;
            while (name[-1] != ' ') {
                name--;
            }
            if (end - name <= 3) {
                continue; // Too many words are one slip from these.
            }
            char text[2048];
            char words[64];
            (void)snprintf(text, sizeof text, "%.*sq%s", (int)(end - FILES[i][1]), FILES[i][1],
                           end);
            (void)snprintf(words, sizeof words, "did you mean %.*s?", (int)(end - name), name);
            assert_reported(FILES[i][0], text, words);
        }
    }
}
