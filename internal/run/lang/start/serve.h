/* Makes a program a server (see proc.Server) if its stderr is to be read. Each
   case is a fork. It is both C and C++.

   With FORK_LATE, the program first runs for as long as nothing outside it can
   tell, so that a sieve is computed once: up to its first system call that is not
   about its own memory. That is no later than its first read or write. */
#ifndef _GNU_SOURCE
#define _GNU_SOURCE
#endif
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

/* Writes a space and n. The program may be in the middle of a printf. */
static char *append(char *at, long n, int digits) {
    *at = ' ';
    for (int i = digits; i > 0; i--, n /= 10) at[i] = (char)('0' + n % 10);
    return at + digits + 1;
}

/* Returns only in a case's process. */
static void serve(void) {
    int marks = dup(2), said = open("stderr", O_RDWR | O_CREAT | O_APPEND, 0600);
    struct rusage own, used;
    if (marks < 0 || said < 0 || unlink("stderr") || dup2(said, 2) < 0 || close(said) || getrusage(RUSAGE_SELF, &own)) _exit(0);
    for (char line[100] = "\n", *end = line + 1; write(1, line, end - line) > 0;) {
        ssize_t length = read(marks, line, 64);
        pid_t child = length > 0 ? fork() : -1;
        if (child == 0) {
            close(marks);
            return;
        }
        int status;
        if (child < 0 || wait4(child, &status, 0, &used) < 0 || !WIFEXITED(status)) break;
        off_t size = lseek(2, 0, SEEK_END);
        if (size >= 1 << 16 || (size > 0 && ftruncate(2, 0))) break;
        long peak = used.ru_maxrss > own.ru_maxrss ? used.ru_maxrss : own.ru_maxrss;
#ifndef __APPLE__
        peak *= 1024;
#endif
        end = append(append(line + length - 1, WEXITSTATUS(status), 3), peak, 15);
        *end++ = '\n';
    }
    _exit(0);
}

#if defined(FORK_LATE) && defined(__linux__) && defined(__x86_64__)
#include <errno.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <ucontext.h>

enum { SET_SYSCALL_USER_DISPATCH = 59, SIGNAL_STACK = 1 << 16 };

/* While this is set, Linux turns each system call into SIGSYS. */
static volatile char trapping;

static void trapped(int cause, siginfo_t *call, void *context) {
    greg_t *r = ((ucontext_t *)context)->uc_mcontext.gregs;
    int kept = errno, number = call->si_syscall;
    trapping = 0;
    if (number == SYS_brk || number == SYS_munmap || number == SYS_mremap || number == SYS_mprotect || number == SYS_futex ||
        number == SYS_getrandom || number == SYS_rt_sigaction || (number == SYS_mmap && r[REG_R10] == (MAP_PRIVATE | MAP_ANONYMOUS))) {
        long result = syscall(number, r[REG_RDI], r[REG_RSI], r[REG_RDX], r[REG_R10], r[REG_R8], r[REG_R9]);
        r[REG_RAX] = result == -1 ? -errno : result;
        trapping = 1;
    } else {
        serve();
        r[REG_RAX] = number, r[REG_RIP] -= 2; /* to make the call again */
    }
    errno = kept;
}

/* A fresh run makes the same calls, so that an uninitialised variable finds the same stack. */
static int trap(int serving) {
    stack_t stack = {mmap(0, SIGNAL_STACK, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0), 0, SIGNAL_STACK};
    struct sigaction action;
    memset(&action, 0, sizeof action);
    action.sa_sigaction = trapped, action.sa_flags = SA_SIGINFO | SA_ONSTACK;
    /* The call that ends a handler is let through. */
    if (stack.ss_sp == MAP_FAILED || sigaltstack(&stack, 0) || sigaction(SIGSYS, &action, 0) || sigaction(SIGSYS, 0, &action) ||
        prctl(SET_SYSCALL_USER_DISPATCH, (long)serving, serving ? (long)action.sa_restorer : 0L, serving * 16L, serving ? (long)&trapping : 0L)) return 0;
    return trapping = (char)serving;
}
#else
static int trap(int serving) { return 0; }
#endif

__attribute__((constructor(102))) static void start(void) {
    int serving = (fcntl(2, F_GETFL) & O_ACCMODE) == O_RDONLY;
    if (!trap(serving) && serving) serve();
}
