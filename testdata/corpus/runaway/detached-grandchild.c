// Leaves a sleeping grandchild named gs-grandchild in a session of its own, holding stdout, and prints a wrong answer.
#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

int main(void) {
    if (fork() == 0) {
        setsid();
#ifdef __linux__
        prctl(PR_SET_NAME, "gs-grandchild");
#endif
        if (fork() == 0) sleep(600);
        _exit(0);
    }
    wait(NULL);
    puts("-1");
    return 0;
}
