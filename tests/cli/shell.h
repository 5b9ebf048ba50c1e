// Runs the command as a user does, in a folder that lasts for one test.
#ifndef WFC_TESTS_CLI_SHELL_H
#define WFC_TESTS_CLI_SHELL_H

#include "support/support.h"

#include <stdio.h>
#include <sys/types.h>

// What each test's folder begins with, as island.txt and island.png, and as checks.txt.
#define ISLAND "~~~~~~~/~~...~~/~..#..~/~.###.~/~..#..~/~~...~~/~~~~~~~"
#define CHECKS "ab/ba"

// What the last command line printed.
extern memory_stream printed, complained;

void enter_folder(void);
void leave_folder(void);

#define SHELL_SUITE(name) TestSuite(name, .init = enter_folder, .fini = leave_folder)

// From here on, lines run as an ordinary user who owns the folder, even if the tests are root's.
void drop_privileges(void);
void regain_privileges(void);

// Starts a line of sh, in which `wfc` is the command that was built.
pid_t start(const char *line);

// Returns the exit status, or minus the signal that ended it.
int finish(pid_t process);

// Runs a line and asserts its exit status.
void expect(int status, const char *format, ...) __attribute__((format(printf, 2, 3)));

void assert_holds(const memory_stream *text, const char *words);

// Runs a line that must fail, say `words` and leave the folder's list of files as it was.
void expect_refusal(int status, const char *line, const char *words);

void put_file(const char *path, const char *text);

// Each character is the red of an opaque colour.
void put_png(const char *path, const char *art);

// These stay valid until the test ends.
const char *text_of(const char *path);
const char *files_in(const char *folder);  // Sorted, hidden ones too, with a space after each.
const wfc_grid *grid_in(const char *path); // Of a .txt or .png file.
const wfc_grid *reds_in(const char *path); // The reverse of put_png().
const wfc_grid *grid_of_art(const char *art);

void assert_size(const wfc_grid *grid, uint32_t width, uint32_t height);

// Whether `first` is ever directly left of or above `second`.
bool ever_precedes(const wfc_grid *grid, uint32_t first, uint32_t second);

uint32_t count_of(const wfc_grid *grid, uint32_t value);

#endif
