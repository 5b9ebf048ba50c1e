#include "cli/shell.h"

#include <wfc/formats.h>

#include <dirent.h>
#include <signal.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

enum { MAX_KEPT = 256, MAX_LINE = 4096, NOBODY = 65534 };

memory_stream printed, complained;

static char root[MAX_LINE];
static bool is_nobody;
static memory_stream texts[MAX_KEPT];
static wfc_grid *grids[MAX_KEPT];
static size_t text_count, grid_count;

static const char *keep_text(memory_stream text) {
    cr_assert_lt(text_count, MAX_KEPT);
    texts[text_count++] = text;
    return text.size > 0 ? text.bytes : "";
}

static wfc_grid *keep_grid(wfc_grid *grid) {
    cr_assert_lt(grid_count, MAX_KEPT);
    return grids[grid_count++] = grid;
}

static void put_art(const char *path, const char *art) {
    put_file("../art", art);
    expect(0, "tr / '\\n' <../art >%s", path);
}

void enter_folder(void) {
    const char *temporary = getenv("TMPDIR");
    (void)snprintf(root, sizeof root, "%s/wfc-test-XXXXXX", temporary != NULL ? temporary : "/tmp");
    cr_assert(mkdtemp(root) != NULL && chdir(root) == 0);
    cr_assert(mkdir("work", S_IRWXU) == 0 && chdir("work") == 0);
    put_art("island.txt", ISLAND);
    put_art("checks.txt", CHECKS);
    put_png("island.png", ISLAND);
}

void leave_folder(void) {
    char line[3 * MAX_LINE];
    (void)snprintf(line, sizeof line, "chmod -R u+w '%s'; rm -rf '%s'", root, root);
    regain_privileges();
    waitpid(start(line), NULL, 0);
    while (text_count > 0) {
        stream_free(&texts[--text_count]);
    }
    while (grid_count > 0) {
        wfc_grid_destroy(grids[--grid_count]);
    }
    stream_free(&printed);
    stream_free(&complained);
}

void drop_privileges(void) {
    if (geteuid() != 0) {
        return;
    }
    // The folder of the build may be closed to others.
    char line[MAX_LINE];
    (void)snprintf(line, sizeof line, "cp \"$(command -v wfc)\" .. && chown -R %d ..", NOBODY);
    if (finish(start(line)) != 0) {
        cr_skip_test("there is no user but root");
    }
    is_nobody = true;
}

void regain_privileges(void) {
    is_nobody = false;
}

pid_t start(const char *line) {
    pid_t process = fork();
    cr_assert_geq(process, 0);
    if (process == 0) {
        if (is_nobody && (setgid(NOBODY) != 0 || setuid(NOBODY) != 0)) {
            _exit(127);
        }
        // Whatever runs the tests may ignore these.
        (void)signal(SIGINT, SIG_DFL);
        (void)signal(SIGHUP, SIG_DFL);
        (void)signal(SIGPIPE, SIG_DFL);
        unsetenv("WFC_SIMD");
        execl("/bin/sh", "sh", "-c", "PATH=$1:$PATH; exec >../out 2>../err; eval \"$2\"", "sh",
              is_nobody ? ".." : COMMAND_FOLDER, line, (char *)NULL);
        _exit(127);
    }
    return process;
}

int finish(pid_t process) {
    int status = 0;
    cr_assert_eq(waitpid(process, &status, 0), process);
    stream_free(&printed);
    stream_free(&complained);
    printed = stream_from_file("../out");
    complained = stream_from_file("../err");
    return WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status);
}

void expect(int status, const char *format, ...) {
    char line[MAX_LINE];
    va_list arguments;
    va_start(arguments, format);
    // NOLINTNEXTLINE(clang-analyzer-valist.Uninitialized): it is started just above.
    (void)vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    int found = finish(start(line));
    cr_assert_eq(found, status, "%s: status %d, not %d\n%s", line, found, status,
                 text_of("../err"));
}

