// The wfc command: a client of the public API, described in docs/command.md.
#include "options.h"
#include "parallel.h"
#include "signals.h"

#include <wfc/wfc.h>

#include <fcntl.h>
#include <stdio.h>
#include <unistd.h>

static void print_help(uint32_t commands) {
    puts("Grows large maps, textures and voxel models from small ones.\n\nUsage:");
    for (const command *each = COMMANDS; each->name != NULL; each++) {
        if ((each->id & commands) != 0) {
            printf("  wfc %-8s %-15s %-10s  %s\n", each->name, each->input, each->output,
                   each->summary);
        }
    }
    if ((commands & (INSPECT | CHECK)) != 0) {
        puts("MODEL is overlap, adjacent, tiled or run.");
    }
    print_options(commands);
    puts("\nExamples:");
    for (const command *each = COMMANDS; each->name != NULL; each++) {
        if ((each->id & commands) != 0) {
            fputs(each->examples, stdout);
        }
    }
    puts("\nExit status: 0 solved, 1 bad input or a failed write, 2 wrong usage,\n"
         "3 proved unsatisfiable or, for check, a rule broken, 4 gave up.");
}

// An output file would take the number of a closed standard stream, and get the messages too.
static void reserve_standard_streams(void) {
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++) {
        if (fcntl(stream, F_GETFD) < 0) {
            open("/dev/null", O_RDONLY);
        }
    }
}

static result act(const command *chosen, const request *asked) {
    if (asked->help) {
        print_help(chosen != NULL ? chosen->id : UINT32_MAX);
        return DONE;
    }
    if (asked->version) {
        printf("wfc %s\n", wfc_version_string());
        return DONE;
    }
    reserve_standard_streams();
    catch_signals();
    return run_command(chosen, asked);
}

int main(int count, char **words) {
    const command *chosen = NULL;
    request asked;
    result status = parse_command_line(count, words, &chosen, &asked);
    if (status == DONE) {
        status = act(chosen, &asked);
    } else if (chosen != NULL) {
        advise("see 'wfc %s --help'", chosen->name);
    } else {
        advise("see 'wfc --help'");
    }
    end_workers();
    free_request(&asked);
    result flushed = flush_output();
    return flushed != DONE ? flushed : status;
}
