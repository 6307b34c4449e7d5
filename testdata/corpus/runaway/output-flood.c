// Prints without end.
#include <stdio.h>

int main(void) {
    for (;;) puts("9999 9999 9999 9999 9999 9999 9999 9999 9999 9999 9999 9999");
}