void assert_holds(const memory_stream *text, const char *words) {
    const char *all = text->size > 0 ? text->bytes : "";
    cr_assert_not_null(strstr(all, words), "\"%s\" lacks \"%s\"", all, words);
}

void expect_refusal(int status, const char *line, const char *words) {
    const char *before = files_in(".");
    expect(status, "%s", line);
    assert_holds(&complained, words);
    cr_assert_str_eq(files_in("."), before, "%s changed the folder", line);
}

static void put_stream(const char *path, memory_stream content) {
    FILE *file = fopen(path, "wb");
    cr_assert_not_null(file, "%s", path);
    cr_assert_eq(fwrite(content.bytes, 1, content.size, file), content.size);
    cr_assert_eq(fclose(file), 0);
    stream_free(&content);
}

void put_file(const char *path, const char *text) {
    put_stream(path, stream_from_text(text));
}

static uint32_t area_of(const wfc_grid *grid) {
    return wfc_grid_width(grid) * wfc_grid_height(grid);
}

void put_png(const char *path, const char *art) {
    wfc_grid *image = keep_grid(grid_from_art(art));
    for (uint32_t i = 0; i < area_of(image); i++) {
        wfc_grid_edit(image)[i] = wfc_grid_values(image)[i] << 24 | 0xFF;
    }
    memory_stream content = {0};
    ASSERT_OK(wfc_png_write(image, stream_write, &content, NULL, &error));
    put_stream(path, content);
}

const char *text_of(const char *path) {
    return keep_text(stream_from_file(path));
}

const char *files_in(const char *folder) {
    struct dirent **entries = NULL;
    int count = scandir(folder, &entries, NULL, alphasort);
    cr_assert_geq(count, 0, "%s", folder);
    memory_stream list = {0};
    for (int i = 0; i < count; i++) {
        const char *name = entries[i]->d_name;
        if (strcmp(name, ".") != 0 && strcmp(name, "..") != 0) {
            stream_write(&list, name, strlen(name));
            stream_write(&list, " ", 1);
        }
        free(entries[i]);
    }
    free((void *)entries);
    return keep_text(list);
}

static wfc_grid *load_grid(const char *path) {
    if (strstr(path, ".png") == NULL) {
        return keep_grid(grid_from_art(text_of(path)));
    }
    memory_stream content = stream_from_file(path);
    keep_text(content);
    wfc_grid *image = NULL;
    ASSERT_OK(wfc_png_read(stream_read, &content, NULL, &image, &error));
    return keep_grid(image);
}

const wfc_grid *grid_in(const char *path) {
    return load_grid(path);
}

const wfc_grid *reds_in(const char *path) {
    wfc_grid *image = load_grid(path);
    for (uint32_t i = 0; i < area_of(image); i++) {
        wfc_grid_edit(image)[i] >>= 24;
    }
    return image;
}

const wfc_grid *grid_of_art(const char *art) {
    return keep_grid(grid_from_art(art));
}

void assert_size(const wfc_grid *grid, uint32_t width, uint32_t height) {
    cr_assert_eq(wfc_grid_width(grid), width);
    cr_assert_eq(wfc_grid_height(grid), height);
}

bool ever_precedes(const wfc_grid *grid, uint32_t first, uint32_t second) {
    const uint32_t *values = wfc_grid_values(grid);
    uint32_t width = wfc_grid_width(grid);
    for (uint32_t i = 0; i < area_of(grid); i++) {
        if (values[i] == second && ((i % width > 0 && values[i - 1] == first) ||
                                    (i >= width && values[i - width] == first))) {
            return true;
        }
    }
    return false;
}

uint32_t count_of(const wfc_grid *grid, uint32_t value) {
    uint32_t count = 0;
    for (uint32_t i = 0; i < area_of(grid); i++) {
        count += wfc_grid_values(grid)[i] == value;
    }
    return count;
}
