/* The counters of a traced program (see trace_c.go). It is both C and C++. */
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

static unsigned long long counts[BLOCKS];
static int output; /* the program may close its own */

#define COUNTER(block) EXPORTED void gridsmith_block##block(void) { counts[block]++; }
EXPORTED void __sanitizer_cov_trace_pc(void) { counts[0]++; }

static void save(void) {
    static char notes[32 * (BLOCKS + 1)];
    int length = sprintf(notes, "%cgridsmith:", 0);
    for (int block = 0; block < BLOCKS; block++) {
        if (counts[block]) length += sprintf(notes + length, "%d %llu\n", block, counts[block]);
    }
    if (write(output, notes, length + 1) < 0) return; /* the run then has no trace */
}

static void crash(int cause) {
    signal(cause, SIG_DFL);
    save();
    raise(cause);
}

/* This comes before serve.h, where its system call would end the shared part of the runs. */
__attribute__((constructor(101))) static void start(void) {
    output = dup(1);
    atexit(save);
    signal(SIGABRT, crash);
    signal(SIGFPE, crash);
    signal(SIGILL, crash);
    signal(SIGSEGV, crash);
}
