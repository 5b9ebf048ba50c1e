#include "signals.h"

#include "report.h"

#include <signal.h>
#include <stdatomic.h>

static atomic_int holds;
static atomic_int caught;

// Dying of the signal, rather than exiting, lets a shell stop the loop that the command is in.
static void act_unless_held(void) {
    int number = atomic_load(&caught);
    if (number != 0 && atomic_load(&holds) == 0) {
        signal(number, SIG_DFL);
        raise(number);
    }
}

static void on_signal(int number) {
    atomic_store(&caught, number);
    act_unless_held();
}

void catch_signals(void) {
    static const int ENDINGS[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGPIPE, SIGXCPU};
    struct sigaction action = {.sa_handler = on_signal};
    sigemptyset(&action.sa_mask);
    for (size_t i = 0; i < COUNT_OF(ENDINGS); i++) {
        struct sigaction before;
        // nohup and background jobs start with a signal ignored, and mean it to stay so.
        if (sigaction(ENDINGS[i], NULL, &before) == 0 && before.sa_handler != SIG_IGN) {
            sigaction(ENDINGS[i], &action, NULL);
        }
    }
    // Passing `ulimit -f` is then a failed write like any other.
    signal(SIGXFSZ, SIG_IGN);
}

void hold_signals(void) {
    atomic_fetch_add(&holds, 1);
}

void release_signals(void) {
    atomic_fetch_sub(&holds, 1);
    act_unless_held();
}

bool interrupted(void) {
    return atomic_load(&caught) != 0;
}
